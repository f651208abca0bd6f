/* The order of a board's entries: each author's best, table by table. */
#ifndef HALL_BOARD_RANKING_H
#define HALL_BOARD_RANKING_H

#include "board.h"

/* Makes the board's ranking anew from the entries that have been checked. */
void board_rank(Board *board);

int board_compare_authors(const BoardEntry *a, const BoardEntry *b);

/* The entries of one table. */
typedef struct BoardTable {
    const BoardEntry *const *entries;
    int count;
} BoardTable;

BoardTable board_table(const Board *board, const TableKey *key);

/* The table that begins at this place in the ranking. */
BoardTable board_table_at(const Board *board, int first);

#endif
