/* What one play of a level leaves behind for its author: a line on the map, and a result. */
#ifndef EDIT_ATTEMPT_H
#define EDIT_ATTEMPT_H

#include "session/run.h"
#include "sheet.h"

/* Starts zeroed. */
typedef struct Attempt {
    Sheet line; /* the size of the world, and not 0 where the first player's piece has been */
    SeatResult result;
} Attempt;

/* For after each tick. The first tick of a run begins it afresh. */
void attempt_follow(Attempt *attempt, const Run *run);

/* Leaves it zeroed. */
void attempt_free(Attempt *attempt);

#endif
