/* The part of a game that gives it a turn in the daily challenge. */
#ifndef ARCADE_DAILY_H
#define ARCADE_DAILY_H

#include <arcade/game.h>

/* A change that the challenge may make to a level. */
typedef struct Twist {
    const char *title;   /* "No shields"; NULL ends a list */
    const char *sets[3]; /* as for --set; all but the first may be NULL */
} Twist;

struct DailyRules {
    NameList daily_levels;
    const Twist *twists;
};

#endif
