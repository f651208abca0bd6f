/* What a player has won on a level, and on a game's levels as a whole. */
#ifndef UI_LEVEL_RECORD_H
#define UI_LEVEL_RECORD_H

#include "session/contest.h"

/* A win or a medal under earlier rules still counts. */
typedef struct LevelRecord {
    bool is_won;
    Medal medal;
    Phrase best; /* in brackets if it is from earlier rules; empty if there is none */
} LevelRecord;

LevelRecord level_record(const Scores *scores, TableKey key);

/* The totals over the goal levels that are built in. */
typedef struct GameRecord {
    int levels, medals, golds;
    int next; /* in the catalogue: the first that is not won, or else not gold; or -1 */
    int last; /* in the catalogue: the last of these levels; or -1 */
} GameRecord;

GameRecord level_record_of_game(const Scores *scores, const Game *game, const Catalogue *catalogue,
                                Contest contest, Difficulty difficulty);

#endif
