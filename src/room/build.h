/* What two arcades must have in common to play in one room. */
#ifndef ROOM_BUILD_H
#define ROOM_BUILD_H

#include "store/scores.h"

enum { PROTOCOL_VERSION = 1, BUILD_GAME_LIMIT = 16 };

typedef struct GameBuild {
    char name[GAME_NAME_SIZE];
    int rules_version, hash_version;
    uint64_t files; /* a hash of its built-in levels and sprites */
} GameBuild;

typedef struct BuildIdentity {
    int protocol;
    GameBuild games[BUILD_GAME_LIMIT];
    int count;
} BuildIdentity;

BuildIdentity build_of_this_arcade(void);

/* Fails with the first difference, in words for the newcomer. */
bool build_check(const BuildIdentity *room, const BuildIdentity *newcomer, Error *error);

#endif
