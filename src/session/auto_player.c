#include "auto_player.h"

AutoPlayer auto_player_new(AutoPlayerKind kind, uint64_t seed, bool wheel)
{
    return (AutoPlayer){.kind = kind, .wheel = wheel, .random = {~seed}};
}

/* The random player changes its keys about five times a second. Changing them at every tick would
 * go nowhere. */
static void press_at_random(AutoPlayer *player, Input *input)
{
    if (random_below(&player->random, TICKS_PER_SECOND / 5) != 0)
        return;
    input->x = random_between(&player->random, -1, 1);
    input->y = random_between(&player->random, -1, 1);
    input->act = random_below(&player->random, 3) == 0;
    input->wheel = player->wheel;
}

const Input *auto_player_inputs(AutoPlayer *player, const Run *run)
{
    for (int seat = 0; seat < run_seats(run); seat++)
        if (player->kind == PLAYER_BOT)
            player->inputs[seat] = run_bot(run, &(Seat){.index = seat, .wheel = player->wheel});
        else if (player->kind == PLAYER_RANDOM)
            press_at_random(player, &player->inputs[seat]);
    return player->inputs;
}
