/* The players that need no keyboard. */
#ifndef SESSION_AUTO_PLAYER_H
#define SESSION_AUTO_PLAYER_H

#include "run.h"

#include <arcade/random.h>

typedef enum AutoPlayerKind {
    PLAYER_BOT,
    PLAYER_IDLE,
    PLAYER_RANDOM,
    PLAYER_KIND_COUNT
} AutoPlayerKind;

/* Plays every seat of a run. */
typedef struct AutoPlayer {
    AutoPlayerKind kind;
    bool wheel;
    Random random;
    Input inputs[SEAT_LIMIT];
} AutoPlayer;

AutoPlayer auto_player_new(AutoPlayerKind kind, uint64_t seed, bool wheel);

/* An input for each seat, for the next tick. They are good until the next call. */
const Input *auto_player_inputs(AutoPlayer *player, const Run *run);

#endif
