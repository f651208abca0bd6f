/* How blobs move: steering, dashing and wandering. */
#include "changes.h"

#define WANDER_SPEED PER_SECOND(7)
#define HUNTING_REACH FIXED(22)
#define SPILL_KEEPS FIXED_RATIO(94, 100) /* of its speed, from tick to tick */

enum {
    RESPONSE_TICKS = 6, /* to reach full speed, or to stop */

    DASH_REST_TICKS = 50,
    DASH_SPEED_PERCENT = 230,
    DASH_COST_PERCENT = 6,
    FREE_DASH_MASS = MASS(50), /* below it a dash costs nothing */

    WANDER_TURN_TICKS = 64,

    HUNTING_TURN_TICKS = 40,
    HUNTING_SPEED_PERCENT = 150,
};

static void dash(Blobs *game, int seat)
{
    SeatState *seat_state = &game->seat_states[seat];
    const Blob before = game->blobs[seat];
    const int cost = before.mass / 100 * DASH_COST_PERCENT;
    const bool is_comet = seat_has(game, seat, PICK_COMET);
    seat_state->dash_ticks = DASH_TICKS * (is_comet ? 2 : 1);
    seat_state->rest_ticks = DASH_REST_TICKS;
    powers_squirt_ink(game, seat, 1);
    if (before.mass < FREE_DASH_MASS || is_comet)
        return;
    mass_set(game, &game->blobs[seat], before.mass - cost);
    life_add_blob(game, HUE_GREEN, cost, before.circle.at)->safe_ticks = SHED_MASS_SAFE_TICKS;
}

static void steer(Blobs *game, int seat)
{
    SeatState *seat_state = &game->seat_states[seat];
    const Input input = seat_state->input;
    if ((input.x != 0 || input.y != 0) && seat_state->recoil_ticks == 0)
        seat_state->facing = input_direction(input);
    count_down(&seat_state->dash_ticks);
    count_down(&seat_state->rest_ticks);
    count_down(&seat_state->recovery_ticks);
    count_down(&seat_state->recoil_ticks);
    count_down(&seat_state->bitten_ticks);
    if (input.second && split_is_possible(game, seat))
        split_begin(game, seat);
    if (input.act && seat_state->rest_ticks == 0 &&
        (seat_state->facing.x != 0 || seat_state->facing.y != 0))
        dash(game, seat);

    Blob *blob = &game->blobs[seat];
    const bool dashing = seat_state->dash_ticks > 0;
    const Fixed speed =
        mass_top_speed(game, seat, blob) * (dashing ? DASH_SPEED_PERCENT : 100) / 100;
    const Vec wanted = vec_scale(dashing ? seat_state->facing : input_direction(input), speed);
    blob->velocity = (Vec){fixed_approach(blob->velocity.x, wanted.x, speed / RESPONSE_TICKS),
                           fixed_approach(blob->velocity.y, wanted.y, speed / RESPONSE_TICKS)};
    if (dashing && game->ticks % 2 == 0)
        effects_mark(
            &game->effects,
            vec_subtract(blob->circle.at, vec_scale(seat_state->facing, blob->circle.radius)),
            seat_has(game, seat, PICK_COMET) ? "**+." : "o:.",
            seat_has(game, seat, PICK_COMET) ? 36 : 18, SKY);
    if (half_of(game, seat)->mass > 0)
        split_steer_half(game, seat);
}

/* In a game, food lies still unless a thorn has spilt it. */
static void wander(Blobs *game, Blob *blob)
{
    const Fixed red_speed = game->toy ? WANDER_SPEED : PER_SECOND(game->keys[KEY_RED_SPEED]);
    const Fixed speed = blob->hue == HUE_RED ? red_speed : WANDER_SPEED;
    if (game->toy || blob->hue != HUE_GREEN)
        blob->velocity = random_direction(&game->random, speed);
}

static void move_blob(Blobs *game, Blob *blob, bool is_seated)
{
    const Slide moved = slide(&game->world.map.tiles, shape_of(game, blob), blob->circle.at,
                              blob->velocity, breaks_hedges(game, blob));
    blob->circle.at = moved.at;
    if (!game->toy && blob->hue == HUE_GREEN)
        blob->velocity = vec_within(blob->velocity, PER_SECOND(2))
                             ? (Vec){0, 0}
                             : vec_scale(blob->velocity, SPILL_KEEPS);
    if (moved.broken > 0)
        effects_burst(&game->effects, cell_centre(moved.cell), 2, LEAF);
    if (moved.blocked && is_seated)
        effects_contact(&game->effects, moved.cell);
    if (moved.blocked && !is_seated)
        wander(game, blob);
}

/* The reds that are near the leader turn toward it. */
static void hunt_leader(Blobs *game)
{
    const int leader = ranking_leader(game);
    for (int i = first_loose(game); i < game->count && leader >= 0; i++) {
        Blob *red = &game->blobs[i];
        const Vec way = vec_subtract(game->blobs[leader].circle.at, red->circle.at);
        if (red->hue == HUE_RED && !is_food_to(game, leader, red) &&
            vec_within(way, game->blobs[leader].circle.radius + HUNTING_REACH))
            red->velocity = vec_resize(way, PER_SECOND(game->keys[KEY_RED_SPEED]) *
                                                HUNTING_SPEED_PERCENT / 100);
    }
}

void motion_tick(Blobs *game)
{
    for (int seat = 0; seat < game->seats; seat++)
        if (game->blobs[seat].mass > 0)
            steer(game, seat);

    /* Blobs without a seat change direction on different ticks, and all at the first tick; a red in
     * a game holds its course for longer. */
    const int period = WANDER_TURN_TICKS * (game->toy ? 1 : 4);
    for (int i = first_loose(game) + int_wrap(-game->ticks, period); i < game->count; i += period)
        wander(game, &game->blobs[i]);
    if (game->ticks == 1)
        for (int i = first_loose(game); i < game->count; i++)
            wander(game, &game->blobs[i]);

    if (!game->toy && game->ticks % HUNTING_TURN_TICKS == 0)
        hunt_leader(game);

    for (int i = 0; i < game->count; i++) {
        Blob *blob = &game->blobs[i];
        blob->safe_ticks = (uint8_t)int_max(0, blob->safe_ticks - 1);
        if (blob->mass > 0 && (blob->velocity.x != 0 || blob->velocity.y != 0))
            move_blob(game, blob, i < first_loose(game));
    }
}
