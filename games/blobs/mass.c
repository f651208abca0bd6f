/* What a blob's mass makes of its size and its speed. */
#include "changes.h"

#define PI FIXED_RATIO(314159, 100000)

/* This much of the radius is left out of the mask, so that a blob meets a wall snugly. */
#define MASK_INSET FIXED_RATIO(3, 10)

#define NIMBLE_SPEED PER_SECOND(21)

enum { HEAVIEST = MASS(1000000) };

Fixed mass_radius(int mass)
{
    return (Fixed)square_root((int64_t)mass * (FIXED_ONE / MASS(1)) * FIXED_ONE / PI * FIXED_ONE);
}

int mass_shape(Fixed radius)
{
    return int_clamp(fixed_floor(2 * (radius - MASK_INSET)), 0, SHAPE_COUNT - 1);
}

/* A blob grows a shape at a time, for as long as the walls leave it room. */
void mass_set(Blobs *game, Blob *blob, int mass)
{
    const World *world = &game->world;
    const Fixed radius = mass_radius(int_clamp(mass, 0, HEAVIEST));
    const int wanted = mass_shape(radius);
    if (blob->mass > 0 && mass <= 0)
        game->counts[blob->hue]--;
    blob->mass = int_clamp(mass, 0, HEAVIEST);
    blob->shape = (uint8_t)int_min(blob->shape, wanted);
    while (blob->shape < wanted &&
           slide_make_room(&world->map.tiles, shape_of(game, blob), world->shapes[blob->shape + 1],
                           &blob->circle.at))
        blob->shape++;
    blob->circle.radius = int_min(radius, FIXED(blob->shape + 1) / 2 + MASK_INSET);
}

/* 19 units a second at a mass of 20, and 12 at 300. */
Fixed mass_top_speed(const Blobs *game, int seat, const Blob *blob)
{
    if (seat_has(game, seat, PICK_NIMBLE))
        return NIMBLE_SPEED;
    const Fixed root =
        (Fixed)square_root((int64_t)int_max(mass_radius(blob->mass), FIXED(2)) * FIXED_ONE);
    return PER_SECOND(5) + fixed_divide(PER_SECOND(22), root);
}

/* What is lost no longer counts as eaten, or losing and regaining it would farm the score. */
void mass_forfeit(Blobs *game, Blob *blob, int mass)
{
    SeatState *seat_state = &game->seat_states[seat_of(game, blob)];
    seat_state->eaten = int_max(0, seat_state->eaten - mass);
    mass_set(game, blob, blob->mass - mass);
}
