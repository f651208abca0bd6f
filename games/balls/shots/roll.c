#include "roll.h"
#include "tricks.h"

#include <stdlib.h>

/* Bounces are elastic, so a ball leaves a cushion at the angle at which it came. The cushion then
 * takes a share of its speed. */
#define CUSHION_KEEPS FIXED_RATIO(85, 100)

/* A ball loses a fixed amount of speed in each tick, and a share of it. */
#define ROLLING_FRICTION (PER_SECOND(8) / TICKS_PER_SECOND)
#define ROLLING_DRAG FIXED_RATIO(55, 100 * TICKS_PER_SECOND)

/* A ball that is faster than this jumps a hole: in line with its middle, and with its rim. */
#define FASTEST_DROP PER_SECOND(72)
#define FASTEST_DROP_AT_RIM PER_SECOND(36)
#define JUMP_ENDS PER_SECOND(15) /* one that slows to this over the hole drops after all */

#define KICK_SPEED PER_SECOND(85)     /* the least that a bumper sends a ball off with */
#define SMASHING_SPEED PER_SECOND(45) /* at which a plain ball goes through bricks */
#define SMASHING_KEEPS FIXED_RATIO(7, 10)

enum {

    WORK_OF_WALLS = 16, /* where testing a ball against one other is 1 */
    LAST_KICK_TICK = SECONDS(2),

    /* Bumpers and slopes add speed, so from here on they are off and the cloth grips harder. */
    SETTLING_TICK = SECONDS(9) / 2,
    SETTLING_GRIP = 6,

    /* Balls that are wedged, or heaped on a slope, meet without end. A break has some 200 contacts.
     */
    SETTLING_CONTACTS = 1000,
    MOST_CONTACTS = 2000,
};

void roll_strike(Roll *roll, Shot shot)
{
    static const int speeds[POWER_LEVELS] = {22, 34, 50, 70, 94, 122, 155, 195};
    roll->stroke = (Stroke){.first_met = NO_BALL, .spin = shot.spin};
    for (int i = 0; i < roll->count; i++) {
        roll->balls[i].banks = 0;
        roll->balls[i].has_bounced = false;
        roll->balls[i].started_by = NO_BALL;
    }
    roll->bodies[roll_find(roll, CUE_BALL)].velocity =
        vec_scale(shot.direction, PER_SECOND(speeds[shot.power - 1]));
}

/* Whether a moving ball drops now, and if so, how. */
static bool meets_hole(Roll *roll, int index, Drop *drop)
{
    const Body *body = &roll->bodies[index];
    RollBall *ball = &roll->balls[index];
    const Vec offset = table_toward_hole(roll->table, body->circle.at);

    /* The cushions keep the middle of a large ball further from a hole in a corner. */
    const Fixed reach = (is_target(ball->kind) ? tricks_hole_reach(roll->picks) : HOLE_RADIUS) +
                        int_max(0, body->circle.radius - SHOT_BALL_RADIUS);
    if (!vec_within(offset, reach)) {
        ball->is_jumping = false;
        return false;
    }
    if (ball->piece == CUE_BALL && has_pick(roll->picks, PICK_LIFEBELT)) {
        tricks_save_cue_ball(roll, index);
        return false;
    }
    *drop = (Drop){*ball, vec_add(body->circle.at, offset), vec_length(body->velocity),
                   abs(vec_along(offset, vec_across(vec_resize(body->velocity, FIXED_ONE))))};
    const Fixed fastest = FASTEST_DROP - fixed_multiply(FASTEST_DROP - FASTEST_DROP_AT_RIM,
                                                        fixed_divide(drop->aside, reach));
    if (drop->speed <= (ball->is_jumping ? JUMP_ENDS : fastest) ||
        (is_target(ball->kind) && has_pick(roll->picks, PICK_SINKHOLES)))
        return true;
    if (!ball->is_jumping && ball->kind != KIND_CUE) {
        roll->stroke.jumps++;
        roll->stroke.jumped_hole = drop->hole;
    }
    ball->is_jumping = true;
    return false;
}

static void take_drops(Roll *roll)
{
    for (int i = roll->count - 1; i >= 0; i--) {
        Drop drop;
        const bool is_echo = roll->balls[i].piece == ECHO_BALL;
        if (is_echo && (!body_moves(&roll->bodies[i]) || roll->stroke.has_echo_struck)) {
            roll_remove(roll, i);
        } else if (!is_echo && body_moves(&roll->bodies[i]) && meets_hole(roll, i, &drop)) {
            roll->stroke.drops[roll->stroke.drop_count++] = drop;
            roll_remove(roll, i);
            if (is_target(drop.ball.kind))
                tricks_follow_pot(roll);
        }
    }
}

static bool is_settling(const Roll *roll)
{
    return roll->stroke.ticks >= SETTLING_TICK || roll->stroke.contacts >= SETTLING_CONTACTS;
}

/* Says whether the body still moves. One that is at rest stays so, even on a slope. */
static bool apply_friction_and_slope(Roll *roll, int index)
{
    Body *body = &roll->bodies[index];
    if (!body_moves(body))
        return false;
    const int grip = has_pick(roll->picks, PICK_ICE_RINK) ? 1 : 2;
    const Fixed speed = vec_length(body->velocity);
    const Fixed loss = (ROLLING_FRICTION + fixed_multiply(speed, ROLLING_DRAG)) *
                       (is_settling(roll) ? 2 * SETTLING_GRIP : grip) / 2;
    body->velocity =
        vec_scale(body->velocity, speed > loss ? fixed_divide(speed - loss, speed) : 0);
    if (!is_settling(roll)) {
        table_apply_slope(roll->table, body);
        tricks_pull(roll, index, &body->velocity);
    }
    return body_moves(body);
}

static bool begin_tick(Roll *roll)
{
    bool is_moving = false;
    for (int i = 0; i < roll->count; i++)
        if (apply_friction_and_slope(roll, i))
            is_moving = true;
    if (is_moving) {
        roll->stroke.ticks++;
        roll->stroke.tick_left = FIXED_ONE;
    }
    return is_moving;
}

/* A heavy ball needs less speed, and a light one more. */
static bool smashes(const Roll *roll, const Hit *hit)
{
    return mask_get(roll->tiles.breakable, hit->cell.x, hit->cell.y) &&
           hit->speed * roll->bodies[hit->a].mass >= SMASHING_SPEED * PLAIN_MASS;
}

/* The ball goes on as it was going, a little slower, and clears a way just ahead of itself. */
static void smash(Roll *roll, Body *body, Vec velocity_before)
{
    if (!roll->owns_tiles) {
        roll->tiles = tiles_copy(&roll->tiles);
        roll->arena.walls = roll->tiles.walls;
        roll->owns_tiles = true;
    }
    Mask *blast = mask_of_disc(body->circle.radius + FIXED_RATIO(5, 2));
    roll->stroke.bricks += tiles_break(&roll->tiles, blast, shape_corner(blast, body->circle.at));
    mask_free(blast);
    body->velocity = vec_scale(velocity_before, SMASHING_KEEPS);
}

static void note_bank(Roll *roll, int index)
{
    roll->balls[index].has_bounced = true;
    if (vec_within(table_toward_hole(roll->table, roll->bodies[index].circle.at), JAW_REACH))
        return;
    roll->balls[index].banks++;
    if (roll->balls[index].kind == KIND_CUE && roll->stroke.first_met == NO_BALL)
        roll->stroke.cue_banks++;
}

static void meet_ball(Roll *roll, int index, int other, Vec velocity_before)
{
    static const Fixed spin_shares[SPIN_COUNT] = {
        [SPIN_FOLLOW] = FIXED_RATIO(45, 100), [SPIN_DRAW] = -FIXED_RATIO(55, 100)};
    RollBall *ball = &roll->balls[index];
    const RollBall *met = &roll->balls[other];
    Body *body = &roll->bodies[index];
    if (met->kind == KIND_BUMPER) {
        note_bank(roll, index);
        if (roll->stroke.ticks < LAST_KICK_TICK && !is_settling(roll) &&
            vec_within(body->velocity, KICK_SPEED))
            body->velocity = vec_resize(body->velocity, KICK_SPEED);
    } else if (ball->piece == ECHO_BALL) {
        roll->stroke.has_echo_struck = true;
    } else if (ball->kind == KIND_CUE && roll->stroke.first_met == NO_BALL) {
        roll->stroke.first_met = met->piece;
        body->velocity =
            vec_add(body->velocity, vec_scale(velocity_before, spin_shares[roll->stroke.spin]));
    } else if (is_target(ball->kind) && ball->started_by == NO_BALL) {
        ball->started_by = met->piece;
    }
}

bool roll_on(Roll *roll)
{
    take_drops(roll);
    roll->arena.hit_count = 0;
    if (roll->stroke.tick_left > 0 && ++roll->stroke.contacts == MOST_CONTACTS)
        for (int i = 0; i < roll->count; i++)
            roll->bodies[i].velocity = (Vec){0, 0};
    if (roll->stroke.tick_left == 0 && !begin_tick(roll)) {
        take_drops(roll); /* an echo that has stopped short */
        return false;
    }
    Vec velocities[ROLL_BODY_LIMIT];
    for (int i = 0; i < roll->count; i++) {
        velocities[i] = roll->bodies[i].velocity;
        if (body_moves(&roll->bodies[i]))
            roll->stroke.work += roll->count + WORK_OF_WALLS;
    }
    roll->stroke.tick_left -=
        arena_advance(&roll->arena, roll->bodies, roll->count, roll->stroke.tick_left);
    for (int i = 0; i < roll->arena.hit_count; i++) {
        const Hit *hit = &roll->arena.hits[i];
        if (hit->b != HIT_WALL) {
            meet_ball(roll, hit->a, hit->b, velocities[hit->a]);
            meet_ball(roll, hit->b, hit->a, velocities[hit->b]);
        } else if (smashes(roll, hit)) {
            smash(roll, &roll->bodies[hit->a], velocities[hit->a]);
        } else {
            if (!has_pair(roll->picks, PICK_ICE_RINK, PICK_SINKHOLES))
                roll->bodies[hit->a].velocity =
                    vec_scale(roll->bodies[hit->a].velocity, CUSHION_KEEPS);
            tricks_rebound(roll, hit->a);
            note_bank(roll, hit->a);
            roll->stroke.has_met_cushion = roll->stroke.first_met != NO_BALL;
        }
    }
    return true;
}
