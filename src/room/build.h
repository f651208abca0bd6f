/* What two arcades must have in common to play a round together. A level's text is sent, so of the
 * built-in levels only those of a tour matter, and the other games do not matter at all. */
#ifndef ROOM_BUILD_H
#define ROOM_BUILD_H

#include "session/run.h"

typedef struct GameBuild {
    int rules_version, hash_version;
    uint32_t sprites; /* the fingerprint of those that collide */
    uint32_t tour;    /* the fingerprint of its levels; 0 for a single level */
} GameBuild;

/* This arcade's build of a game. */
GameBuild build_of_game(const Game *game, bool is_tour);

/* Fails with the first difference from this arcade's build. */
bool build_check(const GameBuild *room, const Game *game, bool is_tour, Error *error);

#endif
