#include "sim_player.h"

const char *const sim_player_names[PLAYER_CASUAL + 1] = {[PLAYER_BOT] = "bot",
                                                         [PLAYER_IDLE] = "idle",
                                                         [PLAYER_RANDOM] = "random",
                                                         [PLAYER_CASUAL] = "casual"};

void sim_player_begin(SimPlayer *player, int kind, const Run *run, bool wheel)
{
    player->is_casual = kind == PLAYER_CASUAL;
    player->automatic = auto_player_new(player->is_casual ? PLAYER_BOT : (AutoPlayerKind)kind,
                                        run->plan.seed, wheel);
    for (int seat = 0; seat < run_seats(run); seat++)
        player->casual[seat] =
            key_player_new(casual_skill, run->plan.game->controls(&run->level, wheel), wheel,
                           run->plan.seed * SEAT_LIMIT + (uint64_t)seat);
}

const Input *sim_player_inputs(SimPlayer *player, const Run *run)
{
    if (!player->is_casual)
        return auto_player_inputs(&player->automatic, run);
    for (int seat = 0; seat < run_seats(run); seat++)
        player->inputs[seat] =
            key_player_input(&player->casual[seat], run->plan.game, run->state, seat);
    return player->inputs;
}
