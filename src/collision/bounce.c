#include <arcade/bounce.h>

#include <arcade/memory.h>
#include <arcade/sweep.h>
#include <stdlib.h>

#define RESTING_SPEED_KEPT FIXED_RATIO(9, 10)

enum {
    PILE_PASSES = 6,    /* over the contacts under gravity, for the floor's push to climb a pile */
    RESTING_TICKS = 4,  /* a bounce slower than this many ticks of falling is a rest */
    WALL_PASSES = 3,    /* a corner has two walls, and a notch three */
    WALL_CLEARANCE = 2, /* in the least steps of Fixed, so that rounding leaves no body touching */

    /* For arena_advance. */
    LEAST_TIME = FIXED_ONE / 256, /* so that a tick ends, however many contacts it holds */
    WALL_HALVINGS = 7,
};

static Vec arena_units(const Arena *arena)
{
    return (Vec){FIXED(arena->size.x), FIXED(arena->size.y * CELL_HEIGHT_UNITS)};
}

Vec arena_wrap(const Arena *arena)
{
    return arena->wraps ? arena_units(arena) : (Vec){0, 0};
}

static Vec scale_by_ratio(Vec vec, int64_t numerator, int64_t denominator)
{
    return (Vec){(Fixed)divide_rounded(vec.x * numerator, denominator),
                 (Fixed)divide_rounded(vec.y * numerator, denominator)};
}

/* A body's share of a bounce is the other's mass. A fixed body has no share. Where the masses do
 * not matter the share is 1, which keeps the rounding finest. */
static int share_of_bounce(const Body *body, const Body *other)
{
    if (body->mass <= 0)
        return 0;
    if (other->mass <= 0 || other->mass == body->mass)
        return 1;
    return other->mass;
}

Fixed bodies_bounce(Body *a, Body *b, Vec apart, Fixed restitution)
{
    const int a_share = share_of_bounce(a, b);
    const int b_share = share_of_bounce(b, a);
    const int64_t whole = (int64_t)(a_share + b_share) * FIXED_ONE;
    if (whole == 0)
        return 0;
    const Fixed distance = vec_length(apart);
    const Vec normal =
        distance > 0 ? scale_by_ratio(apart, FIXED_ONE, distance) : (Vec){FIXED_ONE, 0};

    /* The bodies are parted by at most half a radius at once, which cannot carry a centre into a
     * wall. */
    const Fixed overlap = a->circle.radius + b->circle.radius - distance;
    const Vec shift = scale_by_ratio(
        normal, int_clamp(overlap, 0, int_min(a->circle.radius, b->circle.radius) / 2), whole);
    a->circle.at = vec_subtract(a->circle.at, vec_times(shift, a_share));
    b->circle.at = vec_add(b->circle.at, vec_times(shift, b_share));

    /* The change is rounded once and then shared, so that the two changes of momentum cancel
     * exactly. */
    const Fixed closing = vec_along(vec_subtract(a->velocity, b->velocity), normal);
    if (closing <= 0)
        return 0;
    const Vec change =
        scale_by_ratio(normal, closing + fixed_multiply(closing, restitution), whole);
    a->velocity = vec_subtract(a->velocity, vec_times(change, a_share));
    b->velocity = vec_add(b->velocity, vec_times(change, b_share));
    return closing;
}

static void note_hit(Arena *arena, Hit hit)
{
    if (arena->hit_count == arena->hit_capacity)
        arena->hits = reserve(arena->hits, &arena->hit_capacity, arena->hit_count + 1, sizeof hit);
    arena->hits[arena->hit_count++] = hit;
}

static bool has_gravity(const Arena *arena)
{
    return arena->gravity.x != 0 || arena->gravity.y != 0;
}

/* A slow bounce counts as a rest. Otherwise a ball that loses energy would hop for ever on what
 * each tick's fall gives it. */
static Fixed restitution_at(const Arena *arena, Vec velocity)
{
    const bool rests =
        arena->restitution < FIXED_ONE &&
        vec_within(velocity, RESTING_TICKS * (abs(arena->gravity.x) + abs(arena->gravity.y)));
    return rests ? 0 : arena->restitution;
}

/* Bounces a body off a surface. Returns false, and does nothing, if it was not approaching. */
static bool reflect(Arena *arena, Body *body, int index, Vec normal, Point cell)
{
    const Fixed closing = -vec_along(body->velocity, normal);
    if (closing <= 0)
        return false;
    const Fixed back = fixed_multiply(closing, restitution_at(arena, (Vec){closing, 0}));
    body->velocity = vec_add(body->velocity, vec_scale(normal, closing + back));
    note_hit(arena, (Hit){index, HIT_WALL, cell, closing});
    return true;
}

/* A body bounces off the slope that the cells draw, and off the cell itself only if that is not
 * enough.
 */
static void bounce_off_walls(Arena *arena, Body *body, int index)
{
    Touch touch;
    for (int pass = 0;
         pass < WALL_PASSES && circle_touches_mask(body->circle, arena->walls, &touch); pass++) {
        const Vec slope = wall_normal(arena->walls, touch.cell, body->circle.at);
        const Fixed distance = vec_length(touch.away);
        const Vec out = distance > 0 ? scale_by_ratio(touch.away, FIXED_ONE, distance) : slope;
        body->circle.at = vec_add(body->circle.at,
                                  vec_scale(out, body->circle.radius - distance + WALL_CLEARANCE));
        if (!reflect(arena, body, index, slope, touch.cell))
            reflect(arena, body, index, out, touch.cell);
    }
}

static void bounce_off_edges(Arena *arena, Body *body, int index)
{
    const Vec size = arena_units(arena);
    const Vec at = body->circle.at;
    const Fixed radius = body->circle.radius;
    if (arena->wraps) {
        body->circle.at = (Vec){int_wrap(at.x, size.x), int_wrap(at.y, size.y)};
        return;
    }
    const Vec inside = {int_clamp(at.x, radius, size.x - radius),
                        int_clamp(at.y, radius, size.y - radius)};
    body->circle.at = inside;
    reflect(arena, body, index, (Vec){FIXED(int_sign(inside.x - at.x)), 0}, cell_of(inside));
    reflect(arena, body, index, (Vec){0, FIXED(int_sign(inside.y - at.y))}, cell_of(inside));
}

static inline bool crosses_edge(const Arena *arena, Circle circle)
{
    const Vec size = arena_units(arena);
    return circle.at.x < circle.radius || circle.at.y < circle.radius ||
           circle.at.x > size.x - circle.radius || circle.at.y > size.y - circle.radius;
}

static inline void confine(Arena *arena, Body *bodies, int index)
{
    Body *body = &bodies[index];
    if (arena->walls && body->mass > 0)
        bounce_off_walls(arena, body, index);
    if (crosses_edge(arena, body->circle))
        bounce_off_edges(arena, body, index);
}

static void note_pair_hit(Arena *arena, const Body *bodies, Pair pair, Vec apart, Fixed speed)
{
    const Vec between = vec_add(bodies[pair.a].circle.at, vec_scale(apart, FIXED_ONE / 2));
    if (speed > 0)
        note_hit(arena, (Hit){pair.a, pair.b, cell_of(between), speed});
}

static void bounce_pairs(Arena *arena, Body *bodies)
{
    const Vec wrap = arena_wrap(arena);
    for (int i = 0; i < arena->broad.pair_count; i++) {
        const Pair pair = arena->broad.pairs[i];
        Body *a = &bodies[pair.a];
        Body *b = &bodies[pair.b];
        const Vec apart = wrapped_offset(a->circle.at, b->circle.at, wrap);
        const Fixed restitution = restitution_at(arena, vec_subtract(a->velocity, b->velocity));
        const Fixed speed = bodies_bounce(a, b, apart, restitution);
        if (restitution == 0) { /* without friction a pile would never come to rest */
            a->velocity = vec_scale(a->velocity, RESTING_SPEED_KEPT);
            b->velocity = vec_scale(b->velocity, RESTING_SPEED_KEPT);
        }
        note_pair_hit(arena, bodies, pair, apart, speed);
        confine(arena, bodies, pair.a);
        confine(arena, bodies, pair.b);
    }
}

/* The part of a tick in which no body goes as far as its own radius, so that no centre can reach a
 * wall or pass another centre. */
static Fixed safe_part(const Body *bodies, int count, Fixed part)
{
    for (int i = 0; i < count; i++) {
        const Fixed most = bodies[i].circle.radius - bodies[i].circle.radius / 8;
        if (!vec_within(bodies[i].velocity, most))
            part = int_min(part, int_max(1, fixed_divide(most, vec_length(bodies[i].velocity))));
    }
    return part;
}

void arena_step(Arena *arena, Body *bodies, int count)
{
    arena->hit_count = 0;
    for (int i = 0; i < count && has_gravity(arena); i++)
        if (bodies[i].mass > 0)
            bodies[i].velocity = vec_add(bodies[i].velocity, arena->gravity);

    for (Fixed left = FIXED_ONE, part = 0; left > 0; left -= part) {
        part = safe_part(bodies, count, left);
        for (int i = 0; i < count; i++) {
            const Vec move =
                part == FIXED_ONE ? bodies[i].velocity : vec_scale(bodies[i].velocity, part);
            bodies[i].circle.at = vec_add(bodies[i].circle.at, move);
            confine(arena, bodies, i);
        }
        broad_find_pairs(&arena->broad, bodies, count, sizeof *bodies, arena_wrap(arena));
        for (int pass = has_gravity(arena) ? PILE_PASSES : 1; pass > 0; pass--)
            bounce_pairs(arena, bodies);
    }
}

/* Whether the moving body `a` is the one to test this pair, so that two that move are tested once.
 */
static bool leads_pair(const Body *bodies, int a, int b)
{
    return b > a || (b < a && !body_moves(&bodies[b]));
}

static Fixed time_to_meet(const Body *a, const Body *b, Vec wrap, Fixed time)
{
    const Vec apart = wrapped_offset(a->circle.at, b->circle.at, wrap);
    const Vec closing = vec_subtract(a->velocity, b->velocity);
    const Fixed reach = a->circle.radius + b->circle.radius;
    if (abs(apart.x) > reach + abs(closing.x) || abs(apart.y) > reach + abs(closing.y) ||
        vec_dot(apart, closing) <= 0)
        return time;
    const Fixed speed = vec_length(closing);
    const Fixed distance =
        circle_distance_to_meet(apart, scale_by_ratio(closing, FIXED_ONE, speed), reach);
    if (distance >= fixed_multiply(speed, time))
        return time;
    return fixed_divide(distance, speed) + LEAST_TIME / 16;
}

static bool touches_wall_after(const Arena *arena, const Body *body, Fixed time)
{
    const Circle moved = {vec_add(body->circle.at, vec_scale(body->velocity, time)),
                          body->circle.radius};
    return (!arena->wraps && crosses_edge(arena, moved)) ||
           (arena->walls && circle_touches_mask(moved, arena->walls, NULL));
}

static Fixed time_to_wall(const Arena *arena, const Body *body, Fixed time)
{
    if (!touches_wall_after(arena, body, time))
        return time;
    Fixed clear = 0;
    for (int i = 0; i < WALL_HALVINGS; i++) {
        const Fixed middle = (clear + time) / 2;
        if (touches_wall_after(arena, body, middle))
            time = middle;
        else
            clear = middle;
    }
    return time;
}

static Fixed time_to_contact(const Arena *arena, const Body *bodies, int count, Fixed time)
{
    const Vec wrap = arena_wrap(arena);
    for (int a = 0; a < count; a++) {
        if (!body_moves(&bodies[a]))
            continue;
        for (int b = 0; b < count; b++)
            if (leads_pair(bodies, a, b))
                time = int_min(time, time_to_meet(&bodies[a], &bodies[b], wrap, time));
        time = time_to_wall(arena, &bodies[a], time);
    }
    return time;
}

static void bounce_if_touching(Arena *arena, Body *bodies, Pair pair)
{
    Body *a = &bodies[pair.a];
    Body *b = &bodies[pair.b];
    const Vec apart = wrapped_offset(a->circle.at, b->circle.at, arena_wrap(arena));
    if (!vec_within(apart, a->circle.radius + b->circle.radius))
        return;
    note_pair_hit(arena, bodies, pair, apart, bodies_bounce(a, b, apart, arena->restitution));
    confine(arena, bodies, pair.a);
    confine(arena, bodies, pair.b);
}

Fixed arena_advance(Arena *arena, Body *bodies, int count, Fixed time)
{
    arena->hit_count = 0;
    const Fixed clear = time_to_contact(arena, bodies, count, safe_part(bodies, count, time));
    const Fixed part = int_min(time, int_max(clear, LEAST_TIME));
    for (int i = 0; i < count; i++)
        if (body_moves(&bodies[i])) {
            bodies[i].circle.at = vec_add(bodies[i].circle.at, vec_scale(bodies[i].velocity, part));
            confine(arena, bodies, i);
        }
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count && body_moves(&bodies[a]); b++)
            if (b != a)
                bounce_if_touching(arena, bodies, (Pair){a, b});
    return part;
}

void arena_free(Arena *arena)
{
    free(arena->hits);
    broad_free(&arena->broad);
}
