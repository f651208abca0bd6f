/* What a player has won on a level, and on a game's levels as a whole. */
#ifndef UI_LEVEL_RECORD_H
#define UI_LEVEL_RECORD_H

#include "session/play_kind.h"

/* A win or a medal under earlier rules still counts. */
typedef struct LevelRecord {
    bool is_won;
    Medal medal;
    Phrase best; /* in brackets if it is from earlier rules; empty if there is none */
} LevelRecord;

LevelRecord level_record(const Scores *scores, TableKey key);

/* The totals over the goal levels that are built in. */
typedef struct GameRecord {
    int levels, won;
    int medals[MEDAL_GOLD + 1]; /* how many of each */

    /* In the catalogue, or -1. The next is the first that is not won, or else not gold, counting
     * round from the level that was played last. */
    int next, last;
} GameRecord;

static inline int game_record_medals(const GameRecord *record)
{
    return record->levels - record->medals[MEDAL_NONE];
}

GameRecord level_record_of_game(const Scores *scores, const Game *game, const Catalogue *catalogue,
                                PlayKind kind, Difficulty difficulty, const char *last_played);

#endif
