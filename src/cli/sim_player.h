/* Whoever plays the seats of `sim`: the casual player, or one that needs no keyboard. */
#ifndef CLI_SIM_PLAYER_H
#define CLI_SIM_PLAYER_H

#include "input/key_player.h"
#include "session/auto_player.h"

/* The kinds are those of AutoPlayerKind, and then this one. */
enum { PLAYER_CASUAL = PLAYER_KIND_COUNT };

extern const char *const sim_player_names[];

typedef struct SimPlayer {
    bool is_casual;
    AutoPlayer automatic;
    KeyPlayer casual[SEAT_LIMIT];
    Input inputs[SEAT_LIMIT];
} SimPlayer;

void sim_player_begin(SimPlayer *player, int kind, const Run *run, bool wheel);

/* An input for each seat, for the next tick. They are valid until the next call. */
const Input *sim_player_inputs(SimPlayer *player, const Run *run);

#endif
