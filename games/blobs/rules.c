/* One tick of Blobs. */
#include "changes.h"

enum {
    DECAY_TICKS = 15,
    NIMBLE_DECAY = 6,
    REVIVAL_TICKS = 90,
    RIVAL_REVIVAL_TICKS = SECONDS(7),
    ENDING_TICKS = 70,
    TOY_ROUND_TICKS = SECONDS(90),
    POINTS_PER_SECOND_LEFT = 5,
};

/* In thousandths a second. */
static int decay_of(const Blobs *game, int seat)
{
    if (!seat_has(game, seat, PICK_NIMBLE))
        return game->keys[KEY_DECAY];
    return seat_has(game, seat, PICK_COMET) ? 0 : game->keys[KEY_DECAY] + NIMBLE_DECAY;
}

/* Nobody decays below the mass that they started with. */
static void decay(Blobs *game)
{
    if (game->ticks % DECAY_TICKS != 0)
        return;
    for (int seat = 0; seat < game->seats; seat++) {
        Blob *blob = &game->blobs[seat];
        const SeatState *seat_state = &game->seat_states[seat];
        const int mass = seat_mass(game, seat);
        const int64_t usual = (int64_t)mass * decay_of(game, seat) * DECAY_TICKS / SECONDS(1000);
        const int loss = (int)usual + int_max(0, mass - seat_state->limit) / 4;
        const int spare = int_clamp(mass - seat_state->start_mass, 0,
                                    int_min(blob->mass / 2, blob->mass - LEAST_MASS));
        if (blob->mass > 0)
            mass_set(game, blob, blob->mass - int_min(loss, spare));
    }
}

/* Counts a death at its first tick, and says whether the player comes back now. */
static bool tick_dead_player(const Blobs *game, Player *player, int dead_ticks)
{
    if (dead_ticks == 1) {
        player->deaths++;
        if (has_life_limit(game))
            player->lives--;
    }
    return player->lives > 0 && dead_ticks >= REVIVAL_TICKS;
}

static void revive_the_dead(Blobs *game)
{
    for (int seat = 0; seat < game->seats; seat++) {
        if (game->blobs[seat].mass > 0)
            continue;
        const int dead_ticks = ++game->seat_states[seat].dead_ticks;
        const bool returns = seat < game->player_count
                                 ? tick_dead_player(game, &game->players[seat], dead_ticks)
                                 : !has_goal(game, GOAL_LAST) && dead_ticks >= RIVAL_REVIVAL_TICKS;
        if (returns)
            life_revive(game, seat);
    }
}

static bool meets_goal(const Blobs *game, int seat)
{
    const Blob *blob = &game->blobs[seat];
    if (has_goal(game, GOAL_MASS))
        return has_target_mass(game, seat);
    if (has_goal(game, GOAL_EXIT))
        return has_target_mass(game, seat) &&
               circle_touches_mask(blob->circle, game->world.exits, NULL);
    return has_goal(game, GOAL_LAST) && blob->mass > 0 && ranking_others_left(game, seat) == 0;
}

static void award_win(Blobs *game, int seat)
{
    game->is_decided = true;
    game->players[seat].has_won = true;
    game->players[seat].bonus = game->clock / TICKS_PER_SECOND * POINTS_PER_SECOND_LEFT;

    effects_burst(&game->effects, game->blobs[seat].circle.at, 24, YELLOW);
}

/* When time runs out on a company, the heaviest player wins, unless they are on a journey. */
static void end_on_time(Blobs *game)
{
    game->is_decided = true;
    if (game->player_count == 1 || game->is_journey)
        return;
    int masses[PLAYER_LIMIT] = {0};
    for (int seat = 0; seat < game->player_count; seat++)
        masses[seat] = seat_mass(game, seat);
    for (int seat = 0; seat < game->player_count; seat++)
        if (masses[seat] > 0 && seat_place_by(masses, game->player_count, seat) == 1)
            award_win(game, seat);
}

static bool sees_threat(const Blobs *game, const Blob *blob)
{
    if (blob->mass == 0)
        return false;
    for (const Blob *other = game->blobs; other < game->blobs + game->seats; other++)
        if (can_swallow(other, blob) &&
            is_in_sight(vec_subtract(other->circle.at, blob->circle.at)))
            return true;
    return false;
}

static void check_for_end(Blobs *game)
{
    int lives = 0;
    for (int seat = 0; seat < game->player_count; seat++) {
        Player *player = &game->players[seat];
        player->peak_mass = int_max(player->peak_mass, seat_mass(game, seat));
        if (player->threatened_at == 0 && sees_threat(game, &game->blobs[seat]))
            player->threatened_at = game->ticks;
        lives += player->lives;
    }
    if (game->is_decided) {
        game->is_over = ++game->ending_ticks == ENDING_TICKS;
        return;
    }
    for (int seat = 0; seat < game->player_count; seat++)
        if (meets_goal(game, seat) && !reprieve_is_granted(&game->reprieve))
            award_win(game, seat);
    if (lives == 0)
        game->is_decided = true;
    if (game->is_decided || game->level->kind != LEVEL_GOAL ||
        (game->clock == 1 && reprieve_is_granted(&game->reprieve)))
        return;
    if (--game->clock == 0)
        end_on_time(game);
}

/* `eaten` is what the seat had eaten before this tick. */
static void note_play(Blobs *game, int seat, int eaten)
{
    Player *player = &game->players[seat];
    const int gain = game->seat_states[seat].eaten - eaten;
    if (game->seat_states[seat].input.absent) {
        player->stand_in.ticks++;
        player->stand_in.eaten += gain;
    } else {
        player->own_play.ticks++;
        player->own_play.eaten += gain;
        player->stand_in.ticks = player->stand_in.eaten = 0;
    }
}

static void play_tick(Blobs *game, const Input *inputs)
{
    int eaten[PLAYER_LIMIT] = {0};
    for (int seat = 0; seat < game->player_count; seat++) {
        game->seat_states[seat].input = inputs[seat];
        eaten[seat] = game->seat_states[seat].eaten;
    }
    rivals_decide(game);
    powers_tick(game);
    motion_tick(game);
    contacts_resolve(game);
    split_rejoin_all(game);
    thorns_burst_the_large(game);
    decay(game);
    life_regrow(game);
    revive_the_dead(game);
    for (int seat = 0; seat < game->player_count; seat++)
        note_play(game, seat, eaten[seat]);
    check_for_end(game);
}

/* A toy starts afresh when no blue is left, when only blue is left, when its time is up, or at the
 * act key. */
static void toy_tick(Blobs *game, Input input)
{
    motion_tick(game);
    contacts_resolve(game);
    const int *counts = game->counts;
    if (counts[HUE_BLUE] == 0 || counts[HUE_RED] + counts[HUE_GREEN] == 0)
        game->ending_ticks++;
    if (game->ending_ticks < 2 * ENDING_TICKS && game->ticks < TOY_ROUND_TICKS &&
        !(input.act && game->ticks > 20))
        return;
    Error ignored; /* a round with a few blobs less does no harm */
    life_populate(game, &ignored);
    game->ticks = game->ending_ticks = 0;
}

void blobs_tick(void *state, const Input *inputs)
{
    Blobs *game = state;
    game->ticks++;
    effects_tick(&game->effects);
    if (game->toy)
        toy_tick(game, seat_inputs_merged(inputs, game->player_count));
    else if (game->is_decided) /* the world stands still, so that the result is what was seen */
        check_for_end(game);
    else
        play_tick(game, inputs);
}
