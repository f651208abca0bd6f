/* What can be learnt of a level by starting it and letting the bot try it. */
#ifndef CLI_INSPECTION_H
#define CLI_INSPECTION_H

#include "base/clock.h"
#include "session/run.h"

#include <arcade/inspection.h>

/* Adds the doubts about a run that has just started. The bot tries copies of it until the deadline.
 */
void inspection_find_doubts(const Run *run, Micros deadline, Doubts *doubts);

#endif
