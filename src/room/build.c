#include "build.h"

#include "session/games.h"
#include "session/rules.h"

#include <string.h>

#define ADVICE "; run the same arcade as its host"

BuildIdentity build_of_this_arcade(void)
{
    BuildIdentity build = {.protocol = PROTOCOL_VERSION,
                           .count = int_min(game_count, BUILD_GAME_LIMIT)};
    for (int i = 0; i < build.count; i++) {
        const Game *game = game_at(i);
        build.games[i] = (GameBuild){.rules_version = game->rules_version,
                                     .hash_version = game->hash_version,
                                     .files = rules_hash_of_files(game)};
        TEXT_SET(build.games[i].name, "%s", game->name);
    }
    return build;
}

static bool check_game(const GameBuild *room, const GameBuild *newcomer, Error *error)
{
    if (strcmp(room->name, newcomer->name) != 0)
        return fail(error, "the room's build has other games than yours" ADVICE);
    if (room->rules_version != newcomer->rules_version)
        return fail(error, "the room has version %d of the rules of %s, and you have %d" ADVICE,
                    room->rules_version, room->name, newcomer->rules_version);
    if (room->hash_version != newcomer->hash_version || room->files != newcomer->files)
        return fail(error, "the room has a different build of %s than you" ADVICE, room->name);
    return true;
}

bool build_check(const BuildIdentity *room, const BuildIdentity *newcomer, Error *error)
{
    if (room->protocol != newcomer->protocol)
        return fail(error, "the room's build has version %d of the messages, and yours %d" ADVICE,
                    room->protocol, newcomer->protocol);
    for (int i = 0; i < int_max(room->count, newcomer->count); i++)
        if (!check_game(&room->games[i], &newcomer->games[i], error))
            return false;
    return true;
}
