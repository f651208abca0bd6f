#include "sim_player.h"

const char *const sim_player_names[] = {"bot", "idle", "random", "casual", NULL};

void sim_player_begin(SimPlayer *player, int kind, const Run *run, bool wheel)
{
    player->is_casual = kind == PLAYER_CASUAL;
    player->automatic = auto_player_new(player->is_casual ? PLAYER_BOT : (AutoPlayerKind)kind,
                                        run->plan.seed, wheel);
}

/* Between the levels of a tour the casual player chooses as the bot does. */
const Input *sim_player_inputs(SimPlayer *player, const Run *run)
{
    const Game *game = run->game;
    const bool wheel = player->automatic.wheel;
    if (!player->is_casual || run_is_between_levels(run))
        return auto_player_inputs(&player->automatic, run);
    for (int seat = 0; seat < run_seats(run); seat++) {
        /* Each seat has a seed of its own for each level of a tour. */
        const uint64_t seed =
            (run->plan.seed + ((uint64_t)run->ticks << 32)) * SEAT_LIMIT + (uint64_t)seat;
        if (run->level_ticks == 0)
            player->casual[seat] =
                key_player_new(casual_skill, game->controls(&run->level, wheel), wheel, seed);
        player->inputs[seat] = key_player_input(&player->casual[seat], game, run->state, seat);
    }
    return player->inputs;
}
