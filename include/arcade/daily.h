/* The part of a game that gives it a turn in the daily challenge. The game must have a generator.
 */
#ifndef ARCADE_DAILY_H
#define ARCADE_DAILY_H

#include <arcade/game.h>

struct DailyRules {
    NameList twists; /* their titles. The generator makes the one that Draft.twist counts to */

    /* For the picture of a run that a player can share: how well the one player is doing, from 0 to
     * 100, a word for that, and a word for what Status.alarms counts. */
    int (*fortune)(const void *state);
    const char *fortune_name, *mishap_name;
};

#endif
