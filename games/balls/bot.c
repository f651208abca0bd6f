/* A bot that goes for the ball which it can best knock toward a hole, unless it has lit it already,
 * and keeps clear of holes, hot balls and walls on the way. */
#include "balls.h"

#include <stdlib.h>

#define APPROACH_SPEED PER_SECOND(28)

typedef struct CueForecast {
    const Balls *game;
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

static bool is_in_sight(Vec offset)
{
    return abs(offset.x) <= FIXED(FIELD_WIDTH) &&
           abs(offset.y) <= FIXED(FIELD_HEIGHT * CELL_HEIGHT_UNITS);
}

/* Bricks are no obstacle: they break. */
static bool is_blocked(const CueForecast *forecast, Vec offset)
{
    const Table *table = &forecast->game->table;
    const int steps = int_max(abs(offset.x), abs(offset.y)) / FIXED_ONE + 1;
    for (int step = 1; step <= steps; step++) {
        const Point cell = cell_of(vec_add(
            forecast->cue.circle.at, (Vec){offset.x / steps * step, offset.y / steps * step}));
        if (mask_get(table->map.tiles.walls, cell.x, cell.y) &&
            !mask_get(table->map.tiles.breakable, cell.x, cell.y))
            return true;
    }
    return false;
}

/* The way to the spot just behind the best ball, as seen from its hole. */
static Vec choose_course(const CueForecast *forecast)
{
    const Balls *game = forecast->game;
    const Vec cue = forecast->cue.circle.at;
    Vec best = vec_subtract(game->players[forecast->seat].start, cue);
    Fixed least = INT32_MAX;
    for (int i = game->player_count; i < game->count; i++) {
        const Vec now = offset_to(forecast, &game->bodies[i], 0);
        if (!is_target(&game->balls[i]) || !is_in_sight(now))
            continue;
        const Vec offset =
            offset_to(forecast, &game->bodies[i], int_min(30, vec_length(now) / APPROACH_SPEED));
        const Vec to_hole = table_toward_hole(game, vec_add(cue, offset));
        const Vec shot = vec_resize(to_hole, FIXED_ONE);
        const Fixed distance = vec_length(offset);
        const Fixed cost =
            2 * distance - vec_along(offset, shot) / 2 + vec_length(to_hole) / 2 +
            FIXED(game->balls[i].owner == forecast->seat ? game->balls[i].lit_ticks / 3 : 0) +
            (is_blocked(forecast, offset) ? FIXED(60) : 0);
        if (cost < least) {
            least = cost;
            best = vec_subtract(offset, vec_scale(shot, int_min(FIXED(4), distance / 3)));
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
static Vec shy_from(Vec velocity, Vec danger, Fixed clearance)
{
    const Vec toward = vec_resize(danger, FIXED_ONE);
    const Fixed allowed = (vec_length(danger) - clearance) / 14;
    return vec_subtract(velocity,
                        vec_scale(toward, int_max(0, vec_along(velocity, toward) - allowed)));
}

/* Keeps a toy lively: a shake now and then, and gravity on and off. */
static Input poke_toy(const Balls *game)
{
    const bool sandbox = game->keys[KEY_MIXED];
    const int moment = game->ticks % SECONDS(30);
    return (Input){.x = sandbox && (moment == SECONDS(15) || moment == SECONDS(25)),
                   .act = sandbox && moment == SECONDS(24)};
}

Input balls_bot(const void *state, const Seat *seat)
{
    const Balls *game = state;
    if (game->toy)
        return poke_toy(game);
    CueForecast forecast = {game, seat->index, game->bodies[seat->index], seat->pending_count};
    for (int i = 0; i < seat->pending_count; i++) {
        cue_drive(&forecast.cue, seat->pending[i]);
        const Circle next = {vec_add(forecast.cue.circle.at, forecast.cue.velocity), FIXED_ONE};
        if (!circle_touches_mask(next, game->table.map.tiles.walls, NULL))
            forecast.cue.circle.at = next.at;
    }

    Vec wanted = skirt_walls(&forecast, choose_course(&forecast));
    for (int i = game->player_count; i < game->count; i++)
        if (game->balls[i].kind == KIND_HOT || game->balls[i].kind == KIND_BUMPER)
            wanted = shy_from(wanted, offset_to(&forecast, &game->bodies[i], 8),
                              game->balls[i].kind == KIND_HOT ? FIXED(8) : FIXED(5));
    wanted = shy_from(wanted, table_toward_hole(game, forecast.cue.circle.at), FIXED(5));

    const Vec change = vec_subtract(wanted, forecast.cue.velocity);
    return vec_within(change, PER_SECOND(5)) ? (Input){0}
                                             : input_toward(angle_compass(vec_angle(change)));
}
