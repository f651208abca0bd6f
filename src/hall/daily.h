/* The daily challenge: one level, twist and seed for each day, by UTC. They follow from the date
 * alone, so every arcade of a build has the same. */
#ifndef HALL_DAILY_H
#define HALL_DAILY_H

#include "session/run.h"

enum { SECONDS_PER_DAY = 86400, DAILY_DAYS_KEPT = 7 /* on the board */ };

/* Days are counted from the first of 1970. */
int daily_today(void);
Phrase daily_date(int day);

/* The day of a date such as 2026-12-26; -1 for any other text. */
int daily_day_of(const char *date);

typedef struct Daily {
    int day;
    RunPlan plan;
    TableKey key;
    char title[LEVEL_TITLE_SIZE];
} Daily;

/* The day's challenge without its twist and seed, which take a while to find. */
Daily daily_outline(int day);

/* The day's challenge in full. It has the first twist and seed, in the day's order, with which the
 * bot wins. */
Daily daily_challenge(int day);

/* The title of a plan's twist. */
const char *daily_twist(const RunPlan *plan);

/* The days in a row on which the challenge was won, up to today or yesterday. */
int daily_streak(const Scores *scores, int today);

#endif
