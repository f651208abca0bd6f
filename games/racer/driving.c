/* The physics of one car. Both ways of steering work the same wheel and the same pedals. */
#include "racer.h"

#include <stdlib.h>

/* Each is the ticks that it would take to gain or lose top speed. */
enum {
    THROTTLE_TICKS = 60,
    BRAKE_TICKS = 30,
    COAST_TICKS = 120,
    ROUGH_TICKS = 24,
    BOOST_TICKS = 10
};

enum { BOOST_PERCENT = 155, OIL_GRIP_PERCENT = 2 };

static Fixed forward_speed(const Car *car)
{
    return vec_along(car->velocity, vec_from_angle(car->heading));
}

/* How far the nose is from the direction that the arrows name. */
static Angle pointing_error(const Car *car, Input input)
{
    if (input.x == 0 && input.y == 0)
        return 0;
    return angle_between(car->heading, vec_angle(input_direction(input)));
}

Angle car_steer(const Car *car, Input input)
{
    /* Rolling back from a knock is not reversing, and must not swap left and right. */
    const bool reversing = forward_speed(car) < 0 && input.y >= 0 &&
                           !(input.y == 0 && vec_within(car->velocity, PER_SECOND(1)));
    const Angle turn = input.wheel
                           ? input.x * (reversing ? -TURN_PER_TICK : TURN_PER_TICK)
                           : int_clamp(pointing_error(car, input), -TURN_PER_TICK, TURN_PER_TICK);
    return int_wrap(car->heading + turn, DEGREES(360));
}

/* 1 for the throttle, -1 for the brake and then reverse, 0 for neither. */
static int pedal(const Racer *game, const Car *car, Input input)
{
    if (input.act)
        return -1;
    if (input.wheel)
        return -input.y;
    if (input.x == 0 && input.y == 0)
        return 0;

    /* Told to go back the way it came, a car slows down to turn on the spot. */
    const Angle error = abs(pointing_error(car, input));
    if (error > DEGREES(100))
        return forward_speed(car) > game->top_speed / 4 ? -1 : 0;
    return error < DEGREES(50);
}

static Fixed next_speed(const Racer *game, Fixed speed, int pedal, Ground ground)
{
    const Fixed top = game->top_speed;
    if (ground == GROUND_BOOST && pedal >= 0)
        return fixed_approach(speed, top * BOOST_PERCENT / 100, top / BOOST_TICKS);
    if (ground == GROUND_ROUGH && abs(speed) > top / 2)
        return fixed_approach(speed, 0, top / ROUGH_TICKS);
    if (pedal < 0)
        return fixed_approach(speed, -top / 2, top / (speed > 0 ? BRAKE_TICKS : THROTTLE_TICKS));
    if (pedal > 0 && speed <= top)
        return fixed_approach(speed, top, top / (speed < 0 ? BRAKE_TICKS : THROTTLE_TICKS));
    return fixed_approach(speed, 0, top / COAST_TICKS);
}

/* The tyres take only a part of the sideways speed away each tick. The rest is the drift. A car on
 * a wall has no grip, or one that points into a slanted wall would stand still against it. */
void car_accelerate(const Racer *game, Car *car, Input input)
{
    const Ground ground = ground_at(&game->track.terrain, cell_of(car->at));
    const Vec forward = vec_from_angle(car->heading);
    const Vec right = vec_across(forward);
    const int grip =
        ground == GROUND_OIL || is_scraping(game, car) ? OIL_GRIP_PERCENT : game->keys[KEY_GRIP];
    const Fixed speed =
        next_speed(game, vec_along(car->velocity, forward), pedal(game, car, input), ground);
    const Fixed slip = vec_along(car->velocity, right) * (100 - grip) / 100;
    car->velocity = vec_add(vec_scale(forward, speed), vec_scale(right, slip));

    const Fixed limit = game->top_speed * BOOST_PERCENT / 100;
    if (!vec_within(car->velocity, limit))
        car->velocity = vec_resize(car->velocity, limit);
}
