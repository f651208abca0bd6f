/* The daily challenge: a generated level with a twist for each day, by UTC. It follows from the
 * date alone, so every arcade of a build has the same. */
#ifndef HALL_DAILY_H
#define HALL_DAILY_H

#include "session/run.h"

enum {
    SECONDS_PER_DAY = 86400,
    DAILY_DAYS_KEPT = 62 /* on the board, which is this month and the last */
};

/* Days are counted from the first of 1970. */
int daily_today(void);
Phrase daily_date(int day);

/* The day of a date such as 2026-12-26; -1 for any other text. */
int daily_day_of(const char *date);

int daily_first_of_month(int day);

/* "December 2026" */
Phrase daily_month_name(int day);

/* This is quick, as the level is not made until a run of the plan starts. */
RunPlan daily_plan(int day);

/* "Racer, grade 3: Black ice" */
Phrase daily_summary(int day);

/* What can be known only by making the level. */
typedef struct Daily {
    int day;
    TableKey key;
    char title[LEVEL_TITLE_SIZE];
} Daily;

Daily daily_make(int day);

/* "3 days", "5 hours" or "40 min": until a time in seconds since 1970, and until the next
 * challenge. */
Phrase daily_time_until(int64_t moment);
Phrase daily_time_left(void);

/* The days in a row on which a try was played to its end, up to today or yesterday. */
int daily_streak(const Scores *scores, int today);

#endif
