/* The folder of runs as a whole: entering their scores, ending those that will not be played on,
 * and removing old ones. */
#ifndef SESSION_ARCHIVE_H
#define SESSION_ARCHIVE_H

#include "store/runs.h"

/* Enters a run's score if it is one that counts, in memory even if it cannot be saved. Says in
 * `place` where it stands, or 0. */
bool archive_enter_score(Scores *scores, const RunHeader *header, SeatResult result, int *place,
                         Error *error);

/* Ends a run that will not be played on, with the score that it had. */
bool archive_settle(Scores *scores, LockedRun *locked, Error *error);

/* Keeps the latest runs and the best of each table. */
void archive_prune(Scores *scores);

#endif
