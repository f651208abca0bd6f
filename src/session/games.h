/* The list of games. The Makefile writes it from the folders in games/. */
#ifndef SESSION_GAMES_H
#define SESSION_GAMES_H

#include <arcade/company.h>

extern const Game *const registered_games[];
extern const int game_count;

/* The games are in the order of their `shelf` fields, and then in that of their folders. */
const Game *game_at(int index);

/* Finds a game by its name in any letter case; NULL if there is none. */
const Game *game_named(const char *name);

/* The same for the name that a level gives, and with an error if there is none. */
const Game *game_of_level(const char *name, Error *error);

static inline const char *game_room_level(const Game *game)
{
    return game->company && game->company->room_level ? game->company->room_level : "";
}

#endif
