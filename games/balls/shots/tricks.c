/* What picks do to balls as they roll. The dotted line and the bot see all of it, as it is part of
 * the roll. */
#include "tricks.h"
#include "space.h"

#include <stdlib.h>

#define MAGNET_PULL (PER_SECOND(320) / TICKS_PER_SECOND)
#define QUAKE_SPEED PER_SECOND(13)
#define LIFEBELT_SPEED PER_SECOND(45)
#define ECHO_RUN_UP FIXED(7)

enum { REBOUND_TURN = DEGREES(42), SINKHOLE_PERCENT = 20, GAMBLER_PERCENT = 110 };

Fixed tricks_hole_reach(PickSet picks)
{
    return HOLE_RADIUS / 100 *
               ((has_pick(picks, PICK_SINKHOLES) ? SINKHOLE_PERCENT : 0) +
                (has_pick(picks, PICK_GAMBLER) ? GAMBLER_PERCENT : 0)) +
           HOLE_RADIUS;
}

void tricks_pull(const Roll *roll, int index, Vec *velocity)
{
    if (!has_pick(roll->picks, PICK_MAGNETS) || !is_target(roll->balls[index].kind))
        return;
    const Vec inward = table_toward_hole(roll->table, roll->bodies[index].circle.at);
    if (vec_within(inward, MAGNET_REACH))
        *velocity =
            vec_resize(vec_add(*velocity, vec_resize(inward, MAGNET_PULL)), vec_length(*velocity));
}

void tricks_rebound(Roll *roll, int index)
{
    Body *body = &roll->bodies[index];
    if (!has_pick(roll->picks, PICK_REBOUND) || !is_target(roll->balls[index].kind))
        return;
    const Angle heading = vec_angle(body->velocity);
    Angle least = REBOUND_TURN + 1;
    for (int i = 0; i < roll->table->hole_count; i++) {
        const Vec way = vec_subtract(roll->table->hole_centres[i], body->circle.at);
        const Angle turn = abs(angle_between(heading, vec_angle(way)));
        if (turn < least) {
            least = turn;
            body->velocity = vec_resize(way, vec_length(body->velocity));
            roll->stroke.bends++;
        }
    }
}

/* The nearest ball to a place that is to be potted, or NO_BALL. */
static int find_nearest_target(const Roll *roll, Vec from)
{
    int nearest = NO_BALL;
    int64_t least = INT64_MAX;
    for (int i = 0; i < roll->count; i++) {
        const Vec way = vec_subtract(roll->bodies[i].circle.at, from);
        if (is_target(roll->balls[i].kind) && vec_dot(way, way) < least) {
            least = vec_dot(way, way);
            nearest = i;
        }
    }
    return nearest;
}

/* It is thrown once as it comes in, and rolls on over the hole if it cannot leave. */
void tricks_save_cue_ball(Roll *roll, int index)
{
    Body *body = &roll->bodies[index];
    const int target = find_nearest_target(roll, body->circle.at);
    if (target != NO_BALL && !roll->balls[index].is_jumping && roll->stroke.rescues++ == 0)
        body->velocity = vec_resize(vec_subtract(roll->bodies[target].circle.at, body->circle.at),
                                    LIFEBELT_SPEED);
    roll->balls[index].is_jumping = true;
}

static void quake(Roll *roll)
{
    const Fixed speed = QUAKE_SPEED * (has_pick(roll->picks, PICK_MAGNETS) ? 3 : 2) / 2;
    for (int i = 0; i < roll->count; i++)
        if (is_target(roll->balls[i].kind) && !is_black(&roll->balls[i]) &&
            !body_moves(&roll->bodies[i]))
            roll->bodies[i].velocity =
                vec_resize(table_toward_hole(roll->table, roll->bodies[i].circle.at), speed);
}

/* The second cue ball appears behind the first ball that has a clear run to its nearest hole. */
static void send_echo(Roll *roll)
{
    for (int i = 0; i < roll->count && roll->count < ROLL_BODY_LIMIT; i++) {
        const Vec at = roll->bodies[i].circle.at;
        const Vec run = table_toward_hole(roll->table, at);
        const Vec way = vec_resize(run, FIXED_ONE);
        const Vec start = vec_subtract(at, vec_scale(way, ECHO_RUN_UP));
        if (!is_target(roll->balls[i].kind) || is_black(&roll->balls[i]) ||
            body_moves(&roll->bodies[i]) || !space_is_free(roll, start) ||
            !space_is_open(roll, at, way, vec_length(run) - HOLE_RADIUS - SHOT_BALL_RADIUS))
            continue;
        roll_put_back(roll, ECHO_BALL, start);
        roll->bodies[roll->count - 1].velocity =
            vec_scale(way, PER_SECOND(28) + vec_length(run) / TICKS_PER_SECOND * 3 / 4);
        roll->echoes++;
        return;
    }
}

void tricks_follow_pot(Roll *roll)
{
    const int echoes = has_pick(roll->picks, PICK_LIFEBELT) ? 2 : 1;
    if (roll->stroke.has_potted)
        return;
    roll->stroke.has_potted = true;
    if (has_pick(roll->picks, PICK_ECHO) && roll->stroke.spin != SPIN_NONE && roll->echoes < echoes)
        send_echo(roll);
    if (has_pick(roll->picks, PICK_QUAKE))
        quake(roll);
}
