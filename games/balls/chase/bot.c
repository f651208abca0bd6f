/* A bot that gets behind the pack, in line with a hole, and then drives through it. On the way it
 * keeps clear of holes, walls and other balls. */
#include "changes.h"

#include <stdlib.h>

#define APPROACH_SPEED PER_SECOND(28)

enum {
    LINED_UP = 80,
    PATIENCE_TICKS = SECONDS(4),
    RUN_UP_UNITS = 11,
    GROUP_UNITS = 11,

    GATHERED_PERCENT = 70,
    LEAD_TICKS = 15,
    ARRIVAL_TICKS = 16
};

typedef struct CueForecast {
    const Chase *game;
    int seat;
    Body cue; /* once the inputs under way have arrived */
    int lag;
} CueForecast;

static Vec offset_to(const CueForecast *forecast, const Body *body, int ticks)
{
    const Vec size = cell_centre(forecast->game->arena.size);
    Vec at = vec_add(body->circle.at, vec_times(body->velocity, forecast->lag + ticks));
    if (!forecast->game->arena.wraps)
        at = (Vec){int_clamp(at.x, FIXED(3), size.x - FIXED(3)),
                   int_clamp(at.y, FIXED(4), size.y - FIXED(4))};
    return wrapped_offset(forecast->cue.circle.at, at, arena_wrap(&forecast->game->arena));
}

/* Whether a straight way meets a wall. Bricks do not count, as they give way. */
static bool meets_rail(const Table *table, Vec from, Vec way)
{
    const int steps = int_max(abs(way.x), abs(way.y)) / FIXED_ONE + 1;
    for (int step = 1; step <= steps; step++) {
        const Point cell =
            cell_of(vec_add(from, (Vec){way.x / steps * step, way.y / steps * step}));
        if (mask_get(table->rails, cell.x, cell.y))
            return true;
    }
    return false;
}

/* Dark balls that lie together, as an offset from the cue ball. */
typedef struct Cluster {
    Vec middle;
    int count;
} Cluster;

static Cluster cluster_round(const CueForecast *forecast, Vec offset)
{
    const Chase *game = forecast->game;
    Cluster cluster = {offset, 0};
    Vec sum = {0, 0};
    for (int i = game->player_count; i < game->count && cluster.count < DRAWN_BALL_LIMIT; i++) {
        const Vec apart = vec_subtract(offset_to(forecast, &game->bodies[i], 0), offset);
        if (is_dark_target(&game->balls[i]) && vec_within(apart, FIXED(GROUP_UNITS))) {
            sum = vec_add(sum, apart);
            cluster.count++;
        }
    }
    if (cluster.count > 0)
        cluster.middle = vec_add(offset, (Vec){sum.x / cluster.count, sum.y / cluster.count});
    return cluster;
}

/* The pack, or where none has gathered, the balls round the nearest. */
static Cluster choose_cluster(const CueForecast *forecast)
{
    const Chase *game = forecast->game;
    const Cluster pack = cluster_round(forecast, offset_to(forecast, &game->pack, 0));
    Vec nearest = offset_to(forecast, &game->pack, 0);
    int64_t least = INT64_MAX;
    if (pack.count > 0)
        return pack;
    for (int i = game->player_count; i < game->count; i++) {
        const Vec offset = offset_to(forecast, &game->bodies[i], LEAD_TICKS);
        const bool will_gather =
            !game->balls[i].is_still && game->players[forecast->seat].quiet_ticks < PATIENCE_TICKS;
        if (is_dark_target(&game->balls[i]) && !will_gather && vec_dot(offset, offset) < least) {
            least = vec_dot(offset, offset);
            nearest = offset;
        }
    }
    return least == INT64_MAX ? pack : cluster_round(forecast, nearest);
}

typedef struct Course {
    Vec way;
    bool strikes; /* otherwise it is getting into line */
} Course;

/* The way from a cluster to the hole that is near, open, and needs little going round. */
static Vec choose_shot(const CueForecast *forecast, Vec offset)
{
    const Table *table = &forecast->game->table;
    const Vec at = vec_add(forecast->cue.circle.at, offset);
    Vec best = {0, 0};
    Fixed least = INT32_MAX;
    for (int i = 0; i < table->hole_count; i++) {
        const Vec way = wrapped_offset(at, table->hole_centres[i], table_wrap(table));
        const Vec to_ring = vec_resize(way, int_max(FIXED_ONE, vec_length(way) - HOLE_RADIUS));
        const Fixed cost =
            vec_length(way) +
            FIXED(abs(angle_between(vec_angle(offset), vec_angle(way)))) / DEGREES(3) +
            (meets_rail(table, at, to_ring) ? FIXED(100) : 0);
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

/* The course leads through the cluster if the cue ball is behind it, and else to the start of a
 * run-up. A bot that cannot get into line grows less particular. */
static Course choose_course(const CueForecast *forecast)
{
    const Chase *game = forecast->game;
    const Cluster cluster = choose_cluster(forecast);
    const Vec offset = cluster.middle;
    const Vec to_hole = choose_shot(forecast, offset);
    const int flight = int_min(SECONDS(2), vec_length(to_hole) / STRUCK_SPEED);
    const Vec shot =
        vec_resize((Vec){to_hole.x, to_hole.y - gravity_of(game) * flight * flight / 2}, FIXED_ONE);
    const Angle tolerance =
        LINED_UP + int_max(0, game->players[forecast->seat].quiet_ticks - PATIENCE_TICKS);
    const Fixed run_up =
        FIXED(RUN_UP_UNITS) + CHASE_CUE_RADIUS * (Fixed)(1 + square_root(cluster.count));

    const bool has_gathered =
        cluster.count * 100 >= game->left * GATHERED_PERCENT || tolerance > LINED_UP;
    if (abs(angle_between(vec_angle(offset), vec_angle(shot))) <= tolerance && has_gathered)
        return (Course){tolerance > LINED_UP
                            ? offset
                            : vec_add(vec_resize(offset, FIXED(4)), vec_times(shot, 12)),
                        true};
    const Vec side = vec_times(vec_across(shot), vec_along(offset, vec_across(shot)) > 0 ? -1 : 1);
    const Fixed detour = vec_along(offset, shot) < 0 ? run_up : 0;
    return (Course){vec_add(vec_subtract(offset, vec_scale(shot, run_up)), vec_scale(side, detour)),
                    false};
}

/* Turns the course, further and further either way, until the first stretch of it is clear. */
static Vec skirt_walls(const CueForecast *forecast, Vec course)
{
    const Fixed reach = int_min(vec_length(course), FIXED(9));
    for (int i = 0; i < 7; i++) {
        const Angle turn = (i + 1) / 2 * DEGREES(35) * (i % 2 ? 1 : -1);
        const Vec tried = vec_from_angle(vec_angle(course) + turn);
        if (!meets_rail(&forecast->game->table, forecast->cue.circle.at, vec_scale(tried, reach)))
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
    if (!course.strikes && vec_within(course.way, APPROACH_SPEED * ARRIVAL_TICKS))
        wanted = vec_resize(wanted, vec_length(course.way) / ARRIVAL_TICKS);
    for (int i = game->player_count; i < game->count; i++)
        if (!course.strikes || !is_target(game->balls[i].kind))
            wanted = steer_clear_of(wanted, offset_to(&forecast, &game->bodies[i], 8),
                                    game->bodies[i].circle.radius +
                                        (game->balls[i].kind == KIND_HOT ? FIXED(6) : FIXED(3)));
    wanted =
        steer_clear_of(wanted, table_toward_hole(&game->table, forecast.cue.circle.at), FIXED(5));

    const Vec change = vec_subtract(wanted, forecast.cue.velocity);
    return vec_within(change, PER_SECOND(4))
               ? (Input){0}
               : seat_input_toward(seat, vec_angle(change) + seat->handicap.misaim);
}
