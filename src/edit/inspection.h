/* What can be learnt of a level by starting it and letting the bot try it. */
#ifndef EDIT_INSPECTION_H
#define EDIT_INSPECTION_H

#include "attempt.h"
#include "base/clock.h"

#include <arcade/inspection.h>

#define INSPECTION_TIME (3 * ONE_SECOND) /* for each level */

/* Adds the doubts about a run that has just started. The bot tries copies of it until the deadline,
 * and leaves its last try in `attempt`, which may be NULL. */
void inspection_find_doubts(const Run *run, Micros deadline, Doubts *doubts, Attempt *attempt);

#endif
