/* One tick of Invaders. */
#include "changes.h"

enum {
    CLASSIC_INTERLUDE_TICKS = 70,
    INTERLUDE_TICKS = 55,
    LIFE_BONUS = 200,
    QUICK_WAVE_SECONDS = 25,
    POINTS_PER_SECOND_SAVED = 40,
    PERFECT_BONUS = 1000,
};

static void run_clocks(Invaders *game)
{
    game->ticks++;
    effects_tick(&game->effects);
    count_down(&game->ship.flash_ticks);
    count_down(&game->shake_ticks);
    count_down(&game->frost_ticks);
    for (int seat = 0; seat < game->player_count; seat++) {
        Cannon *cannon = &game->players[seat].cannon;
        count_down(&cannon->reload_ticks);
        count_down(&cannon->wrecked_ticks);
        count_down(&cannon->safe_ticks);
        count_down(&cannon->beam_ticks);
        if (game->interlude_ticks == 0)
            count_down(&cannon->weapon_ticks);
    }
}

/* Nobody has a life left, and the last wreck has burnt out. */
static bool is_lost(const Invaders *game)
{
    for (int seat = 0; seat < game->player_count; seat++)
        if (game->players[seat].lives > 0 || game->players[seat].cannon.wrecked_ticks > 0)
            return false;
    return true;
}

static void award_extra_life(Invaders *game, Player *player)
{
    const int needed = game->keys[KEY_EXTRA_LIFE];
    if (player->extra_life_given || needed == 0 || player->plain_score < needed ||
        player->lives == 0 || player->lives > LIFE_LIMIT)
        return;
    player->extra_life_given = true;
    player->lives++;
    effects_label(&game->effects, above_cannon(player), GREEN, "EXTRA LIFE");
}

/* With a ship, the wave ends with its core; the escort need not be shot. */
static bool wave_is_beaten(const Invaders *game)
{
    return game->ship.hull ? game->ship.hits_left == 0 : game->fleet.alive == 0;
}

static int bonus_for_wave(const Invaders *game)
{
    const int seconds = (game->ticks - game->wave_began) / TICKS_PER_SECOND;
    if (game->is_bonus_stage)
        return game->bonus_kills == FLIGHTS * SET_SIZE ? PERFECT_BONUS : 0;
    return is_classic(game) ? 0
                            : int_max(0, QUICK_WAVE_SECONDS - seconds) * POINTS_PER_SECOND_SAVED;
}

static void end_wave(Invaders *game)
{
    game->wave_bonus = bonus_for_wave(game);
    if (!game->is_bonus_stage)
        game->longest_wave_ticks =
            int_max(game->longest_wave_ticks, game->ticks - game->wave_began);
    for (int seat = 0; seat < game->player_count; seat++)
        game->players[seat].score += game->wave_bonus;
    game->interlude_ticks = is_classic(game) ? CLASSIC_INTERLUDE_TICKS : INTERLUDE_TICKS;
    game->saucer.flying = false;
    game->ship.warning_ticks = game->ship.ray_ticks = 0;
    for (int seat = 0; seat < game->player_count; seat++)
        for (int i = 0; i < SHOT_LIMIT; i++)
            game->players[seat].shots[i].flying = false;
    for (int i = 0; i < BOMB_KINDS; i++)
        game->bombs[i].flying = false;
}

/* A player who has run out of lives is given one for the next wave. */
static void pass_interlude(Invaders *game)
{
    if (--game->interlude_ticks > 0)
        return;
    if (game->level->kind == LEVEL_GOAL && game->wave == game->keys[KEY_WAVES]) {
        for (int seat = 0; seat < game->player_count; seat++)
            game->players[seat].score += game->players[seat].lives * LIFE_BONUS;
        game->outcome = OUTCOME_WON;
        return;
    }
    for (int seat = 0; seat < game->player_count; seat++)
        game->players[seat].lives = int_max(1, game->players[seat].lives);
    if (bonus_is_due(game))
        bonus_begin(game);
    else
        wave_begin(game);
}

static void move_enemy(Invaders *game)
{
    if (game->is_bonus_stage) {
        bonus_fly(game);
        return;
    }
    if (game->frost_ticks > 0)
        return;
    fleet_march(game);
    fleet_fly_divers(game);
    ship_tick(game);
    saucer_fly(game);
    for (int seat = 0; seat < game->player_count; seat++)
        sets_cool(game, &game->players[seat]);
}

static void fight(Invaders *game, const Input *inputs)
{
    for (int seat = 0; seat < game->player_count; seat++)
        if (inputs[seat].act && is_in_action(&game->players[seat]))
            guns_fire(game, &game->players[seat]);
    move_enemy(game);
    for (int i = 0; i < game->player_count; i++)
        shots_move(game, &game->players[seat_in_turn(game, i)]);
    for (int i = 0; i < game->player_count; i++) {
        const int seat = seat_in_turn(game, i);
        if (is_in_action(&game->players[seat]))
            beam_tick(game, &game->players[seat], inputs[seat].second);
    }
    if (game->frost_ticks == 0) {
        bombs_drop(game);
        bombs_move(game);
    }
    for (int seat = 0; seat < game->player_count; seat++)
        award_extra_life(game, &game->players[seat]);
    if (wave_is_beaten(game))
        end_wave(game);
}

/* The world stands still for as long as no cannon is in action. */
void invaders_tick(void *state, const Input *inputs)
{
    Invaders *game = state;
    const bool stands_still = !cannon_any_in_action(game);
    run_clocks(game);
    if (is_lost(game))
        game->outcome = OUTCOME_LOST;
    if (stands_still)
        return;

    for (int seat = 0; seat < game->player_count; seat++)
        if (is_in_action(&game->players[seat]))
            cannon_drive(game, &game->players[seat].cannon, inputs[seat].x);
    gift_move(game);
    if (game->interlude_ticks > 0)
        pass_interlude(game);
    else
        fight(game, inputs);
}
