/* Summaries of the board: who has the most medals, and who has taken the player's records. */
#ifndef HALL_STANDINGS_H
#define HALL_STANDINGS_H

#include "board.h"

enum { STANDING_LIMIT = 10, LOSS_LIMIT = 8 };

typedef struct Standing {
    Phrase author;
    int medals[MEDAL_GOLD + 1];
    bool is_own;
} Standing;

/* By golds, then silvers, then bronzes, over the built-in levels and the tours at one difficulty.
 * A level counts once, by its best checked medal under any rules. Returns how many there are. */
int standings_by_medals(const Board *board, Difficulty difficulty, const char *own_name,
                        Standing standings[STANDING_LIMIT]);

typedef struct Loss {
    Score own, record;
} Loss;

/* Adds the records that the player has lost and not yet been told of, as far as there is room, and
 * notes that they now have been. Returns the new count. The board must be complete. */
int standings_add_losses(const Board *board, const char *own_name, Loss losses[LOSS_LIMIT],
                         int count);

#endif
