/* Runs that are on disk: entering their scores, pruning them, playing them again and resuming them.
 */
#ifndef APP_ARCHIVE_H
#define APP_ARCHIVE_H

#include "keeper.h"

/* Enters a run's score if it is one that counts. Says in `place` where it stands, or 0. */
bool enter_score(const Heading *heading, const Checkpoint *result, int *place, Error *error);

/* Keeps the latest runs and the best of each table. */
void prune_runs(void);

/* The latest run that was interrupted; false if there is none. */
bool find_interrupted(Path *path, Heading *heading, int *ticks);

/* Plays a recording's inputs again. NULL if that does not give the same run. `keeper` may be NULL;
 * if not, it is made ready for the run and follows its laps. */
Run *replay(const Recording *recording, Keeper *keeper, Error *error);

/* Takes an interrupted run up where it stopped. If its rules have changed, this enters its score,
 * ends it and fails. */
Run *resume_run(const Path *path, Keeper *keeper, Error *error);

#endif
