/* winners.txt: who won each past daily challenge and each past month, as this reader checked it. It
 * outlasts the entries themselves. src/README.md gives the format. */
#ifndef STORE_WINNERS_H
#define STORE_WINNERS_H

#include "scores.h"

enum { WINNER_LIMIT = 8000 }; /* which is twenty years */

typedef struct Winner {
    char period[DATE_SIZE]; /* "2026-12-26", or for a month "2026-12" */
    Phrase name;
    char result[24];
} Winner;

/* Starts zeroed. */
typedef struct Winners {
    Winner *items; /* the latest first */
    int count, capacity;
} Winners;

static inline bool winner_is_of_month(const Winner *winner)
{
    return winner->period[sizeof "2026-12" - 1] == '\0';
}

void winners_add(Winners *winners, const Winner *winner);
void winners_parse(Winners *winners, LineReader lines);
Winners winners_load(void);

/* Does nothing if the file holds just these, or is of a newer format. */
void winners_save(const Winners *winners);
void winners_free(Winners *winners);

#endif
