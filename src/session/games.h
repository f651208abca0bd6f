/* The list of games. The Makefile writes it from the folders in games/. */
#ifndef SESSION_GAMES_H
#define SESSION_GAMES_H

#include <arcade/game.h>

extern const Game *const registered_games[];
extern const int game_count;

/* In the order of their shelves. */
const Game *game_at(int index);

/* In any letter case; NULL if there is none. */
const Game *game_named(const char *name);

#endif
