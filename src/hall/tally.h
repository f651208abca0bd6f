/* Standings over several rounds, by points for places: those of a contest, and those of a month's
 * daily challenges. */
#ifndef HALL_TALLY_H
#define HALL_TALLY_H

#include "board.h"

typedef struct TallyRow {
    AuthorId author;
    Phrase name;
    int points, wins, rounds;
    int place;                   /* rows of equal points and wins share one */
    int last_round, last_points; /* the latest round that has been added, from 1 */
} TallyRow;

typedef struct Tally {
    TallyRow *rows; /* the best first */
    int count, capacity;
    int unchecked; /* entries made under other rules, which this reader never checked */
} Tally;

/* Unless `trusts`, the unchecked entries are left out. */
Tally tally_of_contest(const Board *board, const Contest *contest, bool trusts);

/* The month that has this day. */
Tally tally_of_month(const Board *board, int day);
void tally_free(Tally *tally);

/* The best checked entry of a round or a day, under any rules; NULL if there is none. Only the
 * key's level counts, and its game if it has one. */
const BoardEntry *tally_find_best(const Board *board, const TableKey *round);

/* Such a key for a day. */
TableKey tally_key_of_day(int day);

/* "owl", or "owl and yak" if they share the first place; empty if there is nobody. */
Phrase tally_name_leaders(const Tally *tally);

#endif
