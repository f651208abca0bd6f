#include "build.h"

#include "session/rules.h"

#define ADVICE "; run the same arcade as its host"

GameBuild build_of_game(const Game *game, bool is_tour)
{
    return (GameBuild){game->rules_version, game->hash_version,
                       rules_sprite_fingerprint(game, sprites_of(game)),
                       is_tour ? tour_fingerprint(game) : 0};
}

bool build_check(const GameBuild *room, const Game *game, bool is_tour, Error *error)
{
    const GameBuild own = build_of_game(game, is_tour);
    if (room->rules_version != own.rules_version)
        return fail(error, "the room has version %d of the rules of %s, and you have %d" ADVICE,
                    room->rules_version, game->name, own.rules_version);
    if (room->hash_version != own.hash_version || room->sprites != own.sprites)
        return fail(error, "the room has a different build of %s than you" ADVICE, game->name);
    return room->tour == own.tour ||
           fail(error, "the room's tour of %s has other levels than yours" ADVICE, game->name);
}
