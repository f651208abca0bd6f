/* A player's best try at a daily challenge, as a few lines to paste into a chat. They give away
 * nothing of the level but its title. */
#ifndef HALL_DAILY_RESULT_H
#define HALL_DAILY_RESULT_H

#include "daily.h"

enum { DAILY_RESULT_LINE_LIMIT = 5 };

typedef struct DailyResult {
    Phrase lines[DAILY_RESULT_LINE_LIMIT];
    int count; /* 0 if the player has no result on that day */
} DailyResult;

/* It has no picture if the run's recording is gone. */
DailyResult daily_result(const Scores *scores, const Daily *daily);

#endif
