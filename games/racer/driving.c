/* The physics of one car. Both ways of steering work the same wheel and the same pedals. */
#include "changes.h"

#include <stdlib.h>

/* Each is the ticks that it would take to gain or lose top speed. */
enum {
    THROTTLE_TICKS = 60,
    BRAKE_TICKS = 48,
    COAST_TICKS = 120,
    ROUGH_TICKS = 24,
    BOOST_TICKS = 10,
    NITRO_TICKS = 12,
};

/* Percentages: of top speed, of a slide taken away in a tick, and of the pedals' effect. */
enum {
    BOOST_PERCENT = 155,
    NITRO_PERCENT = 155,
    KICK_PERCENT = 128,
    SLIPSTREAM_PERCENT = 106,
    SCRAPE_PERCENT = 62
};
enum { OIL_GRIP_PERCENT = 2, ICE_GRIP_PERCENT = 2, ICE_PEDAL_PERCENT = 50 };

/* Up to this speed the wheel has its full effect. */
#define FULL_LOCK_SPEED PER_SECOND(18)

enum { LEAST_TURN_PER_TICK = 4, SLOT_CAR_TURN_PER_TICK = 24, SLOT_CAR_GRIP_PERCENT = 70 };

/* How far the nose is from the direction that the arrows name. */
static Angle pointing_error(const Car *car, Input input)
{
    if (input.x == 0 && input.y == 0)
        return 0;
    return angle_between(car->heading, vec_angle(input_direction(input)));
}

/* The turning circle grows steeply with speed, which is why a hairpin needs the brake. */
static Angle stock_turn_rate(Fixed speed)
{
    const int64_t lock = FULL_LOCK_SPEED;
    if (speed <= lock)
        return TURN_PER_TICK;
    return int_max(LEAST_TURN_PER_TICK, (int)divide_rounded(TURN_PER_TICK * lock * lock * lock,
                                                            (int64_t)speed * speed * speed));
}

/* Past top speed the wheel gets no weaker. */
Angle car_turn_rate(const Car *car, Fixed speed)
{
    const int percent = 100 + car->tuning;
    const Angle rate = has_pick(car->picks, PICK_SLOT_CAR)
                           ? SLOT_CAR_TURN_PER_TICK
                           : stock_turn_rate(int_min(speed, car->top_speed) * 100 / percent);
    return rate * percent / 100;
}

/* The brake gives the wheel its full effect at once, and for the bend that follows. So does ice,
 * where the car does not follow. */
Angle car_steer(const Racer *game, const Car *car, Input input)
{
    const bool is_on_ice = ground_under(game, car->at) == GROUND_ICE;
    const Angle rate = car_turn_rate(
        car, is_on_ice || is_braking(input) || car->bend_ticks > 0 ? 0 : vec_length(car->velocity));

    /* Rolling back from a knock is not reversing, and must not swap left and right. */
    const bool reversing = forward_speed(car) < 0 && input.y >= 0 &&
                           !(input.y == 0 && vec_within(car->velocity, PER_SECOND(1)));
    const Angle turn = input.wheel ? input.x * (reversing ? -rate : rate)
                                   : int_clamp(pointing_error(car, input), -rate, rate);
    return int_wrap(car->heading + turn, DEGREES(360));
}

/* 1 for the throttle, -1 for the brake and then reverse, 0 for neither. */
static int pedal_of(const Car *car, Input input)
{
    if (input.act)
        return -1;
    if (input.wheel)
        return -input.y;
    if (input.x == 0 && input.y == 0)
        return 0;

    /* Told to go back the way it came, a car slows down to turn on the spot. */
    const Angle error = abs(pointing_error(car, input));
    if (error > DEGREES(155))
        return forward_speed(car) > car->top_speed / 4 ? -1 : 0;
    return error < DEGREES(50) ? 1 : 0;
}

static Fixed next_speed(const Racer *game, const Car *car, int pedal, Ground ground)
{
    const Fixed speed = forward_speed(car);
    const Fixed top = car->top_speed;
    const Fixed force = ground == GROUND_ICE ? top * ICE_PEDAL_PERCENT / 100 : top;
    const Fixed limit = car->is_in_slipstream ? top * SLIPSTREAM_PERCENT / 100 : top;
    if (car->stalled_ticks > 0 && pedal >= 0)
        return fixed_approach(speed, 0, top / COAST_TICKS);
    if (is_scraping(game, car) && !has_pick(car->picks, PICK_KNOBBLES) &&
        speed > top * SCRAPE_PERCENT / 100)
        return fixed_approach(speed, 0, top / ROUGH_TICKS);
    if (ground == GROUND_BOOST && pedal >= 0)
        return fixed_approach(speed, top * BOOST_PERCENT / 100, top / BOOST_TICKS);
    if ((car->nitro_ticks > 0 || car->pad_ticks > 0 || car->towed_by != NO_CAR) && pedal >= 0)
        return fixed_approach(speed, top * NITRO_PERCENT / 100, top / NITRO_TICKS);
    if (ground == GROUND_ROUGH && abs(speed) > top / 2)
        return fixed_approach(speed, 0, top / ROUGH_TICKS);
    if (car->kick_ticks > 0 && pedal >= 0)
        return fixed_approach(speed, top * KICK_PERCENT / 100, top / NITRO_TICKS);
    if (pedal < 0)
        return fixed_approach(speed, -top / 2, force / (speed > 0 ? BRAKE_TICKS : THROTTLE_TICKS));
    if (pedal > 0 && speed <= limit)
        return fixed_approach(speed, limit, force / (speed < 0 ? BRAKE_TICKS : THROTTLE_TICKS));
    return fixed_approach(speed, 0, top / COAST_TICKS);
}

static int grip_on(const Racer *game, const Car *car, Ground ground)
{
    if (has_pick(car->picks, PICK_SLOT_CAR) && !is_scraping(game, car))
        return SLOT_CAR_GRIP_PERCENT;
    if (ground == GROUND_OIL || is_scraping(game, car))
        return OIL_GRIP_PERCENT;
    if (ground == GROUND_ICE)
        return ICE_GRIP_PERCENT;
    return game->keys[KEY_GRIP];
}

static Ground ground_as_felt(const Racer *game, const Car *car)
{
    const Ground ground = ground_under(game, car->at);
    const bool is_loose = ground == GROUND_ROUGH || ground == GROUND_ICE || ground == GROUND_OIL;
    return is_loose && has_pick(car->picks, PICK_KNOBBLES) ? GROUND_BOOST : ground;
}

/* The tyres take only a part of the sideways speed away each tick. The rest is the drift. A car on
 * a wall has no grip, or one that points into a slanted wall would stand still against it. */
void car_accelerate(const Racer *game, Car *car, Input input)
{
    const Ground ground = ground_as_felt(game, car);
    const Vec forward = vec_from_angle(car->heading);
    const Vec right = vec_across(forward);
    const int grip = grip_on(game, car, ground);
    const Fixed speed = next_speed(game, car, pedal_of(car, input), ground);
    const Fixed slip = vec_along(car->velocity, right) * (100 - grip) / 100;
    car->velocity = vec_add(vec_scale(forward, speed), vec_scale(right, slip));

    const Fixed limit = car->top_speed * BOOST_PERCENT / 100;
    if (!vec_within(car->velocity, limit))
        car->velocity = vec_resize(car->velocity, limit);
}
