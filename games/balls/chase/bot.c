/* A bot that gets behind the ball which it can best knock toward a hole, and then drives through
 * it. On the way it keeps clear of holes, walls and other balls. */
#include "changes.h"

#include <stdlib.h>

#define APPROACH_SPEED PER_SECOND(28)
#define RUN_UP FIXED(10)

enum { LINED_UP = DEGREES(28), PATIENCE_TICKS = SECONDS(6), NO_TARGET = -1 };

typedef struct CueForecast {
    const Chase *game;
    int seat;
    Body cue; /* once the inputs under way have arrived */
    int lag;
} CueForecast;

static Vec offset_to(const CueForecast *forecast, const Body *body, int ticks)
{
    const Vec size = cell_centre(forecast->game->arena.size);
    const int time = forecast->lag + ticks;
    const Vec mean_velocity = vec_add(
        body->velocity, vec_times(forecast->game->arena.gravity, body_moves(body) ? time / 2 : 0));
    Vec at = vec_add(body->circle.at, vec_times(mean_velocity, time));
    if (!forecast->game->arena.wraps)
        at = (Vec){int_clamp(at.x, FIXED(3), size.x - FIXED(3)),
                   int_clamp(at.y, FIXED(4), size.y - FIXED(4))};
    return wrapped_offset(forecast->cue.circle.at, at, arena_wrap(&forecast->game->arena));
}

static bool is_in_sight(Vec offset)
{
    return abs(offset.x) <= FIXED(FIELD_WIDTH) &&
           abs(offset.y) <= FIXED(FIELD_HEIGHT * CELL_HEIGHT_UNITS);
}

/* The first set cell on a straight way, as an offset from its start. */
static bool find_on_way(const Mask *mask, const Mask *ignored, Vec from, Vec way, Vec *found)
{
    const int steps = int_max(abs(way.x), abs(way.y)) / FIXED_ONE + 1;
    for (int step = 1; step <= steps; step++) {
        *found = (Vec){way.x / steps * step, way.y / steps * step};
        const Point cell = cell_of(vec_add(from, *found));
        if (mask_get(mask, cell.x, cell.y) && !(ignored && mask_get(ignored, cell.x, cell.y)))
            return true;
    }
    return false;
}

/* Bricks are no obstacle to the cue ball, which breaks them. */
static bool is_blocked(const CueForecast *forecast, Vec way)
{
    const Tiles *tiles = &forecast->game->table.map.tiles;
    return find_on_way(tiles->walls, tiles->breakable, forecast->cue.circle.at, way, &(Vec){0});
}

/* Finds a brick that would stop a ball on its way to a hole, as an offset from the ball. */
static bool find_bricks(const Chase *game, Vec ball, Vec to_hole, Vec *found)
{
    const Vec aside = vec_across(vec_resize(to_hole, FIXED(3)));
    for (int lane = -1; lane <= 1; lane++)
        if (find_on_way(game->table.map.tiles.breakable, NULL,
                        vec_add(ball, vec_times(aside, lane)), to_hole, found)) {
            *found = vec_add(*found, vec_times(aside, lane));
            return true;
        }
    return false;
}

typedef struct Course {
    Vec way;
    int target; /* the ball that it means to hit, or NO_TARGET while it is getting into line */
} Course;

/* The course leads to the point of contact if the cue ball is behind the ball, and else to the
 * start of a run-up. A bot that cannot get into line grows less particular. */
static Course course_for(const CueForecast *forecast, int index, Vec offset, Vec shot)
{
    const Chase *game = forecast->game;
    const Angle tolerance =
        LINED_UP + int_max(0, game->players[forecast->seat].quiet_ticks - PATIENCE_TICKS);
    const Fixed reach = game->bodies[index].circle.radius + CHASE_CUE_RADIUS;
    const Vec to_contact = vec_subtract(offset, vec_scale(shot, reach * 3 / 4));
    if (abs(angle_between(vec_angle(offset), vec_angle(shot))) <= tolerance ||
        !charges_misses(game))
        return (Course){to_contact, index};
    const Vec side = vec_times(vec_across(shot), vec_along(offset, vec_across(shot)) > 0 ? -1 : 1);
    const Fixed detour = vec_along(offset, shot) < 0 ? RUN_UP : 0;
    return (Course){vec_add(vec_subtract(offset, vec_scale(shot, RUN_UP)), vec_scale(side, detour)),
                    NO_TARGET};
}

/* Chooses the ball that is near, has a hole near, and needs little going round. */
static Course choose_course(const CueForecast *forecast)
{
    const Chase *game = forecast->game;
    const Vec cue = forecast->cue.circle.at;
    Course best = {vec_subtract(game->players[forecast->seat].start, cue), NO_TARGET};
    Fixed least = INT32_MAX;
    for (int i = game->player_count; i < game->count; i++) {
        const Ball *ball = &game->balls[i];
        const Vec now = offset_to(forecast, &game->bodies[i], 0);
        if (!is_target(ball->kind) || !is_in_sight(now) ||
            (ball->lit_ticks > 0 && ball->owner == forecast->seat))
            continue;
        const Vec offset =
            offset_to(forecast, &game->bodies[i], int_min(30, vec_length(now) / APPROACH_SPEED));
        const Vec to_hole = table_toward_hole(&game->table, vec_add(cue, offset));
        const Vec shot = vec_resize(to_hole, FIXED_ONE);
        Vec bricks;
        const Course course =
            charges_misses(game) && find_bricks(game, vec_add(cue, offset), to_hole, &bricks)
                ? (Course){vec_add(offset, bricks), NO_TARGET}
                : course_for(forecast, i, offset, shot);
        const bool has_no_run_up = course.target == NO_TARGET && is_blocked(forecast, course.way);
        const Fixed cost = 2 * vec_length(offset) - vec_along(offset, shot) + vec_length(to_hole) +
                           (is_blocked(forecast, offset) || has_no_run_up ? FIXED(60) : 0);
        if (cost < least) {
            least = cost;
            best = course;
        }
    }
    return best;
}

/* Turns the course, further and further either way, until the first stretch of it is clear. */
static Vec skirt_walls(const CueForecast *forecast, Vec course)
{
    const Fixed reach = int_min(vec_length(course), FIXED(9));
    for (int i = 0; i < 7; i++) {
        const Angle turn = (i + 1) / 2 * DEGREES(35) * (i % 2 ? 1 : -1);
        const Vec tried = vec_from_angle(vec_angle(course) + turn);
        if (!is_blocked(forecast, vec_scale(tried, reach)))
            return vec_scale(tried, APPROACH_SPEED);
    }
    return vec_resize(course, APPROACH_SPEED);
}

/* Takes the part that leads into a danger out of a velocity, and backs off if it is near. */
static Vec steer_clear_of(Vec velocity, Vec danger, Fixed clearance)
{
    const Vec toward = vec_resize(danger, FIXED_ONE);
    const Fixed allowed = (vec_length(danger) - clearance) / 14;
    return vec_subtract(velocity,
                        vec_scale(toward, int_max(0, vec_along(velocity, toward) - allowed)));
}

/* Keeps a toy lively: a shake now and then, and gravity on and off. */
static Input play_with_toy(const Chase *game)
{
    if (!game->table.keys[KEY_MIXED])
        return (Input){0};
    const int moment = game->ticks % SECONDS(30);
    if (moment == SECONDS(15) || moment == SECONDS(25))
        return (Input){.x = 1};
    return (Input){.act = moment == SECONDS(24)};
}

Input chase_bot(const void *state, const Seat *seat)
{
    const Chase *game = state;
    if (game->toy)
        return play_with_toy(game);
    CueForecast forecast = {game, seat->index, game->bodies[seat->index], seat->pending_count};
    for (int i = 0; i < seat->pending_count; i++) {
        cue_drive(&forecast.cue, seat->pending[i]);
        const Circle next = {vec_add(forecast.cue.circle.at, forecast.cue.velocity), FIXED_ONE};
        if (!circle_touches_mask(next, game->table.map.tiles.walls, NULL))
            forecast.cue.circle.at = next.at;
    }

    forecast.cue.circle.at = vec_add(forecast.cue.circle.at, seat->handicap.misplacement);
    const Course course = choose_course(&forecast);
    Vec wanted = skirt_walls(&forecast, course.way);
    for (int i = game->player_count; i < game->count; i++)
        if (i != course.target && (charges_misses(game) || !is_target(game->balls[i].kind)))
            wanted = steer_clear_of(wanted, offset_to(&forecast, &game->bodies[i], 8),
                                    game->bodies[i].circle.radius +
                                        (game->balls[i].kind == KIND_HOT ? FIXED(6) : FIXED(3)));
    wanted =
        steer_clear_of(wanted, table_toward_hole(&game->table, forecast.cue.circle.at), FIXED(5));

    const Vec change = vec_subtract(wanted, forecast.cue.velocity);
    return vec_within(change, PER_SECOND(5))
               ? (Input){0}
               : seat_input_toward(seat, vec_angle(change) + seat->handicap.misaim);
}
