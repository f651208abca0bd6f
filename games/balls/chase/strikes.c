/* What it means when things meet in the chase, and when a ball drops. A strike lights a ball and
 * sends it the way that the cue ball was going. The light and the course pass on from ball to ball,
 * and each ball of one strike pays more than the last. */
#include "changes.h"

#define LEAST_STRIKE_SPEED PER_SECOND(9) /* a slower cue ball only nudges */
#define BUMPER_SPEED PER_SECOND(36)
#define BRICK_KEEPS FIXED_RATIO(2, 3)

enum {
    FOLLOW_THROUGH_TICKS = 20, /* a second touch this soon is part of the same strike */
    SAFE_TICKS = 100,
    STUN_TICKS = 50,
    CUSHION_GLOW_TICKS = 12, /* the most that is left to a ball that meets one outside a ring */
    CUE_COURSE_SHARE =
        5, /* how many times as much the striker's course counts as the contact's line */
    BALL_COURSE_SHARE = 8,
    BLAST_SIDE = 3,
    CHAIN_LIMIT = 99,
    CHAIN_SHOWN_TICKS = 90,
    POINTS_PER_BALL = 100,
    POINTS_PER_BRICK = 5,
    TICKS_PER_LINK = 20, /* that a ball adds to the clock, for its place in the chain */
    MOST_TICKS_PER_BALL = SECONDS(2),
};

void strikes_note_mishap(Chase *game, int seat, const char *word)
{
    const Vec at = game->bodies[seat].circle.at;
    game->players[seat].mishaps++;
    game->players[seat].safe_ticks = SAFE_TICKS;
    game->players[seat].stunned_ticks = STUN_TICKS;
    effects_burst(&game->effects, at, 8, RED);
    effects_label(&game->effects, cell_of(at), RED, "%s", word);
}

static bool is_driven_cue(const Chase *game, int index)
{
    return index < game->player_count && game->players[index].driven_ticks > 0;
}

static void send_off(Chase *game, int striker, int struck, int course_share)
{
    Ball *ball = &game->balls[struck];
    Body *body = &game->bodies[struck];
    const Vec line =
        wrapped_offset(game->bodies[striker].circle.at, body->circle.at, table_wrap(&game->table));
    const Vec way = vec_add(vec_resize(line, FIXED_ONE),
                            vec_resize(game->balls[striker].course, FIXED(course_share)));
    ball->course = body->velocity =
        vec_resize(way, ball->kind == KIND_HEAVY ? STRUCK_SPEED * 2 / 3 : STRUCK_SPEED);
    ball->lit_ticks = SECONDS(game->table.keys[KEY_GLOW]);
    effects_burst(&game->effects, body->circle.at, 2, YELLOW);
}

static void count_miss(Chase *game, int seat)
{
    Player *player = &game->players[seat];
    if (!player->is_strike_open)
        return;
    player->is_strike_open = false;
    player->misses++;
    effects_label(&game->effects, cell_of(circle_above(game->bodies[seat].circle)), ORANGE, "MISS");
}

static bool has_lit_ball(const Chase *game, int seat)
{
    for (int i = game->player_count; i < game->count; i++)
        if (game->balls[i].lit_ticks > 0 && game->balls[i].owner == seat)
            return true;
    return false;
}

static void strike(Chase *game, int seat, int struck)
{
    Player *player = &game->players[seat];
    if (player->quiet_ticks > FOLLOW_THROUGH_TICKS || player->strikes == 0) {
        count_miss(game, seat);
        player->strikes++;
        player->is_strike_open = true;
        player->quiet_ticks = 0;
    }
    game->balls[struck].owner = seat;
    game->balls[struck].strike = player->strikes;
    send_off(game, seat, struck, CUE_COURSE_SHARE);
}

/* The ball that passes its light on keeps its own course. */
static void pass_light(Chase *game, int striker, int struck)
{
    game->balls[struck].owner = game->balls[striker].owner;
    game->balls[struck].strike = game->balls[striker].strike;
    send_off(game, striker, struck, BALL_COURSE_SHARE);
    game->bodies[striker].velocity = game->balls[striker].course;
}

/* What one body does to another that it has met. */
static void meet(Chase *game, int index, int other)
{
    Ball *from = &game->balls[index];
    Ball *to = &game->balls[other];
    Body *body = &game->bodies[other];
    if (from->kind == KIND_BUMPER) {
        if (to->lit_ticks > 0)
            to->lit_ticks = SECONDS(game->table.keys[KEY_GLOW]);
        if (!is_dark_target(to) && vec_within(body->velocity, BUMPER_SPEED))
            body->velocity = vec_resize(body->velocity, BUMPER_SPEED);
        if (!is_dark_target(to))
            from->flashes_until = game->ticks + KICK_FLASH_TICKS;
    } else if (from->kind == KIND_HOT && to->kind == KIND_CUE &&
               game->players[other].safe_ticks == 0) {
        strikes_note_mishap(game, other, "BURNT");
    } else if (from->kind == KIND_HOT) {
        to->lit_ticks = 0;
    } else if (is_driven_cue(game, index) && is_dark_target(to) &&
               !vec_within(from->course, LEAST_STRIKE_SPEED)) {
        strike(game, index, other);
    } else if (from->lit_ticks > 0 && is_dark_target(to)) {
        pass_light(game, index, other);
    }
}

/* A driven cue ball or a lit ball goes through a brick and its neighbours, at a cost in speed. */
static void break_bricks(Chase *game, int index, Point cell)
{
    const Ball *ball = &game->balls[index];
    if (ball->lit_ticks == 0 && !is_driven_cue(game, index))
        return;
    Mask *blast = mask_new_full(BLAST_SIDE, BLAST_SIDE);
    tiles_break(&game->table.map.tiles, blast,
                (Point){cell.x - BLAST_SIDE / 2, cell.y - BLAST_SIDE / 2});
    mask_free(blast);
    game->bodies[index].velocity = vec_scale(ball->course, BRICK_KEEPS);
    game->players[ball->kind == KIND_CUE ? index : ball->owner].score += POINTS_PER_BRICK;
    effects_burst(&game->effects, cell_centre(cell), 3, ORANGE);
}

static void hit_wall(Chase *game, const Hit *hit)
{
    Body *body = &game->bodies[hit->a];
    const bool is_brick = mask_get(game->table.map.tiles.breakable, hit->cell.x, hit->cell.y);
    if (is_brick)
        break_bricks(game, hit->a, hit->cell);
    if (game->balls[hit->a].kind == KIND_CUE)
        return;

    if (game->balls[hit->a].lit_ticks > CUSHION_GLOW_TICKS && !is_brick &&
        !vec_within(table_toward_hole(&game->table, body->circle.at), pull_reach(game)))
        game->balls[hit->a].lit_ticks = CUSHION_GLOW_TICKS;

    /* A slightly uneven cushion keeps a ball from one path for ever, or from running along it. */
    body->velocity = vec_add(body->velocity, random_direction(&game->random, PER_SECOND(1)));
}

void strikes_resolve(Chase *game)
{
    for (int i = 0; i < game->arena.hit_count; i++) {
        const Hit *hit = &game->arena.hits[i];
        effects_contact(&game->effects, hit->cell);
        if (hit->b == HIT_WALL) {
            hit_wall(game, hit);
        } else {
            meet(game, hit->a, hit->b);
            meet(game, hit->b, hit->a);
        }
    }
    for (int seat = 0; seat < game->player_count; seat++)
        if (!has_lit_ball(game, seat))
            count_miss(game, seat);
}

/* A ball from an earlier strike than the chain's counts as one alone, and leaves the chain be. */
static int add_to_chain(Player *player, int strike)
{
    if (strike < player->chain_strike)
        return 1;
    if (strike == player->strikes)
        player->is_strike_open = false;
    player->chain = strike == player->chain_strike ? player->chain + 1 : 1;
    player->chain_strike = strike;
    player->longest_chain = int_max(player->longest_chain, player->chain);
    return player->chain;
}

/* What a full clock has no room for is paid in points, so being quick always counts. */
static void add_time(Chase *game, Player *player, int ticks)
{
    const int spare = int_max(0, game->clock + ticks - game->full_clock);
    game->clock += ticks - spare;
    player->score += spare * POINTS_PER_SECOND / TICKS_PER_SECOND;
}

void strikes_sink(Chase *game, int index)
{
    const Ball *ball = &game->balls[index];
    const Vec at = game->bodies[index].circle.at;
    const Colour colour = game->roster->seats[ball->owner].colour;
    Player *player = &game->players[ball->owner];
    const int link = add_to_chain(player, ball->strike);
    const int points =
        POINTS_PER_BALL * (ball->kind == KIND_HEAVY ? 2 : 1) * int_min(link, CHAIN_LIMIT);
    player->score = int_min(player->score + points, INT32_MAX / 2);
    player->sunk++;
    game->sunk++;
    add_time(game, player, int_min(TICKS_PER_LINK * link, MOST_TICKS_PER_BALL));
    player->chain_ticks = CHAIN_SHOWN_TICKS;
    player->chain_points = link > 1 ? player->chain_points + points : points;
    effects_burst(&game->effects, at, 6, colour);
    effects_explode(&game->effects, at, FIXED(3) + FIXED(int_min(link, 8)) / 2, colour);
    rack_remove_body(game, index);
}
