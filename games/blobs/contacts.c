/* The world's rules: what it means when two blobs touch. */
#include "changes.h"

#define SUCTION PER_SECOND(8)

enum { SWALLOW_TICKS = 24, LEAST_GULP = MASS(1) / 4, RED_PERCENT = 10, RED_GRACE_TICKS = 45 };

static bool is_player(const Blobs *game, const Blob *blob)
{
    const int seat = seat_of(game, blob);
    return seat >= 0 && seat < game->player_count;
}

static bool is_spared(Blobs *game, const Blob *dying)
{
    return is_player(game, dying) && reprieve_is_granted(&game->reprieve);
}

/* Mass is area, and all that one loses the other gains. */
static void feed(Blobs *game, Blob *eater, Blob *food, int mass)
{
    const int seat = seat_of(game, eater);
    if (seat >= 0) {
        game->seat_states[seat].eaten += mass;
        game->seat_states[seat].last_meal = game->ticks;
    }
    mass_set(game, food, food->mass - mass);
    mass_set(game, eater, eater->mass + mass);
}

/* A red takes its own mass from a blue, or from a large one that has a seat, a share. One that
 * outlives it is left enough to play on. */
static int loss_to_red(const Blobs *game, const Blob *blue, const Blob *red)
{
    if (seat_of(game, blue) < 0 || red->mass >= blue->mass)
        return int_min(blue->mass, red->mass);
    return int_clamp(blue->mass - LEAST_MASS, 0,
                     int_max(red->mass, blue->mass / 100 * RED_PERCENT));
}

static void annihilate(Blobs *game, Blob *blue, Blob *red)
{
    const int seat = seat_of(game, blue);
    const int loss = loss_to_red(game, blue, red);
    if (loss == blue->mass && is_spared(game, blue))
        return;
    effects_burst(&game->effects, red->circle.at, game->toy ? 2 : 8, RED);
    if (is_player(game, blue)) {
        effects_label(&game->effects, cell_of(red->circle.at), RED, "-%d", loss / MASS(1));
        game->harmed_by[seat] = HARMED_BY_RED;
        game->players[seat].lost_to_red += loss;
        blue->safe_ticks = RED_GRACE_TICKS;
    }
    mass_set(game, red, red->mass - blue->mass);
    if (seat >= 0)
        mass_forfeit(game, blue, loss);
    else
        mass_set(game, blue, blue->mass - loss);
}

/* Mass passes over a little at each tick, so that eating can be seen and a quick dash can still get
 * away. A half in flight takes it all at once. */
static void swallow(Blobs *game, Blob *eater, Blob *prey)
{
    const int seat = seat_of(game, eater);
    const bool pounces =
        eater == half_of(game, seat) && game->seat_states[seat].split_ticks <= FLIGHT_TICKS;
    if (thorns_shelter(game, prey))
        return;
    powers_prick(game, prey, eater);
    if (powers_use_shell(game, prey))
        return;
    game->harmed_by[seat_of(game, prey)] = seat;
    const Vec inward = vec_resize(vec_subtract(eater->circle.at, prey->circle.at), SUCTION);
    prey->circle.at =
        slide(&game->world.map.tiles, shape_of(game, prey), prey->circle.at, inward, false).at;
    const int gulp = prey->mass / SWALLOW_TICKS + LEAST_GULP;
    const bool is_last_gulp = pounces || prey->mass - gulp < LEAST_MASS;
    if (is_last_gulp && is_spared(game, prey))
        return;
    feed(game, eater, prey, is_last_gulp ? prey->mass : gulp);
    if (prey->mass > 0)
        return;
    effects_burst(&game->effects, prey->circle.at, 8, WHITE);
    if (is_player(game, eater))
        effects_label(&game->effects, cell_of(eater->circle.at), YELLOW,
                      pounces ? "POUNCE" : "GULP");
}

/* The first blob is always a blue one. Red and green ignore each other, and a blue without a seat
 * ignores blue. */
static void meet(Blobs *game, Blob *blue, Blob *other)
{
    const int seat = seat_of(game, blue);
    const int other_seat = seat_of(game, other);
    if (other->hue == HUE_GREEN && seat >= 0 && game->seat_states[seat].recovery_ticks > 0)
        return;
    if (other->hue == HUE_GREEN && seat_has(game, seat, PICK_FIRE_EATER) &&
        !seat_has(game, seat, PICK_PLUMP))
        mass_set(game, other, other->mass - other->mass / 3);
    if (is_food_to(game, seat, other))
        feed(game, blue, other, other->mass);
    else if (other->hue == HUE_RED)
        annihilate(game, blue, other);
    else if (seat < 0 || other_seat < 0 || seat == other_seat || bite_try(game, blue, other) ||
             bite_try(game, other, blue))
        return;
    else if (can_swallow(blue, other))
        swallow(game, blue, other);
    else if (can_swallow(other, blue))
        swallow(game, other, blue);
}

/* Being safe does not keep a blue from its food, or a boomerang from its prey. */
static bool is_kept_from(const Blobs *game, const Blob *blob, const Blob *other)
{
    const int seat = seat_of(game, blob);
    const bool hunts =
        seat_has(game, seat, PICK_BOOMERANG) && other->hue == HUE_BLUE && can_swallow(blob, other);
    return blob->safe_ticks > 0 && !(blob->hue == HUE_BLUE && is_food_to(game, seat, other)) &&
           !hunts;
}

void contacts_resolve(Blobs *game)
{
    broad_find_pairs(&game->broad, game->blobs, game->count, sizeof(Blob), (Vec){0, 0});
    for (int i = 0; i < game->broad.pair_count; i++) {
        Blob *a = &game->blobs[game->broad.pairs[i].a];
        Blob *b = &game->blobs[game->broad.pairs[i].b];
        Blob *blue = a->hue == HUE_BLUE ? a : b;
        Blob *other = blue == a ? b : a;
        if (blue->hue != HUE_BLUE || a->mass == 0 || b->mass == 0 ||
            is_kept_from(game, blue, other) || is_kept_from(game, other, blue))
            continue;
        if (other->hue != HUE_BLUE || seat_of(game, blue) != seat_of(game, other))
            effects_contact(&game->effects, cell_of(other->circle.at));
        meet(game, blue, other);
    }
    life_remove_dead(game);
}
