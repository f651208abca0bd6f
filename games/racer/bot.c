/* The driver of every computer car. It chases a point ahead on the track's line, brakes for the
 * bend beyond that, steers round cars in its way, and backs out when it gets nowhere. */
#include "changes.h"

#include <arcade/sweep.h>
#include <stdlib.h>

enum { STUCK_TICKS = 70, BACKING_TICKS = 25, OVERTAKE_REACH = 11, OVERTAKE_WIDTH = 4 };
enum { GATE_SIGHT = 36, PICKUP_SIGHT = 26, NITRO_SIGHT = 40 }; /* in units */
enum { LOOK_TICKS = 21, SLOW_HAND_LOOK_TICKS = 34, ICE_DRIFT_TICKS = 18 };
enum { KICK_BEND = DEGREES(55) };
enum {
    BEND_ALLOWANCE = 180,
    TIGHT_BEND_ALLOWANCE = 130
}; /* the road that a bend may take, in percent of the reach */

/* The car as it will be when the bot's next input arrives, and its place on the line then. */
typedef struct CarForecast {
    const Racer *game;
    const Seat *seat;
    const Driver *driver;
    Car car;
    Spot spot;
    int reach;     /* units along the line to the point that it chases */
    bool is_tight; /* a wall has cut that short */
} CarForecast;

static bool is_on_line(const Racer *game, const Car *car, Point place)
{
    return route_distance(&game->track.legs[car->leg].line, place) != ROUTE_NONE;
}

/* Where the car will be once the inputs under way have arrived, if it hits nothing. */
static Car forecast_car(const Racer *game, const Seat *seat)
{
    Car car = game->cars[seat->index];
    for (int i = int_max(0, -game->ticks); i < seat->pending_count; i++) {
        car.heading = car_steer(game, &car, seat->pending[i]);
        car_accelerate(game, &car, seat->pending[i]);
        bend_track(&car, seat->pending[i], 0);
        const Point next = cell_of(vec_add(car.at, car.velocity));
        if (mask_get(game->track.road, next.x, next.y))
            car.at = vec_add(car.at, car.velocity);
        progress_measure(&game->track, &car);
    }
    const Vec believed = vec_add(car.at, seat->handicap.misplacement);
    if (is_on_line(game, &car, place_of(believed)))
        car.at = believed;
    return car;
}

static bool meets_on_way(const CarForecast *forecast, const Mask *mask, Vec target)
{
    const Racer *game = forecast->game;
    const Car *car = &forecast->car;
    return sweep(mask, car_mask(game, car->facing), car_corner(game, car->at, car->facing),
                 car_corner(game, target, car->facing), NULL);
}

/* A straight way must also go through the checkpoint, if it is to a spot beyond that. */
static bool can_reach(const CarForecast *forecast, Spot spot)
{
    const Track *track = &forecast->game->track;
    const Mask *checkpoint = track->legs[forecast->car.leg].checkpoint;
    const Vec target = place_centre(spot.place);
    if (checkpoint && spot.leg != forecast->car.leg && !meets_on_way(forecast, checkpoint, target))
        return false;
    return !meets_on_way(forecast, track->walls, target);
}

/* The nearest place on the line, but not one that is across a wall. On the finish line, where there
 * are none, track_ahead knows the way on. */
static Point own_place(const Racer *game, const Car *car)
{
    const Routes *line = &game->track.legs[car->leg].line;
    const Point place = place_of(car->at);
    if (is_on_line(game, car, place))
        return place;
    Point best = place;
    int least = ROUTE_NONE;
    for (int y = -1; y <= 1; y++)
        for (int x = -2; x <= 2; x++) {
            const Point near = {place.x + x, place.y + y};
            if (route_distance(line, near) < least &&
                abs(track_to_go(&game->track, car->leg, near) - car->to_go) < 8 * ROUTE_UNIT) {
                least = route_distance(line, near);
                best = near;
            }
        }
    return best;
}

/* Whether a gate is near on the short way, and will be open for as long as it takes to pass. */
static bool can_make_gate(const CarForecast *forecast)
{
    const Racer *game = forecast->game;
    if (!game->track.gates || !forecast->driver->takes_risks)
        return false;
    const Fixed speed = int_max(vec_length(forecast->car.velocity), game->top_speed / 2);
    Spot spot = {forecast->spot.place, forecast->spot.leg, .avoids_gates = false};
    for (int units = 0; units < GATE_SIGHT; units += 2) {
        if (route_distance(&game->track.legs[spot.leg].long_line, spot.place) == ROUTE_NONE) {
            const int ticks = forecast->seat->pending_count + FIXED(units) / speed;
            return gates_are_open(game, ticks) && gates_are_open(game, ticks * 5 / 4 + 10);
        }
        spot = track_ahead(&game->track, spot, 2);
    }
    return false;
}

static Vec point_ahead(const CarForecast *forecast, int units)
{
    return place_centre(track_ahead(&forecast->game->track, forecast->spot, units).place);
}

/* The furthest spot of the line, up to its reach, that the car could drive straight to. A reach
 * that has to be cut by more than a third says that the road is tight, and stays cut. */
static Spot choose_target(CarForecast *forecast)
{
    for (int reach = forecast->reach;; reach = reach * 2 / 3) {
        const Spot target = track_ahead(&forecast->game->track, forecast->spot, reach);
        if (reach > 2 && !can_reach(forecast, target))
            continue;
        forecast->is_tight = reach * 3 / 2 + 2 < forecast->reach;
        forecast->reach = int_min(forecast->reach, reach * 3 / 2 + 2);
        return target;
    }
}

/* Units to the right of the line: its own lane, or a way past the car ahead. */
static int choose_lane(const CarForecast *forecast, Vec course)
{
    const Racer *game = forecast->game;
    for (int i = 0; i < game->car_count; i++) {
        const Car *other = &game->cars[i];
        const Vec apart = vec_subtract(other->at, forecast->car.at);
        const Fixed ahead = vec_along(apart, course);
        const Fixed aside = vec_along(apart, vec_across(course));
        const bool in_the_way = i != forecast->seat->index && is_on_road(game, other) &&
                                ahead > 0 && ahead < FIXED(OVERTAKE_REACH) &&
                                abs(aside) < FIXED(OVERTAKE_WIDTH - 1);
        if (in_the_way &&
            (!forecast->driver->barges || vec_within(other->velocity, game->top_speed / 3)))
            return fixed_floor(aside) + (aside > 0 ? -OVERTAKE_WIDTH : OVERTAKE_WIDTH + 1);
    }
    return forecast->driver->lane;
}

static Vec shift_target(const CarForecast *forecast, Spot spot)
{
    const Vec target = place_centre(spot.place);
    const Vec course = vec_resize(vec_subtract(target, forecast->car.at), FIXED_ONE);
    const int lane = choose_lane(forecast, course);
    for (int side = 1; side >= -1 && lane != 0; side -= 2) {
        const Vec shifted = vec_add(target, vec_times(vec_across(course), lane * side));
        spot.place = place_of(shifted);
        if (is_on_line(forecast->game, &forecast->car, spot.place) && can_reach(forecast, spot))
            return shifted;
    }
    return target;
}

/* A pickup that lies ahead, and not far off the way to the target, is the target instead. */
static Vec divert_to_pickup(const CarForecast *forecast, Vec target)
{
    const Racer *game = forecast->game;
    const Car *car = &forecast->car;
    if (!forecast->driver->takes_risks || forecast->seat->handicap.no_second ||
        car->nitro > NITRO_SHOT * (NITRO_SHOT_LIMIT - 1))
        return target;
    const Angle course = vec_angle(vec_subtract(target, car->at));
    for (int i = 0; i < game->track.pickup_count; i++) {
        const Vec pickup = game->track.pickups[i];
        const Vec way = vec_subtract(pickup, car->at);
        if (game->pickup_waits[i] == 0 && vec_within(way, FIXED(PICKUP_SIGHT)) &&
            !vec_within(way, FIXED(5)) &&
            abs(angle_between(course, vec_angle(way))) < DEGREES(30) &&
            !meets_on_way(forecast, game->track.walls, pickup))
            return pickup;
    }
    return target;
}

/* All the turning that it takes to go through two points. */
static Angle bend_through(const Car *car, Vec target, Vec beyond)
{
    const Angle course = vec_angle(vec_subtract(target, car->at));
    const Vec onward = vec_subtract(beyond, target);
    const Angle then = vec_within(onward, FIXED(2)) ? course : vec_angle(onward);
    return abs(angle_between(car->heading, course)) + abs(angle_between(course, then));
}

/* The highest speed at which the wheel can make the bend in the road that there is for it. */
static Fixed safe_speed(const CarForecast *forecast, Vec target)
{
    const Racer *game = forecast->game;
    const Car *car = &forecast->car;
    const Vec beyond = point_ahead(forecast, 2 * forecast->reach);
    const bool meets_ice = ground_under(game, target) == GROUND_ICE;
    const int slippery = meets_ice ? 130 : 100 + 5 * int_max(0, 14 - game->keys[KEY_GRIP]);
    const int64_t bend =
        (int64_t)bend_through(car, target, beyond) * forecast->driver->caution * slippery / 10000;
    const int allowance = forecast->is_tight ? TIGHT_BEND_ALLOWANCE : BEND_ALLOWANCE;
    int percent = car->pace < 100 && car->nitro_ticks == 0 ? car->pace : 160;
    for (; percent > 35; percent -= 3) {
        const Fixed speed = car->top_speed * percent / 100;
        if (bend * speed * 100 <=
            (int64_t)car_turn_rate(car, speed) * FIXED(forecast->reach) * allowance)
            break;
    }
    return car->top_speed * percent / 100;
}

/* Nitro is for straights, unless it is a leap. */
static bool wants_nitro(const CarForecast *forecast)
{
    const Car *car = &forecast->car;
    const bool is_rival = forecast->seat->index >= forecast->game->player_count;
    if (car->nitro < NITRO_SHOT || car->nitro_ticks > 0 || forecast->seat->handicap.no_second ||
        (is_rival && (!forecast->driver->saves_nitro || car->nitros_fired > 0 ||
                      car->laps_done < int_max(1, forecast->game->laps - 1))) ||
        forecast->game->ticks < 0)
        return false;
    if (has_pick(car->picks, PICK_BLINK))
        return true;
    const int sight = NITRO_SIGHT * forecast->game->keys[KEY_TOP_SPEED] / 25;
    const Vec far = point_ahead(forecast, sight);
    return !vec_within(vec_subtract(far, car->at), FIXED(sight * 2 / 3)) &&
           bend_through(car, point_ahead(forecast, sight / 2), far) < DEGREES(35);
}

/* A player's bot brakes for any bend that is sharp enough to give a kick, if there is room to use
 * one. */
static bool wants_kick(const CarForecast *forecast, Vec target)
{
    const Car *car = &forecast->car;
    const Seat *seat = forecast->seat;
    const bool is_near_flag =
        !forecast->game->track.is_circuit && car->to_go < NITRO_SIGHT * ROUTE_UNIT;
    if (seat->index >= forecast->game->player_count || seat->handicap.no_brake ||
        has_pick(car->picks, PICK_DRIFTER) || car->bend_ticks > 0 ||
        forward_speed(car) < car->top_speed * 4 / 5 ||
        (forecast->is_tight && seat->pending_count == 0) || is_near_flag)
        return false;
    for (int i = 0; i < seat->pending_count; i++)
        if (is_braking(seat->pending[i]))
            return false;
    return bend_through(car, target, point_ahead(forecast, 2 * forecast->reach)) > KICK_BEND;
}

static Input drive_by_wheel(const CarForecast *forecast, Angle course, Fixed wanted)
{
    const Car *car = &forecast->car;
    const bool by_presses = forecast->seat->pending_count > 0;
    const Angle error = angle_between(car->heading, course);
    const Angle slack = by_presses ? TURN_PER_TICK * WHEEL_PULSE_TICKS / 3 : TURN_PER_TICK / 2;
    const Fixed speed = forward_speed(car);
    Input input = {.x = abs(error) > slack ? int_sign(error) : 0, .y = -1, .wheel = true};
    /* A slow hand makes some five presses a second, and needs them all to steer. */
    if (by_presses || forecast->seat->handicap.no_brake)
        return input;
    if (speed > wanted || (abs(error) > DEGREES(70) && speed >= 0))
        input.y = speed > wanted * 9 / 8 ? 1 : 0;
    return input;
}

static Input drive_by_pointing(const CarForecast *forecast, Angle course, Fixed wanted)
{
    const Seat *seat = forecast->seat;
    const Car *car = &forecast->car;
    const Input last =
        seat->pending_count > 0 ? seat->pending[seat->pending_count - 1] : (Input){0};
    /* A bot with no delay steers between two directions by naming each in turn. */
    const Angle error = angle_between(car->heading, course);
    const bool leans = seat->pending_count == 0 && abs(error) < DEGREES(60);
    const Angle lean = leans ? int_clamp(4 * error, -DEGREES(22), DEGREES(22)) : 0;
    Input input = seat_input_toward(seat, course + lean);

    /* On a diagonal a bot with four ways would otherwise spend all its presses on changing its
     * mind. */
    if (seat->handicap.four_ways && (last.x != 0 || last.y != 0) &&
        abs(angle_between(vec_angle(input_direction(last)), course)) < DEGREES(55))
        input = (Input){.x = last.x, .y = last.y};

    /* A tap of the brake takes so much speed off that a slow hand keeps it for the kick. */
    input.act = !seat->handicap.no_brake && seat->pending_count == 0 &&
                forward_speed(car) > wanted * 17 / 16;
    return input;
}

/* Aiming against the drift gets the car itself to the target, not only its nose. */
static Angle course_to(const CarForecast *forecast, Vec target)
{
    const Car *car = &forecast->car;
    const Vec aside = vec_across(vec_from_angle(car->heading));
    const Vec drift = vec_scale(aside, vec_along(car->velocity, aside));
    const bool is_on_ice = ground_under(forecast->game, car->at) == GROUND_ICE;
    const int ticks = is_on_ice ? ICE_DRIFT_TICKS : 100 / forecast->game->keys[KEY_GRIP];
    return vec_angle(vec_subtract(vec_subtract(target, car->at), vec_times(drift, ticks)));
}

/* Seats lose patience at different times, or two cars nose to nose would mirror each other. */
static bool is_stuck(const CarForecast *forecast)
{
    const int patience = STUCK_TICKS + 13 * forecast->seat->index;
    return forecast->car.idle_ticks % (patience + BACKING_TICKS) >= patience &&
           vec_within(forecast->car.velocity, forecast->game->top_speed / 2);
}

Input racer_bot(const void *state, const Seat *seat)
{
    const Racer *game = state;
    CarForecast forecast = {game, seat, driver_of(game, seat->index),
                            .car = forecast_car(game, seat)};
    const int ticks_ahead = seat->pending_count > 0 ? SLOW_HAND_LOOK_TICKS : LOOK_TICKS;
    forecast.reach = 5 + fixed_floor(vec_length(forecast.car.velocity) * ticks_ahead);
    forecast.spot = (Spot){own_place(game, &forecast.car), .leg = forecast.car.leg};
    forecast.spot.avoids_gates = !can_make_gate(&forecast);
    /* A slow hand that points does better to turn away from the wall than to back off it. */
    if (is_stuck(&forecast) && !seat->handicap.no_brake &&
        (seat->wheel || seat->pending_count == 0))
        return (Input){.act = true, .wheel = seat->wheel};

    const Spot spot = choose_target(&forecast);
    const Vec target = divert_to_pickup(&forecast, shift_target(&forecast, spot));
    const Fixed wanted = safe_speed(&forecast, target);
    const Angle course = course_to(&forecast, target) + seat->handicap.misaim;
    Input input = seat->wheel ? drive_by_wheel(&forecast, course, wanted)
                              : drive_by_pointing(&forecast, course, wanted);
    if (wants_kick(&forecast, target))
        input.act = true;
    input.second = wants_nitro(&forecast);
    return input;
}
