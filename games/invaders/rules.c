/* One tick of Invaders. */
#include "invaders.h"

enum { INTERLUDE_TICKS = 70, LIFE_BONUS = 200 };

static void run_clocks(Invaders *game)
{
    game->ticks++;
    effects_tick(&game->effects);
    count_down(&game->cannon.reload_ticks);
    count_down(&game->ship.flash_ticks);
    for (int i = 0; i < POWER_COUNT; i++)
        count_down(&game->cannon.power_ticks[i]);
    for (int i = 0; i < BLAST_LIMIT; i++)
        count_down(&game->blasts[i].ticks);
}

/* The world stands still while the cannon burns. */
static void burn(Invaders *game)
{
    if (--game->cannon.wrecked_ticks == 0 && game->lives == 0)
        game->outcome = OUTCOME_LOST;
}

static void award_extra_life(Invaders *game)
{
    const int needed = game->keys[KEY_EXTRA_LIFE];
    if (game->extra_life_given || needed == 0 || game->score < needed || game->lives == 0)
        return;
    game->extra_life_given = true;
    game->lives++;
    effects_label(&game->effects, (Point){fixed_floor(game->cannon.x), SHIELD_ROW - 1}, GREEN,
                  "EXTRA LIFE");
}

/* With a ship, the wave ends with its core; the escort need not be shot. */
static bool wave_is_beaten(const Invaders *game)
{
    return game->ship.hull ? game->ship.hits_left == 0 : game->fleet.alive == 0;
}

static void end_wave(Invaders *game)
{
    game->interlude_ticks = INTERLUDE_TICKS;
    game->saucer.flying = false;
    for (int i = 0; i < SHOT_LIMIT; i++)
        game->shots[i].flying = false;
    for (int i = 0; i < BOMB_KINDS; i++)
        game->bombs[i].flying = false;
}

static void pass_interlude(Invaders *game)
{
    if (--game->interlude_ticks > 0)
        return;
    if (game->level->kind == LEVEL_GOAL && game->wave == game->keys[KEY_WAVES]) {
        game->score += game->lives * LIFE_BONUS;
        game->outcome = OUTCOME_WON;
    } else {
        wave_begin(game);
    }
}

void invaders_tick(void *state, const Input *inputs)
{
    Invaders *game = state;
    run_clocks(game);
    if (game->cannon.wrecked_ticks > 0) {
        burn(game);
        return;
    }

    cannon_drive(game, inputs[0].x);
    gift_move(game);
    if (game->interlude_ticks > 0) {
        pass_interlude(game);
        return;
    }

    if (inputs[0].act)
        shots_fire(game);
    fleet_march(game);
    fleet_fly_divers(game);
    ship_move(game);
    saucer_fly(game);
    shots_move(game);
    bombs_drop(game);
    bombs_move(game);
    award_extra_life(game);
    if (wave_is_beaten(game))
        end_wave(game);
}
