#include "games.h"

#include <strings.h>

const Game *game_at(int index)
{
    for (int i = 0; i < game_count; i++) {
        int before = 0;
        for (int j = 0; j < game_count; j++) {
            const int difference = registered_games[j]->shelf - registered_games[i]->shelf;
            if (difference < 0 || (difference == 0 && j < i))
                before++;
        }
        if (before == index)
            return registered_games[i];
    }
    return NULL;
}

const Game *game_named(const char *name)
{
    for (int i = 0; i < game_count; i++)
        if (strcasecmp(registered_games[i]->name, name) == 0)
            return registered_games[i];
    return NULL;
}

const Game *game_of_level(const char *name, Error *error)
{
    if (!game_named(name))
        error_set(error, (Place){0, 0},
                  "this is a level of '%.40s', and this arcade has no such game", name);
    return game_named(name);
}
