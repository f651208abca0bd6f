/* Which of a board's entries to check, and in what order. Each table is taken from its best claim
 * down, and only as far as the board's need goes. */
#ifndef HALL_BOARD_QUEUE_H
#define HALL_BOARD_QUEUE_H

#include "board.h"

/* Reads the ends of an entry's file, unless it has been checked. */
void board_read_claim(Board *board, BoardEntry *entry);

/* An entry that has been checked claims what it was found to be. */
void board_note_check(const Board *board, BoardEntry *entry);

/* Makes the board's queue anew, from the claims that have been read. Until they all have, it has
 * only the needed table. */
void board_make_queue(Board *board);

#endif
