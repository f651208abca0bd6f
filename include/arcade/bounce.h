/* Balls that bounce off each other, off walls and off the edges of their arena. */
#ifndef ARCADE_BOUNCE_H
#define ARCADE_BOUNCE_H

#include <arcade/broad.h>

typedef struct Body {
    Circle circle;
    Vec velocity; /* units a tick */
    int mass;     /* 1 to 100, or 0 for a body that nothing moves */
} Body;

static inline bool body_moves(const Body *body)
{
    return body->velocity.x != 0 || body->velocity.y != 0;
}

static inline void hash_body(Hash *hash, const Body *body)
{
    hash_vec(hash, body->circle.at);
    hash_vec(hash, body->velocity);
    HASH_INTS(hash, body->circle.radius, body->mass);
}

/* Bounces two bodies that touch, along the line of their centres, if they are approaching, and
 * moves them out of each other either way. `apart` is from a to b. Momentum is kept exactly.
 * Returns the speed at which they were closing, or 0. */
Fixed bodies_bounce(Body *a, Body *b, Vec apart, Fixed restitution);

enum { HIT_WALL = -1 };

/* The core finds these; what they mean is the game's business. */
typedef struct Hit {
    int a, b; /* b may be HIT_WALL, which includes an edge */
    Point cell;
    Fixed speed;
} Hit;

/* Starts zeroed but for the first group of fields. The bodies belong to the game. */
typedef struct Arena {
    Point size; /* in cells */
    bool wraps;
    const Mask *walls; /* may be NULL */
    Vec gravity;       /* added to each velocity every tick */
    Fixed restitution; /* 1 loses no energy */

    Hit *hits; /* of the last step */
    int hit_count, hit_capacity;
    Broad broad;
} Arena;

/* One tick. It is cut into as many parts as the fastest body needs, so none passes through
 * anything. */
void arena_step(Arena *arena, Body *bodies, int count);

/* For a few dozen bodies whose bounces must be true, as in billiards. It moves them on by `time`,
 * which is at most a tick, but only as far as the first contact, and bounces them there. Returns
 * the time that it took. So a bounce depends on where the bodies meet, and not on where a tick
 * happens to end. It applies no gravity, and its cost is moving bodies times all bodies. */
Fixed arena_advance(Arena *arena, Body *bodies, int count, Fixed time);

void arena_free(Arena *arena);

/* The arena's size in units if it wraps, and otherwise zero: what wrapped_offset takes. */
Vec arena_wrap(const Arena *arena);

#endif
