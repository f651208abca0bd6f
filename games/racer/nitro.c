/* Nitro: earning it in a slipstream or from a pickup, and burning it. */
#include "changes.h"

#include <stdlib.h>

#define SLIPSTREAM_LENGTH FIXED(18)
#define SLIPSTREAM_HALF_WIDTH FIXED(3)
#define PICKUP_REACH FIXED(3)

enum {
    BURST_TICKS = 70,
    BLINK_REST_TICKS = 20,

    SLIPSTREAM_CHARGE = NITRO_SHOT / 120, /* in a tick */
    PICKUP_RETURN_TICKS = SECONDS(9),
};

static bool is_close_behind(const Racer *game, const Car *car, const Car *other)
{
    const Vec forward = vec_from_angle(car->heading);
    const Vec apart = vec_subtract(other->at, car->at);
    const Fixed ahead = vec_along(apart, forward);
    return other != car && is_on_road(game, other) && ahead > 0 && ahead < SLIPSTREAM_LENGTH &&
           abs(vec_along(apart, vec_across(forward))) < SLIPSTREAM_HALF_WIDTH &&
           vec_along(other->velocity, forward) > game->top_speed * 2 / 5 &&
           vec_along(car->velocity, forward) > game->top_speed * 2 / 5;
}

static void earn_nitro(Racer *game, Car *car, int amount)
{
    const int shots = car->nitro / NITRO_SHOT;
    nitro_add(car, amount);
    if (car->nitro / NITRO_SHOT > shots && is_players_car(game, car))
        effects_label(&game->effects, behind_car(car), CYAN, "+NITRO");
}

static void follow_slipstream(Racer *game, Car *car)
{
    car->is_in_slipstream = false;
    if (game->is_time_trial)
        return;
    for (int i = 0; i < game->car_count; i++)
        if (is_close_behind(game, car, &game->cars[i]))
            car->is_in_slipstream = true;
    if (!car->is_in_slipstream)
        return;
    earn_nitro(game, car, SLIPSTREAM_CHARGE);
    const Vec aside =
        vec_times(vec_across(vec_from_angle(car->heading)), game->ticks % 12 ? 2 : -2);
    if (game->ticks % 6 == 0 && is_players_car(game, car))
        effects_mark(&game->effects, vec_add(car->at, aside), "~-", 12, CYAN);
}

/* A car with a full tank leaves a pickup where it is. */
static void take_pickups(Racer *game, Car *car)
{
    for (int i = 0; i < game->track.pickup_count; i++)
        if (game->pickup_waits[i] == 0 && car->nitro < NITRO_SHOT * NITRO_SHOT_LIMIT &&
            vec_within(vec_subtract(game->track.pickups[i], car->at), PICKUP_REACH)) {
            game->pickup_waits[i] = PICKUP_RETURN_TICKS;
            earn_nitro(game, car, NITRO_SHOT);
            effects_burst(&game->effects, game->track.pickups[i], 5, CYAN);
        }
}

/* A burst waits while the car brakes. */
void nitro_tick(Racer *game, Car *car, Input input)
{
    if (!is_braking(input))
        count_down(&car->nitro_ticks);
    follow_slipstream(game, car);
    take_pickups(game, car);
    const bool is_rocket_full = has_pick(car->picks, PICK_ROCKET) &&
                                car->nitro == NITRO_SHOT_LIMIT * NITRO_SHOT &&
                                bend_faces_open_road(game, car);
    if (!(input.second || is_rocket_full) || car->nitro_ticks > 0 || car->nitro < NITRO_SHOT ||
        car->stalled_ticks > 0 || car->finished_at > 0)
        return;
    car->nitro -= NITRO_SHOT;
    car->nitro_ticks = has_pick(car->picks, PICK_BLINK) && !has_pick(car->picks, PICK_ROCKET)
                           ? BLINK_REST_TICKS
                           : BURST_TICKS;
    if (has_pick(car->picks, PICK_BLINK))
        gadgets_blink(game, car);
    gadgets_backfire(game, car);
    car->nitros_fired++;
}
