/* One tick of the game. */
#include "balls.h"

#include <stdlib.h>

#define THRUST FIXED_RATIO(27, 1000) /* units a tick, each tick */
#define DRAG FIXED_RATIO(968, 1000)
#define BRAKE FIXED_RATIO(80, 100)
#define CUE_TOP_SPEED PER_SECOND(38)
#define STRUCK_SPEED PER_SECOND(17) /* the least that a hit sends a ball off with */
#define BUMPER_SPEED PER_SECOND(30)
#define FLOOR_SPEED PER_SECOND(30)
#define SINKING_SPEED PER_SECOND(16)

enum {
    DRIVEN_TICKS = 100,
    SAFE_TICKS = 100,
    STREAK_TICKS = 150,
    RACK_WAIT_TICKS = 60,
    FALL_PENALTY_SECONDS = 5,
    BURN_PENALTY_SECONDS = 3,
    ENDLESS_SECONDS_PER_BALL = 3,
    POINTS_PER_BALL = 100,
    POINTS_PER_SECOND_LEFT = 20,
    BANK_LIMIT = 2,
};

void cue_drive(Body *cue, Input input)
{
    cue->velocity = vec_add(cue->velocity, vec_scale(input_direction(input), THRUST));
    cue->velocity = vec_scale(cue->velocity, input.act ? BRAKE : DRAG);
    if (!vec_within(cue->velocity, CUE_TOP_SPEED))
        cue->velocity = vec_resize(cue->velocity, CUE_TOP_SPEED);
}

static Vec blend(Vec from, Vec to, int ticks)
{
    return vec_add(from, vec_scale(vec_subtract(to, from), FIXED_ONE / ticks));
}

/* A hole steers a lit ball and does not only attract it, which would leave it in orbit. It reaches
 * much further for the last ball of a rack. */
static bool draw_in(const Balls *game, Body *body)
{
    const Vec offset = table_toward_hole(game, body->circle.at);
    if (!vec_within(offset, FIXED(game->keys[KEY_PULL]) * (game->left == 1 ? 3 : 1)))
        return false;
    body->velocity = blend(body->velocity, vec_resize(offset, SINKING_SPEED), 12);
    return true;
}

/* Balls never stop: each returns to the table's own speed, and a lit one takes longer over it. The
 * last one tires, and is easy to catch. */
static void keep_rolling(Balls *game, Body *body, const Ball *ball)
{
    const int percent = game->left == 1 && is_target(ball) ? 60 : 100;
    if (game->keys[KEY_GRAVITY] > 0)
        return;
    if (vec_within(body->velocity, PER_SECOND(1)))
        body->velocity = random_direction(&game->random, PER_SECOND(2));
    const Vec cruising =
        vec_resize(body->velocity, PER_SECOND(game->keys[KEY_SPEED]) * percent / 100);
    body->velocity = blend(body->velocity, cruising, ball->lit_ticks > 0 ? 120 : 40);
}

static void roll_balls(Balls *game)
{
    for (int i = CUE + 1; i < game->count; i++) {
        Ball *ball = &game->balls[i];
        if (ball->kind == KIND_BUMPER)
            continue;
        count_down(&ball->lit_ticks);
        if (ball->lit_ticks == 0 || !draw_in(game, &game->bodies[i]))
            keep_rolling(game, &game->bodies[i], ball);
    }
}

static void send_off(Body *body, Fixed least_speed)
{
    if (vec_within(body->velocity, least_speed))
        body->velocity = vec_resize(body->velocity, least_speed);
}

static void lose_time(Balls *game, int seconds, const char *why)
{
    const Vec at = game->bodies[CUE].circle.at;
    game->clock -= SECONDS(seconds);
    game->mishaps++;
    game->safe_ticks = SAFE_TICKS;
    effects_burst(&game->effects, at, 8, RED);
    effects_label(&game->effects, cell_of(at), RED, "%s -%ds", why, seconds);
}

static void light(Balls *game, int index, int chain)
{
    Ball *ball = &game->balls[index];
    if (ball->lit_ticks == 0)
        effects_burst(&game->effects, game->bodies[index].circle.at, 3, YELLOW);
    ball->lit_ticks = SECONDS(game->keys[KEY_GLOW]);
    ball->chain = chain;
    ball->banks = 0;
}

/* What one body does to another that it has hit. */
static void strike(Balls *game, int striker, int struck)
{
    const Ball *from = &game->balls[striker];
    Ball *to = &game->balls[struck];
    if (from->kind == KIND_BUMPER) {
        send_off(&game->bodies[struck], BUMPER_SPEED);
        to->banks++;
    } else if (from->kind == KIND_HOT && to->kind == KIND_CUE && game->safe_ticks == 0) {
        lose_time(game, BURN_PENALTY_SECONDS, "BURNT");
    } else if (from->kind == KIND_HOT) {
        to->lit_ticks = 0;
    } else if (from->kind == KIND_CUE && is_target(to) && game->driven_ticks > 0) {
        light(game, struck, 0);
        send_off(&game->bodies[struck], to->kind == KIND_HEAVY ? STRUCK_SPEED / 2 : STRUCK_SPEED);
    } else if (from->lit_ticks > 0 && is_target(to) && to->lit_ticks == 0) {
        light(game, struck, from->chain + 1);
    }
}

/* Any ball chips a brick. The cue ball and a lit ball take its neighbours with it. */
static void break_bricks(Balls *game, Point cell, bool hard)
{
    if (!mask_get(game->table.map.tiles.breakable, cell.x, cell.y))
        return;
    Mask *blast = mask_new_full(1 + 2 * hard, 1 + 2 * hard);
    tiles_break(&game->table.map.tiles, blast, (Point){cell.x - hard, cell.y - hard});
    mask_free(blast);
    game->score += hard ? 5 : 0;
    effects_burst(&game->effects, cell_centre(cell), 1 + 2 * hard, ORANGE);
}

static void hit_wall(Balls *game, const Hit *hit)
{
    Ball *ball = &game->balls[hit->a];
    Body *body = &game->bodies[hit->a];
    ball->banks++;
    break_bricks(game, hit->cell, ball->lit_ticks > 0 || (hit->a == CUE && game->driven_ticks > 0));
    if (hit->a == CUE)
        return;

    /* A slightly uneven cushion keeps a ball from one path for ever, or from running along it. */
    body->velocity = vec_add(body->velocity, random_direction(&game->random, PER_SECOND(1)));
    if (game->keys[KEY_GRAVITY] > 0 && body->velocity.y < 0 &&
        body->circle.at.y > FIXED(game->arena.size.y))
        body->velocity = (Vec){body->velocity.x * 3 / 4, int_min(body->velocity.y, -FLOOR_SPEED)};
}

static void resolve_hits(Balls *game)
{
    for (int i = 0; i < game->arena.hit_count; i++) {
        const Hit *hit = &game->arena.hits[i];
        effects_contact(&game->effects, hit->cell);
        if (hit->b == HIT_WALL) {
            hit_wall(game, hit);
        } else {
            strike(game, hit->a, hit->b);
            strike(game, hit->b, hit->a);
        }
    }
}

static void sink(Balls *game, int index)
{
    const Ball *ball = &game->balls[index];
    const Vec at = game->bodies[index].circle.at;
    game->streak = game->streak_ticks > 0 ? game->streak + 1 : 0;
    game->streak_ticks = STREAK_TICKS;
    const int multiplier =
        int_min(99, (1 + ball->chain + game->streak) * (1 + int_min(ball->banks, BANK_LIMIT)));
    const int points = POINTS_PER_BALL * (ball->kind == KIND_HEAVY ? 2 : 1);
    game->score = int_min(game->score + points * multiplier, INT32_MAX / 2);

    game->multipliers += multiplier;
    game->sunk++;
    if (game->level->kind == LEVEL_ENDLESS)
        game->clock = int_min(game->full_clock, game->clock + SECONDS(ENDLESS_SECONDS_PER_BALL));

    effects_burst(&game->effects, at, 8, YELLOW);
    if (multiplier == 1)
        effects_label(&game->effects, cell_of(at), WHITE, "%d", points);
    else
        effects_label(&game->effects, cell_of(at), YELLOW, "%s %dx%d",
                      ball->chain + game->streak > 0 ? "CHAIN" : "BANK", points, multiplier);
    rack_remove_body(game, index);
}

static bool is_over(const Mask *mask, const Body *body)
{
    const Point cell = cell_of(body->circle.at);
    return mask_get(mask, cell.x, cell.y);
}

static void drop_into_holes(Balls *game)
{
    for (int i = game->count - 1; i > CUE; i--)
        if (game->balls[i].lit_ticks > 0 && is_over(game->table.holes, &game->bodies[i]))
            sink(game, i);

    Body *cue = &game->bodies[CUE];
    if (game->safe_ticks == 0 && is_over(game->table.pits, cue)) {
        lose_time(game, FALL_PENALTY_SECONDS, "FELL IN");
        cue->circle.at = game->table.start;
        cue->velocity = (Vec){0, 0};
    }
}

static void run_clock(Balls *game)
{
    count_down(&game->driven_ticks);
    count_down(&game->safe_ticks);
    count_down(&game->streak_ticks);
    if (game->left > 0) {
        game->clock = int_max(0, game->clock - 1);
        game->outcome = game->clock == 0 ? OUTCOME_LOST : OUTCOME_PLAYING;
        return;
    }
    if (++game->rack_wait < RACK_WAIT_TICKS)
        return;
    game->rack_wait = 0;
    if (game->level->kind == LEVEL_GOAL && game->rack >= game->keys[KEY_RACKS]) {
        game->score += int_max(0, game->clock) / TICKS_PER_SECOND * POINTS_PER_SECOND_LEFT;
        game->outcome = OUTCOME_WON;
    } else {
        rack_up(game);
    }
}

void rules_tick(Balls *game, Input input)
{
    Body *cue = &game->bodies[CUE];
    if (input.x != 0 || input.y != 0)
        game->driven_ticks = DRIVEN_TICKS;
    cue_drive(cue, input);
    cue->velocity = vec_subtract(cue->velocity, game->arena.gravity); /* it hovers */
    roll_balls(game);
    arena_step(&game->arena, game->bodies, game->count);
    resolve_hits(game);
    drop_into_holes(game);
    run_clock(game);
}
