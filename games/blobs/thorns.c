/* Thorns: a small blob is safe inside one, and a large one that touches it spills mass as food. */
#include "changes.h"

#define SPILL_SPEED PER_SECOND(50)

enum {
    SPILL_PERCENT = 40,

    SPILL_PIECES = 8,
    SPILL_SAFE_TICKS = 20,
    RECOVERY_TICKS = SECONDS(3),
};

bool thorns_would_burst(const Blobs *game, const Blob *blob)
{
    return blob->mass >= MASS(game->keys[KEY_THORN_MASS]) &&
           !seat_has(game, seat_of(game, blob), PICK_BRAMBLE);
}

bool thorns_are_near(const World *world, Vec at, Fixed distance)
{
    for (int i = 0; i < world->thorn_count; i++)
        if (vec_within(vec_subtract(world->thorns[i], at), distance))
            return true;
    return false;
}

bool thorns_shelter(const Blobs *game, const Blob *blob)
{
    return !thorns_would_burst(game, blob) &&
           thorns_are_near(&game->world, blob->circle.at, THORN_RADIUS);
}

/* The blob is given by its index, as adding the spilt food may reallocate the array. */
static void burst(Blobs *game, int index)
{
    const Blob before = game->blobs[index];
    const int seat = seat_of(game, &game->blobs[index]);

    const int piece =
        int_min(before.mass / 100 * SPILL_PERCENT, before.mass - LEAST_MASS) / SPILL_PIECES;
    mass_forfeit(game, &game->blobs[index], piece * SPILL_PIECES);
    for (int i = 0; i < SPILL_PIECES; i++) {
        Blob *food = life_add_blob(game, HUE_GREEN, piece, before.circle.at);
        food->velocity = vec_scale(vec_from_angle(DEGREES(360) * i / SPILL_PIECES), SPILL_SPEED);
        food->safe_ticks = SPILL_SAFE_TICKS;
    }

    game->seat_states[seat].recovery_ticks = RECOVERY_TICKS;
    if (seat < game->player_count)
        game->players[seat].bursts++;
    effects_burst(&game->effects, before.circle.at, 12, GREEN);
    effects_label(&game->effects, cell_of(before.circle.at), ORANGE, "BURST -%d",
                  piece * SPILL_PIECES / MASS(1));
}

/* A blob bursts only when it overlaps a thorn by two units, so a graze is harmless. */
void thorns_burst_the_large(Blobs *game)
{
    for (int i = 0; i < first_loose(game); i++) {
        const Blob *blob = &game->blobs[i];
        SeatState *seat_state = &game->seat_states[seat_of(game, blob)];
        const bool is_on_thorn = thorns_would_burst(game, blob) && blob->safe_ticks == 0 &&
                                 thorns_are_near(&game->world, blob->circle.at,
                                                 blob->circle.radius + THORN_RADIUS - FIXED(2));
        const bool is_pricked = seat_state->is_pricked && blob->mass >= SPLIT_LEAST_MASS;
        seat_state->is_pricked = false;
        if ((is_on_thorn || is_pricked) && seat_state->recovery_ticks == 0)
            burst(game, i);
    }
}
