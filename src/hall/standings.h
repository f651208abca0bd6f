/* Who on the board has the most medals, and the rank that each author's medals give them. */
#ifndef HALL_STANDINGS_H
#define HALL_STANDINGS_H

#include "board.h"

enum { STANDING_LIMIT = 10 };

typedef struct Standing {
    AuthorId id;
    Phrase name;
    int medals[MEDAL_GOLD + 1];
} Standing;

/* Only the built-in levels and the tours count. Anybody could make a level that gives gold. */
bool standings_count_table(const TableKey *key);

/* Puts one among the leaders, by golds, then silvers, then bronzes. Returns how many there are. */
int standings_insert(Standing leaders[STANDING_LIMIT], int count, const Standing *standing);

/* The leaders at one difficulty. A level counts once, by its best checked medal under any rules.
 * Returns how many there are. */
int standings_by_medals(const Board *board, Difficulty difficulty,
                        Standing leaders[STANDING_LIMIT]);

/* A rank goes by points: 3 for a gold, 2 for a silver and 1 for a bronze, on normal or hard. */
typedef struct Rank {
    const char *title; /* empty for somebody without a medal */
    Colour colour;
    int points;
    int points_of_next; /* 0 for the highest */
} Rank;

/* Starts zeroed. */
typedef struct Ranks {
    Standing *authors; /* in the order of their ids */
    int count;
} Ranks;

void ranks_update(Ranks *ranks, const Board *board);
void ranks_free(Ranks *ranks);
Rank ranks_find(const Ranks *ranks, AuthorId author);

#endif
