/* A ghost that shows the pace which a medal takes. */
#ifndef SESSION_MEDAL_GHOST_H
#define SESSION_MEDAL_GHOST_H

#include "laps.h"
#include "run.h"

/* The bot's line round a race, at the pace that makes the medal's time if every lap is driven so.
 * False if the bot finishes no lap; `ghost` is then as it was. */
bool medal_ghost_make(RivalLap *ghost, const RunPlan *race, Medal medal);

#endif
