/* The first phases of reading a board: finding the users' folders, and listing their entries. */
#ifndef HALL_BOARD_LISTING_H
#define HALL_BOARD_LISTING_H

#include "board.h"

/* Does a little more. True once every entry has been listed. */
bool board_list_some(Board *board);

/* Notes what a proven entry must still count for once the rules have changed. */
void board_keep_proofs(Board *board, const BoardEntry *entry);

#endif
