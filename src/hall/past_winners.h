/* Who won the daily challenges and the months that are over. */
#ifndef HALL_PAST_WINNERS_H
#define HALL_PAST_WINNERS_H

#include "board.h"
#include "store/winners.h"

/* Those of the board, which must have met a need of at least SCOPE_SUMMARY, and then the older ones
 * that this reader has stored. They are all stored in turn. */
Winners past_winners(const Board *board);

#endif
