/* One tick of the chase. */
#include "changes.h"

#include <stdlib.h>

#define THRUST FIXED_RATIO(27, 1000) /* units a tick, each tick */
#define DRAG FIXED_RATIO(968, 1000)
#define BRAKE FIXED_RATIO(80, 100)
#define CUE_TOP_SPEED PER_SECOND(38)
#define SINKING_SPEED PER_SECOND(30)

enum {
    DRIVEN_TICKS = 100,
    RACK_WAIT_TICKS = 30,

    RACK_SHARE = 3, /* the next rack comes once only one in so many of its balls are left */
};

void cue_drive(Body *cue, Input input)
{
    cue->velocity = vec_add(cue->velocity, vec_scale(input_direction(input), THRUST));
    cue->velocity = vec_scale(cue->velocity, input.act ? BRAKE : DRAG);
    if (!vec_within(cue->velocity, CUE_TOP_SPEED))
        cue->velocity = vec_resize(cue->velocity, CUE_TOP_SPEED);
}

/* Only a lit ball falls. A hole steers it and does not only attract it, which would leave it in
 * orbit. */
static void fly(const Chase *game, Body *body)
{
    const Vec offset = table_toward_hole(&game->table, body->circle.at);
    if (vec_within(offset, pull_reach(game)))
        body->velocity = vec_blend(body->velocity, vec_resize(offset, SINKING_SPEED), 5);
    else
        body->velocity.y += gravity_of(game);
}

/* A hot ball never stops: it returns to twice the speed of the pack. */
static void keep_rolling(Chase *game, Body *body)
{
    if (vec_within(body->velocity, PER_SECOND(1)))
        body->velocity = random_direction(&game->random, PER_SECOND(2));
    body->velocity =
        vec_blend(body->velocity,
                  vec_resize(body->velocity, 2 * PER_SECOND(game->table.keys[KEY_SPEED])), 40);
}

static void roll_balls(Chase *game)
{
    for (int i = game->player_count; i < game->count; i++) {
        Ball *ball = &game->balls[i];
        if (ball->kind == KIND_BUMPER)
            continue;

        count_down(&ball->lit_ticks);
        if (ball->is_still && !body_moves(&game->bodies[i]))
            continue;
        ball->is_still = false;
        table_apply_slope(&game->table, &game->bodies[i]);
        if (ball->lit_ticks > 0)
            fly(game, &game->bodies[i]);
        else if (ball->kind == KIND_HOT)
            keep_rolling(game, &game->bodies[i]);
        else
            pack_gather(game, &game->bodies[i]);
    }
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
            strikes_sink(game, i);

    for (int seat = 0; seat < game->player_count; seat++) {
        Body *cue = &game->bodies[seat];
        if (game->players[seat].safe_ticks == 0 && lies_over(game->table.pits, cue)) {
            strikes_note_mishap(game, seat, "FELL IN");
            cue->circle.at = game->players[seat].start;
            cue->velocity = (Vec){0, 0};
        }
    }
}

/* Balls that are drawn can be set out again only on an empty table. */
static bool needs_rack(const Chase *game)
{
    for (int i = game->player_count; i < game->count; i++)
        if (game->balls[i].lit_ticks > 0)
            return false;
    return is_cleared(game) ||
           game->left <=
               (game->table.drawn_balls > 0 ? 0 : game->table.keys[KEY_BALLS] / RACK_SHARE);
}

static void run_clock(Chase *game)
{
    for (Player *player = game->players; player < game->players + game->player_count; player++) {
        player->quiet_ticks++;
        count_down(&player->driven_ticks);
        count_down(&player->safe_ticks);
        count_down(&player->stunned_ticks);
        count_down(&player->chain_ticks);
    }
    if (!needs_rack(game)) {
        if (!is_cleared(game) && --game->clock == 0)
            game->outcome = OUTCOME_LOST;
        return;
    }
    if (++game->rack_wait < RACK_WAIT_TICKS)
        return;
    game->rack_wait = 0;
    if (is_cleared(game)) {
        if (game->player_count == 1)
            game->players[0].score += game->clock / TICKS_PER_SECOND * POINTS_PER_SECOND;
        game->outcome = OUTCOME_WON;
    } else {
        rack_up(game);
    }
}

void chase_rules_tick(Chase *game, const Input *inputs)
{
    for (int seat = 0; seat < game->player_count; seat++) {
        Body *cue = &game->bodies[seat];
        const bool is_heeded = game->players[seat].stunned_ticks == 0 && !is_cleared(game);
        const Input input = is_heeded ? inputs[seat] : (Input){.act = true};
        if (input.x != 0 || input.y != 0)
            game->players[seat].driven_ticks = DRIVEN_TICKS;
        game->players[seat].last_input = input;
        cue_drive(cue, input);
    }
    pack_drift(game);
    roll_balls(game);
    for (int i = 0; i < game->count; i++)
        game->balls[i].course = game->bodies[i].velocity;
    arena_step(&game->arena, game->bodies, game->count);
    strikes_resolve(game);
    drop_into_holes(game);
    run_clock(game);
}
