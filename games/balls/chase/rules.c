/* One tick of the chase. */
#include "changes.h"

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
    FOLLOW_THROUGH_TICKS = 20, /* a second touch this soon is part of the same hit */
    SAFE_TICKS = 100,
    RACK_WAIT_TICKS = 60,
    FALL_PENALTY_SECONDS = 5,
    BURN_PENALTY_SECONDS = 3,
    POINTS_PER_PENALTY_SECOND = 50,
    ENDLESS_SECONDS_PER_BALL = 3,
    POINTS_PER_BALL = 100,
    POINTS_PER_BRICK = 5,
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

/* A hole steers a lit ball and does not only attract it, which would leave it in orbit. */
static bool pull_toward_hole(const Chase *game, Body *body)
{
    const Vec offset = table_toward_hole(&game->table, body->circle.at);
    if (!vec_within(offset, pull_reach(game)))
        return false;
    body->velocity = blend(body->velocity, vec_resize(offset, SINKING_SPEED), 12);
    return true;
}

/* Once moving, balls never stop: each returns to the table's own speed, and a lit one takes longer
 * over it. The last ball of a rack is slower, so that it is easy to catch. */
static void keep_rolling(Chase *game, Body *body, const Ball *ball)
{
    const int percent = game->left == 1 && is_target(ball->kind) ? 60 : 100;
    if (game->table.keys[KEY_GRAVITY] > 0)
        return;
    if (vec_within(body->velocity, PER_SECOND(1)))
        body->velocity = random_direction(&game->random, PER_SECOND(2));
    const Vec cruising =
        vec_resize(body->velocity, PER_SECOND(game->table.keys[KEY_SPEED]) * percent / 100);
    body->velocity = blend(body->velocity, cruising, ball->lit_ticks > 0 ? 120 : 40);
}

/* In company the clock is everybody's, so the cost is in points instead. */
static void deduct_penalty(Chase *game, int seat, int seconds, const char *why, Vec at)
{
    Player *player = &game->players[seat];
    const int points = seconds * POINTS_PER_PENALTY_SECOND;
    if (game->player_count == 1) {
        game->clock -= SECONDS(seconds);
        effects_label(&game->effects, cell_of(at), RED, "%s -%ds", why, seconds);
    } else {
        player->score = int_max(0, player->score - points);
        effects_label(&game->effects, cell_of(at), RED, "%s -%d", why, points);
    }
}

static void charge_mishap(Chase *game, int seat, int seconds, const char *why)
{
    const Vec at = game->bodies[seat].circle.at;
    game->players[seat].mishaps++;
    game->players[seat].safe_ticks = SAFE_TICKS;
    effects_burst(&game->effects, at, 8, RED);
    deduct_penalty(game, seat, seconds, why, at);
}

/* A ball that a cue ball lit has gone dark, or has been hit again, without dropping. */
static void charge_miss(Chase *game, int index)
{
    const int seat = game->balls[index].owner;
    if (!charges_misses(game))
        return;
    game->players[seat].misses++;
    deduct_penalty(game, seat, game->table.keys[KEY_MISS], "MISSED", game->bodies[index].circle.at);
}

static void roll_balls(Chase *game)
{
    for (int i = game->player_count; i < game->count; i++) {
        Ball *ball = &game->balls[i];
        if (ball->kind == KIND_BUMPER)
            continue;
        if (ball->lit_ticks == 1 && ball->chain == 0)
            charge_miss(game, i);
        count_down(&ball->lit_ticks);
        if (ball->is_still && !body_moves(&game->bodies[i])) {
            game->bodies[i].velocity = vec_times(game->arena.gravity, -1); /* cancels gravity */
            continue;
        }
        ball->is_still = false;
        table_apply_slope(&game->table, &game->bodies[i]);
        if (ball->lit_ticks == 0 || !pull_toward_hole(game, &game->bodies[i]))
            keep_rolling(game, &game->bodies[i], ball);
    }
}

static void raise_speed_to(Body *body, Fixed least_speed)
{
    if (vec_within(body->velocity, least_speed))
        body->velocity = vec_resize(body->velocity, least_speed);
}

static bool is_driven_cue(const Chase *game, int index)
{
    return index < game->player_count && game->players[index].driven_ticks > 0;
}

static void light(Chase *game, int index, int owner, int chain)
{
    Ball *ball = &game->balls[index];
    if (ball->lit_ticks == 0)
        effects_burst(&game->effects, game->bodies[index].circle.at, 3, YELLOW);
    ball->lit_ticks = SECONDS(game->table.keys[KEY_GLOW]);
    ball->owner = owner;
    ball->chain = chain;
    ball->banks = 0;
}

/* What one body does to another that it has hit. */
static void strike(Chase *game, int striker, int struck)
{
    const Ball *from = &game->balls[striker];
    Ball *to = &game->balls[struck];
    if (from->kind == KIND_BUMPER) {
        raise_speed_to(&game->bodies[struck], BUMPER_SPEED);
        to->banks++;
        game->balls[striker].flashes_until = game->ticks + KICK_FLASH_TICKS;
    } else if (from->kind == KIND_HOT && to->kind == KIND_CUE &&
               game->players[struck].safe_ticks == 0) {
        charge_mishap(game, struck, BURN_PENALTY_SECONDS, "BURNT");
    } else if (from->kind == KIND_HOT) {
        to->lit_ticks = 0;
    } else if (is_driven_cue(game, striker) && is_target(to->kind)) {
        if (to->lit_ticks > 0 && to->owner == striker && to->chain == 0 &&
            to->lit_ticks < SECONDS(game->table.keys[KEY_GLOW]) - FOLLOW_THROUGH_TICKS)
            charge_miss(game, struck);
        light(game, struck, striker, 0);
        game->players[striker].quiet_ticks = 0;
        raise_speed_to(&game->bodies[struck],
                       to->kind == KIND_HEAVY ? STRUCK_SPEED / 2 : STRUCK_SPEED);
    } else if (from->lit_ticks > 0 && is_target(to->kind) && to->lit_ticks == 0) {
        light(game, struck, from->owner, from->chain + 1);
    }
}

/* Any ball chips a brick. A driven cue ball and a lit ball take its neighbours with it, and score.
 */
static void break_bricks(Chase *game, int index, Point cell)
{
    if (!mask_get(game->table.map.tiles.breakable, cell.x, cell.y))
        return;
    const Ball *ball = &game->balls[index];
    const int reach = ball->lit_ticks > 0 || is_driven_cue(game, index) ? 1 : 0;
    Mask *blast = mask_new_full(1 + 2 * reach, 1 + 2 * reach);
    tiles_break(&game->table.map.tiles, blast, (Point){cell.x - reach, cell.y - reach});
    mask_free(blast);
    if (reach > 0)
        game->players[ball->kind == KIND_CUE ? index : ball->owner].score += POINTS_PER_BRICK;
    effects_burst(&game->effects, cell_centre(cell), 1 + 2 * reach, ORANGE);
}

static void hit_wall(Chase *game, const Hit *hit)
{
    Ball *ball = &game->balls[hit->a];
    Body *body = &game->bodies[hit->a];
    ball->banks++;
    break_bricks(game, hit->a, hit->cell);
    if (ball->kind == KIND_CUE)
        return;

    /* A slightly uneven cushion keeps a ball from one path for ever, or from running along it. */
    body->velocity = vec_add(body->velocity, random_direction(&game->random, PER_SECOND(1)));
    if (game->table.keys[KEY_GRAVITY] > 0 && body->velocity.y < 0 &&
        body->circle.at.y > FIXED(game->arena.size.y))
        body->velocity = (Vec){body->velocity.x * 3 / 4, int_min(body->velocity.y, -FLOOR_SPEED)};
}

static void resolve_hits(Chase *game)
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

static void sink(Chase *game, int index)
{
    const Ball *ball = &game->balls[index];
    const Vec at = game->bodies[index].circle.at;
    Player *player = &game->players[ball->owner];
    player->streak = player->streak_ticks > 0 ? player->streak + 1 : 0;
    player->streak_ticks = STREAK_TICKS;
    const int multiplier =
        int_min(99, (1 + ball->chain + player->streak) * (1 + int_min(ball->banks, BANK_LIMIT)));
    const int points = POINTS_PER_BALL * (ball->kind == KIND_HEAVY ? 2 : 1);
    player->score = int_min(player->score + points * multiplier, INT32_MAX / 2);

    player->multipliers += multiplier;
    player->sunk++;
    if (game->table.level->kind == LEVEL_ENDLESS)
        game->clock = int_min(game->full_clock, game->clock + SECONDS(ENDLESS_SECONDS_PER_BALL));

    const Colour colour = game->roster->seats[ball->owner].colour;
    effects_burst(&game->effects, at, 8, colour);
    if (multiplier == 1)
        effects_label(&game->effects, cell_of(at), game->player_count > 1 ? colour : WHITE, "%d",
                      points);
    else
        effects_label(&game->effects, cell_of(at), colour, "%s %dx%d",
                      ball->chain + player->streak > 0 ? "CHAIN" : "BANK", points, multiplier);
    rack_remove_body(game, index);
}

static bool lies_over(const Mask *mask, const Body *body)
{
    const Point cell = cell_of(body->circle.at);
    return mask_get(mask, cell.x, cell.y);
}

static void drop_into_holes(Chase *game)
{
    for (int i = game->count - 1; i >= game->player_count; i--)
        if (game->balls[i].lit_ticks > 0 && lies_over(game->table.holes, &game->bodies[i]))
            sink(game, i);

    for (int seat = 0; seat < game->player_count; seat++) {
        Body *cue = &game->bodies[seat];
        if (game->players[seat].safe_ticks == 0 && lies_over(game->table.pits, cue)) {
            charge_mishap(game, seat, FALL_PENALTY_SECONDS, "FELL IN");
            cue->circle.at = game->players[seat].start;
            cue->velocity = (Vec){0, 0};
        }
    }
}

static void run_clock(Chase *game)
{
    for (Player *player = game->players; player < game->players + game->player_count; player++) {
        player->quiet_ticks++;
        count_down(&player->driven_ticks);
        count_down(&player->safe_ticks);
        count_down(&player->streak_ticks);
    }
    if (game->left > 0) {
        game->clock = int_max(0, game->clock - 1);
        game->outcome = game->clock == 0 ? OUTCOME_LOST : OUTCOME_PLAYING;
        return;
    }
    if (++game->rack_wait < RACK_WAIT_TICKS)
        return;
    game->rack_wait = 0;
    if (game->table.level->kind == LEVEL_GOAL && game->rack >= game->table.keys[KEY_RACKS]) {
        if (game->player_count == 1)
            game->players[0].score +=
                int_max(0, game->clock) / TICKS_PER_SECOND * POINTS_PER_SECOND_LEFT;
        game->outcome = OUTCOME_WON;
    } else {
        rack_up(game);
    }
}

void chase_rules_tick(Chase *game, const Input *inputs)
{
    for (int seat = 0; seat < game->player_count; seat++) {
        Body *cue = &game->bodies[seat];
        if (inputs[seat].x != 0 || inputs[seat].y != 0)
            game->players[seat].driven_ticks = DRIVEN_TICKS;
        game->players[seat].last_input = inputs[seat];
        cue_drive(cue, inputs[seat]);
        cue->velocity = vec_subtract(cue->velocity, game->arena.gravity); /* cancels gravity */
    }
    roll_balls(game);
    arena_step(&game->arena, game->bodies, game->count);
    resolve_hits(game);
    drop_into_holes(game);
    run_clock(game);
}
