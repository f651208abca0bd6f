/* Putting entries on the board of the test's hall. Guests stand in for other users. */
#ifndef TESTS_ENTRIES_H
#define TESTS_ENTRIES_H

#include "hall/board.h"

/* The bot's run, cut off after so many seconds, with points added to its last result and with a
 * rules version that is `earlier` below the real one. */
Buffer entry_bytes(const RunPlan *plan, int seconds, int false_points, int earlier);

/* Under the name that the arcade would give it. `posted_at` is in seconds since 1970. */
Path entry_plant(const Buffer *bytes, const char *guest, int64_t posted_at);

/* Both at once. */
Path entry_plant_run(const RunPlan *plan, int seconds, const char *guest, int64_t posted_at);

void board_read_for(Board *board, BoardNeed need);

/* Copies a file of tests/samples to a place under HOME. */
Path place_sample(const char *sample, const char *name);

#endif
