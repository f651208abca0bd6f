/* The driver of every computer car. It chases a point ahead on the track's line, brakes for the
 * bend beyond that, steers round cars in its way, and backs out when it gets nowhere. */
#include "racer.h"

#include <arcade/sweep.h>
#include <stdlib.h>

enum { STUCK_TICKS = 70, BACKING_TICKS = 25, OVERTAKE_REACH = 11, OVERTAKE_WIDTH = 4 };

/* Where the car will be once the inputs under way have arrived, if it hits nothing. */
static Car foresee(const Racer *game, const Seat *seat)
{
    Car car = game->cars[seat->index];
    for (int i = int_max(0, -game->ticks); i < seat->pending_count; i++) {
        car.heading = car_steer(&car, seat->pending[i]);
        car_accelerate(game, &car, seat->pending[i]);
        const Point next = cell_of(vec_add(car.at, car.velocity));
        if (mask_get(game->track.road, next.x, next.y))
            car.at = vec_add(car.at, car.velocity);
    }
    const Vec believed = vec_add(car.at, seat->handicap.misplacement);
    if (route_distance(&game->track.line, place_of(believed)) != ROUTE_NONE)
        car.at = believed;
    return car;
}

static bool can_reach(const Racer *game, const Car *car, Vec target)
{
    return !sweep(game->track.walls, car_mask(game, car->facing),
                  car_corner(game, car->at, car->facing), car_corner(game, target, car->facing),
                  NULL);
}

/* The nearest place on the line, but not one that is across a wall. On the finish line, where there
 * are none, track_ahead knows the way on. */
static Point own_place(const Racer *game, const Car *car)
{
    const Routes *line = &game->track.line;
    const Point place = place_of(car->at);
    if (route_distance(line, place) != ROUTE_NONE)
        return place;
    Point best = place;
    int least = ROUTE_NONE;
    for (int y = -1; y <= 1; y++)
        for (int x = -2; x <= 2; x++) {
            const Point near = {place.x + x, place.y + y};
            if (route_distance(line, near) < least &&
                abs(route_distance(&game->track.to_go, near) - car->to_go) < 8 * ROUTE_UNIT) {
                least = route_distance(line, near);
                best = near;
            }
        }
    return best;
}

/* The furthest point of the line, up to `reach`, that the car could drive straight to. */
static Vec choose_target(const Racer *game, const Car *car, Point place, int reach)
{
    for (;; reach = reach * 2 / 3) {
        const Vec target = place_centre(track_ahead(&game->track, place, reach));
        if (reach <= 2 || can_reach(game, car, target))
            return target;
    }
}

/* Units to the right of the line: its own lane, or a way past the car ahead. */
static int choose_lane(const Racer *game, const Car *car, int seat, Vec course)
{
    for (int i = 0; i < game->car_count; i++) {
        const Car *other = &game->cars[i];
        const Vec apart = vec_subtract(other->at, car->at);
        const Fixed ahead = vec_along(apart, course);
        const Fixed aside = vec_along(apart, vec_across(course));
        const bool in_the_way = i != seat && is_on_road(game, other) && ahead > 0 &&
                                ahead < FIXED(OVERTAKE_REACH) &&
                                abs(aside) < FIXED(OVERTAKE_WIDTH - 1);
        if (in_the_way &&
            (!driver_of(game, seat)->barges || vec_within(other->velocity, game->top_speed / 3)))
            return fixed_floor(aside) + (aside > 0 ? -OVERTAKE_WIDTH : OVERTAKE_WIDTH + 1);
    }
    return driver_of(game, seat)->lane;
}

static Vec shift_target(const Racer *game, const Car *car, int seat, Vec target)
{
    const Vec course = vec_resize(vec_subtract(target, car->at), FIXED_ONE);
    const int lane = choose_lane(game, car, seat, course);
    for (int side = 1; side >= -1 && lane != 0; side -= 2) {
        const Vec shifted = vec_add(target, vec_times(vec_across(course), lane * side));
        if (route_distance(&game->track.line, place_of(shifted)) != ROUTE_NONE &&
            can_reach(game, car, shifted))
            return shifted;
    }
    return target;
}

/* The sharper the bend between here and beyond the target, the slower. */
static Fixed safe_speed(const Racer *game, const Car *car, int seat, Vec target, Vec beyond)
{
    const Angle course = vec_angle(vec_subtract(target, car->at));
    const Angle then = vec_within(vec_subtract(beyond, target), FIXED(2))
                           ? course
                           : vec_angle(vec_subtract(beyond, target));
    const int bend =
        (abs(angle_between(car->heading, course)) + abs(angle_between(course, then))) / DEGREES(1);
    const int slippery = 100 + 10 * int_max(0, 14 - game->keys[KEY_GRIP]);
    const int lift = int_max(0, bend - 40) * driver_of(game, seat)->caution * slippery / 10000;
    const int percent = int_clamp(100 - lift, 30, car->pace);
    return percent >= 100 ? 2 * game->top_speed : game->top_speed * percent / 100;
}

static Input work_wheel(const Car *car, Angle course, Fixed wanted, bool by_presses)
{
    const Angle error = angle_between(car->heading, course);
    const Angle slack = by_presses ? TURN_PER_TICK * WHEEL_PULSE_TICKS / 2 : TURN_PER_TICK / 2;
    const Fixed speed = vec_along(car->velocity, vec_from_angle(car->heading));
    Input input = {.x = abs(error) > slack ? int_sign(error) : 0, .y = -1, .wheel = true};
    if (by_presses)
        return input; /* five presses a second leave none for the pedals */
    if (speed > wanted || (abs(error) > DEGREES(70) && speed >= 0))
        input.y = speed > wanted * 5 / 4;
    return input;
}

static Input point_the_way(const Seat *seat, const Car *car, Angle course, Fixed wanted,
                           bool by_presses)
{
    Input input = seat_input_toward(seat, course);
    const Input last = by_presses ? seat->pending[seat->pending_count - 1] : (Input){0};
    if (seat->handicap.four_ways && (last.x != 0 || last.y != 0) &&
        abs(angle_between(vec_angle(input_direction(last)), course)) < DEGREES(55))
        input = last; /* on a diagonal it would spend all its presses on changing its mind */
    input.act =
        !by_presses && vec_along(car->velocity, vec_from_angle(car->heading)) > wanted * 9 / 8;
    return input;
}

Input racer_bot(const void *state, const Seat *seat)
{
    const Racer *game = state;
    const bool by_presses = seat->pending_count > 0;
    const Car car = foresee(game, seat);
    const Point place = own_place(game, &car);
    const int reach = 5 + fixed_floor(vec_length(car.velocity) * (seat->handicap.four_ways ? 34
                                                                  : by_presses             ? 20
                                                                                           : 16));
    const Vec target =
        shift_target(game, &car, seat->index, choose_target(game, &car, place, reach));
    const Vec beyond = place_centre(track_ahead(&game->track, place, 2 * reach));
    const Fixed wanted = safe_speed(game, &car, seat->index, target, beyond);

    /* Aiming against the drift gets the car itself to the target, not only its nose. */
    const Vec forward = vec_from_angle(car.heading);
    const Vec drift = vec_scale(vec_across(forward), vec_along(car.velocity, vec_across(forward)));
    const Angle course = vec_angle(
        vec_subtract(vec_subtract(target, car.at), vec_times(drift, 100 / game->keys[KEY_GRIP])));

    /* Seats lose patience at different times, or two cars nose to nose would mirror each other. */
    const int patience = STUCK_TICKS + 13 * seat->index;
    const bool stuck = car.idle_ticks % (patience + BACKING_TICKS) >= patience &&
                       vec_within(car.velocity, game->top_speed / 2);
    if (stuck && !seat->handicap.no_brake)
        return (Input){.act = true, .wheel = seat->wheel};
    return seat->wheel
               ? work_wheel(&car, course, wanted, by_presses)
               : point_the_way(seat, &car, course + seat->handicap.misaim, wanted, by_presses);
}
