#include "stops.h"
#include "space.h"

#include <arcade/memory.h>
#include <stdlib.h>

#define SIGHT_RANGE FIXED(160)

enum { CUT_STEP = DEGREES(5), CUTS_A_SIDE = 16, HIDDEN_CUT = 5 };

static void add_stop(Stops *stops, Stop stop)
{
    stops->items = reserve(stops->items, &stops->capacity, stops->count + 1, sizeof stop);
    stops->items[stops->count++] = stop;
}

/* `offset` is from the cue ball to the body. */
static Stop stop_on(const Roll *roll, int body, Vec offset, int cut)
{
    const Fixed reach = roll->bodies[body].circle.radius + SHOT_BALL_RADIUS;
    const Vec toward = vec_resize(offset, FIXED_ONE);
    const Fixed aside = fixed_multiply(reach, vec_from_angle(cut * CUT_STEP).y);
    const int64_t sine = fixed_divide(aside, int_max(reach, vec_length(offset)));
    const Fixed cosine = (Fixed)square_root((int64_t)FIXED_ONE * FIXED_ONE - sine * sine);
    const Vec direction =
        vec_add(vec_scale(toward, cosine), vec_scale(vec_across(toward), (Fixed)sine));
    const Fixed distance = circle_distance_to_meet(offset, direction, reach);
    const Vec contact = vec_scale(direction, distance == NEVER_MEETS ? 0 : distance);
    return (Stop){direction, body, cut, vec_resize(vec_subtract(offset, contact), FIXED_ONE),
                  false};
}

/* Adds the stops across as much of a body as the cue ball can reach, and says whether there were
 * any. The one nearest its middle is the one to jump to. */
static bool add_stops_across(Stops *stops, const Roll *roll, int body, Vec offset, bool is_wanted)
{
    const Vec cue = roll_cue_position(roll);
    const int first = stops->count;
    for (int i = 0; i <= 2 * CUTS_A_SIDE; i++) {
        Stop stop = stop_on(roll, body, offset, i % 2 ? (i + 1) / 2 : -i / 2);
        stop.is_jump = is_wanted && stops->count == first;
        if (space_first_in_line(roll, cue, stop.direction, SIGHT_RANGE) == body)
            add_stop(stops, stop);
    }
    return stops->count > first;
}

/* Says whether any of the wanted balls can be reached in a straight line. */
static bool add_ball_stops(Stops *stops, const Roll *roll, Vec cue, BallSet wanted)
{
    bool sees_any = false;
    for (int body = 0; body < roll->count; body++) {
        if (!is_target(roll->balls[body].kind))
            continue;
        const Vec at = roll->bodies[body].circle.at;
        const Vec ways[] = {vec_subtract(at, cue),
                            wrapped_offset(cue, at, table_wrap(roll->table))};
        const int way_count = ways[0].x == ways[1].x && ways[0].y == ways[1].y ? 1 : 2;
        const bool is_wanted = ball_set_has(wanted, body);
        for (int way = 0; way < way_count; way++)
            if (add_stops_across(stops, roll, body, ways[way], is_wanted) && is_wanted)
                sees_any = true;
    }
    return sees_any;
}

/* With every wanted ball out of sight, the jump key points at each through what hides it. */
static void add_blind_jumps(Stops *stops, const Roll *roll, Vec cue, BallSet wanted)
{
    for (int body = 0; body < roll->count; body++) {
        const Vec offset = vec_subtract(roll->bodies[body].circle.at, cue);
        if (ball_set_has(wanted, body) && !vec_within(offset, 0))
            add_stop(stops, (Stop){vec_resize(offset, FIXED_ONE), NO_BALL, .is_jump = true});
    }
}

/* A number that grows with the angle, and is far finer than an Angle. */
static int64_t bearing_of(Vec direction)
{
    const int64_t quarter = (int64_t)1 << 30;
    const int64_t rise = direction.y * quarter / int_max(1, abs(direction.x) + abs(direction.y));
    if (direction.x < 0)
        return 2 * quarter - rise;
    return direction.y >= 0 ? rise : 4 * quarter + rise;
}

/* Stops that compare equal are alike, so the order does not depend on the C library. */
static int compare_stops(const void *left, const void *right)
{
    const Stop *a = left;
    const Stop *b = right;
    const int64_t differences[] = {bearing_of(a->direction) - bearing_of(b->direction),
                                   a->body - b->body,
                                   a->cut - b->cut,
                                   (int)a->is_jump - (int)b->is_jump,
                                   a->direction.x - b->direction.x,
                                   a->direction.y - b->direction.y};
    for (int i = 0; i < LENGTH(differences); i++)
        if (differences[i] != 0)
            return int_sign(differences[i]);
    return 0;
}

/* The jump key passes over balls that are mostly hidden, unless all of them are. */
static void skip_hidden_balls(Stops *stops)
{
    bool has_clear_ball = false;
    for (const Stop *stop = stops->items; stop < stops->items + stops->count; stop++)
        has_clear_ball = has_clear_ball || (stop->is_jump && abs(stop->cut) <= HIDDEN_CUT);
    for (Stop *stop = stops->items; stop < stops->items + stops->count && has_clear_ball; stop++)
        stop->is_jump = stop->is_jump && abs(stop->cut) <= HIDDEN_CUT;
}

static int find_nearest_jump(const Stops *stops, const Roll *roll, Vec cue)
{
    int nearest = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < stops->count; i++) {
        const Stop *stop = &stops->items[i];
        const Vec offset = stop->body == NO_BALL
                               ? (Vec){0, 0}
                               : vec_subtract(roll->bodies[stop->body].circle.at, cue);
        if (stop->is_jump && vec_dot(offset, offset) < least) {
            least = vec_dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

void stops_lay(Stops *stops, const Roll *roll, BallSet wanted)
{
    const Vec cue = roll_cue_position(roll);
    stops->count = 0;
    if (!add_ball_stops(stops, roll, cue, wanted))
        add_blind_jumps(stops, roll, cue, wanted);
    for (Angle angle = 0; angle < DEGREES(360); angle += DEGREES(1)) {
        const Vec direction = vec_from_angle(angle);
        const int body = space_first_in_line(roll, cue, direction, SIGHT_RANGE);
        if (body == NO_BALL || !is_target(roll->balls[body].kind))
            add_stop(stops, (Stop){direction, .body = NO_BALL});
    }
    qsort(stops->items, (size_t)stops->count, sizeof *stops->items, compare_stops);
    skip_hidden_balls(stops);
    stops->nearest = find_nearest_jump(stops, roll, cue);
}

/* From anywhere on a ball the jump key goes to another ball, if there is one. */
int stops_next_jump(const Stops *stops, int stop)
{
    const int body = stops->items[stop].body;
    int next = stop;
    for (int i = stops->count; i > 0; i--) {
        const int index = (stop + i) % stops->count;
        const Stop *other = &stops->items[index];
        const bool is_just_ahead = body != NO_BALL && other->body == body && i <= CUTS_A_SIDE;
        if (other->is_jump && (!is_just_ahead || next == stop))
            next = index;
    }
    return next;
}

int stops_between(const Stops *stops, int from, int to)
{
    return int_wrap(to - from + stops->count / 2, stops->count) - stops->count / 2;
}

int stops_count_taps(const Stops *stops, int from, int to)
{
    int least = abs(stops_between(stops, from, to));
    for (int jumps = 1; jumps < least && jumps <= DRAWN_BALL_LIMIT; jumps++) {
        from = stops_next_jump(stops, from);
        least = int_min(least, jumps + abs(stops_between(stops, from, to)));
    }
    return least;
}
