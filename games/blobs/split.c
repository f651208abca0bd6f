/* Splitting: half of a blob is thrown ahead, follows the same keys, and soon flows back. */
#include "changes.h"

#define THROW_DISTANCE FIXED(20)

/* The speed at which a thrown half is drawn back. It triples once the halves may rejoin. */
#define PULL_SPEED PER_SECOND(7)

enum {
    REJOIN_TICKS = SECONDS(3),
    FORCED_REJOIN_TICKS = SECONDS(7),
    BOOMERANG_PERCENT = 150,
    BOOMERANG_REJOIN_TICKS = 50
};

Fixed split_reach(const Blobs *game, int seat)
{
    return THROW_DISTANCE * (seat_has(game, seat, PICK_BOOMERANG) ? BOOMERANG_PERCENT : 100) / 100;
}

static int rejoin_ticks(const Blobs *game, int seat)
{
    return seat_has(game, seat, PICK_BOOMERANG) ? BOOMERANG_REJOIN_TICKS : REJOIN_TICKS;
}

bool split_is_possible(const Blobs *game, int seat)
{
    const Vec facing = game->seat_states[seat].facing;
    return half_of(game, seat)->mass == 0 && game->blobs[seat].mass >= SPLIT_LEAST_MASS &&
           (facing.x != 0 || facing.y != 0);
}

void split_begin(Blobs *game, int seat)
{
    Blob *blob = &game->blobs[seat];
    Blob *half = half_of(game, seat);
    const int mass = blob->mass / 2;
    mass_set(game, blob, blob->mass - mass);
    *half = *blob;
    game->counts[HUE_BLUE]++;
    mass_set(game, half, mass);
    game->seat_states[seat].split_ticks = 0;
    if (seat_has(game, seat, PICK_BOOMERANG))
        blob->safe_ticks = half->safe_ticks = 2 * BOOMERANG_REJOIN_TICKS;
    if (seat < game->player_count)
        game->players[seat].splits++;
    effects_burst(&game->effects, blob->circle.at, 4, SKY);
}

/* A half in flight slows evenly from twice its mean speed. After that it keeps up with the other.
 */
void split_steer_half(Blobs *game, int seat)
{
    SeatState *seat_state = &game->seat_states[seat];
    const Blob *blob = &game->blobs[seat];
    Blob *half = half_of(game, seat);
    const int age = seat_state->split_ticks++;
    if (age < FLIGHT_TICKS) {
        const Fixed speed =
            split_reach(game, seat) / FLIGHT_TICKS * 2 * (FLIGHT_TICKS - age) / FLIGHT_TICKS;
        half->velocity = vec_resize(age == 0 ? seat_state->facing : half->velocity, speed);
        if (age % 2 == 0)
            effects_mark(&game->effects, half->circle.at, "o:.", 18, SKY);
        return;
    }
    const Vec back = vec_subtract(blob->circle.at, half->circle.at);
    const bool is_near = vec_within(back, blob->circle.radius + half->circle.radius + FIXED(2));
    Fixed pull = is_near ? 0 : PULL_SPEED;
    if (age >= rejoin_ticks(game, seat))
        pull = 3 * PULL_SPEED;
    half->velocity = vec_add(blob->velocity, vec_resize(back, pull));
}

/* Halves that a wall keeps apart join in the end even so. If only the thrown half is left, it
 * becomes the seat's blob. */
void split_rejoin_all(Blobs *game)
{
    for (int seat = 0; seat < game->seats; seat++) {
        Blob *blob = &game->blobs[seat];
        Blob *half = half_of(game, seat);
        const int age = game->seat_states[seat].split_ticks;
        const int mass = half->mass;
        if (mass > 0 && blob->mass == 0) {
            *blob = *half;
            half->mass = 0;
        } else if (mass > 0 &&
                   (age >= FORCED_REJOIN_TICKS || (age >= rejoin_ticks(game, seat) &&
                                                   circles_touch(blob->circle, half->circle)))) {
            mass_set(game, half, 0);
            mass_set(game, blob, blob->mass + mass);
        }
    }
}
