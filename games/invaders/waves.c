/* The start of a wave. */
#include "changes.h"

void wave_begin(Invaders *game)
{
    game->wave++;
    game->wave_began = game->ticks;
    game->is_bonus_stage = false;
    lineup_form_fleet(game);
    ship_launch(game);
    shields_mend(game);
    game->saucer = (Saucer){.wait = SAUCER_WAIT_TICKS};

    /* The cabinet's tables fix the order of the bombs; the seed chooses where in them to begin. */
    for (int kind = 0; kind < BOMB_KINDS; kind++)
        game->bomb_turns[kind] = random_below(&game->random, 240);
}
