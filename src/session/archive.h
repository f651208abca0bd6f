/* The folder of runs as a whole: entering their scores, ending those that will not be played on,
 * and removing old ones.
 *
 * A recording is removed only if it is known to be one that the arcade named, and known not to be
 * wanted. Whatever cannot be read, or is not where it should be, proves neither. */
#ifndef SESSION_ARCHIVE_H
#define SESSION_ARCHIVE_H

#include "store/runs.h"

/* Whether a run is of a kind that is ranked, and whether it belongs in a table with this result. */
bool archive_ranks(const RunHeader *header);
bool archive_counts(const RunHeader *header, SeatResult result);

/* Enters a run's score if it is one that counts, in memory even if it cannot be saved. Says in
 * `place` where it stands, or 0. */
bool archive_enter_score(Scores *scores, const RunHeader *header, SeatResult result, int *place,
                         Error *error);

/* Ends a run that will not be played on, with the score that it had. */
bool archive_end_run(Scores *scores, LockedRun *locked, Error *error);

/* As archive_end_run, for a run that is open and that nobody holds; false for any other. */
bool archive_end_run_if_open(Scores *scores, const Path *path);

/* A player who comes back to a round in a room records it again from its start. This removes the
 * shorter recordings of it that the header's run replaces, and ends those left open by the room's
 * earlier rounds. */
void archive_supersede(Scores *scores, const RunHeader *header);

/* Keeps the best of each table, every tour that has been left, and the latest runs of each kind.
 * Call it only while this process holds no run, as reading a file gives up the lock on it. */
void archive_prune(Scores *scores);

#endif
