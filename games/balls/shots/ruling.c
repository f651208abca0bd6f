/* Whose each ball is, and what a stroke comes to. The rules and the bot both ask here. */
#include "state.h"

Group ball_group(const RollBall *ball)
{
    if (!is_target(ball->kind) || is_black(ball))
        return GROUP_OPEN;
    return ball->number < BLACK_NUMBER ? GROUP_REDS : GROUP_GREENS;
}

Group shooter_group(const Shots *game, int shooter)
{
    if (game->even_group == GROUP_OPEN || shooter % 2 == 0)
        return game->even_group;
    return game->even_group == GROUP_REDS ? GROUP_GREENS : GROUP_REDS;
}

bool is_own_ball(const Shots *game, int shooter, const RollBall *ball)
{
    const Group own = shooter_group(game, shooter);
    return ball_group(ball) != GROUP_OPEN && (own == GROUP_OPEN || own == ball_group(ball));
}

int count_own_balls(const Shots *game, int shooter)
{
    int count = 0;
    for (int i = 0; i < game->roll.count; i++)
        if (is_own_ball(game, shooter, &game->roll.balls[i]))
            count++;
    return count;
}

int count_targets(const Roll *roll)
{
    int count = 0;
    for (int i = 0; i < roll->count; i++)
        if (is_target(roll->balls[i].kind))
            count++;
    return count;
}

static bool is_wanted(const Shots *game, const RollBall *ball)
{
    return game->owed > 0 ? is_own_ball(game, game->shooter, ball) : is_black(ball);
}

BallSet find_wanted(const Shots *game)
{
    BallSet wanted = 0;
    for (int i = 0; i < game->roll.count; i++)
        if (is_wanted(game, &game->roll.balls[i]))
            wanted |= (BallSet)1 << i;
    return wanted;
}

/* In a duel the cue ball must meet one of the shooter's own balls first, but at the break any will
 * do. */
bool misses_own(const Shots *game, const Stroke *stroke)
{
    if (stroke->first_met == NO_BALL)
        return true;
    const Piece *piece = &game->table.pieces[stroke->first_met];
    return !is_break(game) &&
           !is_wanted(game, &(RollBall){.kind = piece->kind, .number = piece->number});
}

/* In a duel some ball must then drop or meet a cushion, or a nudge would always be safe. */
static bool is_idle_stroke(const Stroke *stroke)
{
    return stroke->drop_count == 0 && !stroke->has_met_cushion;
}

/* Outside a duel the black may follow the last of the others down in the same stroke. */
Ruling rule_on(const Shots *game, const Roll *roll)
{
    Ruling ruling = {0};
    bool is_black_down = false;
    for (int i = 0; i < roll->stroke.drop_count; i++) {
        const RollBall *ball = &roll->stroke.drops[i].ball;
        if (ruling.first_group == GROUP_OPEN)
            ruling.first_group = ball_group(ball);
        if (ball->kind == KIND_CUE)
            ruling.is_scratch = true;
        else if (is_black(ball) && game->owed > (is_duel(game) ? 0 : ruling.potted))
            ruling.is_early_black = true;
        else if (is_black(ball) || is_own_ball(game, game->shooter, ball))
            ruling.potted++;
        else
            ruling.given++;
        if (is_black(ball))
            is_black_down = true;
    }
    ruling.is_foul =
        ruling.is_scratch ||
        (is_duel(game) && (misses_own(game, &roll->stroke) || is_idle_stroke(&roll->stroke)));
    ruling.clears =
        !ruling.is_early_black && (is_duel(game) ? is_black_down : count_targets(roll) == 0);
    return ruling;
}
