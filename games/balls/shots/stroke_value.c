/* What a stroke is worth to the bot. */
#include "search.h"
#include "space.h"

#define SAFE_DROP_SPEED PER_SECOND(36)
#define EASY_DISTANCE FIXED(24)

enum {
    VALUE_OF_POT = 10000,
    VALUE_OF_MARGIN = 3000,   /* at most, for a pot that would survive a slip of the aim */
    VALUE_OF_POSITION = 2500, /* at most, for leaving the next pot easy */
    COST_OF_BANK = 800,
    COST_OF_SPIN = 100,
    SAFE_DISTANCE_PER_SLACK = 8,
    FARTHEST = 200, /* in units, for a ball with no known way to a hole */
};

/* From 0 to FIXED_ONE: how far the line of a ball that dropped could have been off. */
static Fixed margin_of(const Shots *game, const Drop *drop)
{
    const Vec from = game->roll.bodies[roll_find(&game->roll, drop->ball.piece)].circle.at;
    const Fixed distance =
        int_max(FIXED_ONE, vec_length(wrapped_offset(from, drop->hole, table_wrap(&game->table))));
    const Fixed slack = HOLE_RADIUS - drop->aside - int_max(0, drop->speed - SAFE_DROP_SPEED) * 4;
    return int_clamp(fixed_divide(slack * SAFE_DISTANCE_PER_SLACK, distance), 0, FIXED_ONE);
}

/* From 0 to FIXED_ONE: a pot is easy if it is straight, and the ball is near the hole. */
static Fixed ease_of_pot(const Roll *roll, int body, Vec hole, Fixed best)
{
    const Vec wrap = table_wrap(roll->table);
    const Vec cue = roll_cue_position(roll);
    const Vec ball = roll->bodies[body].circle.at;
    const Vec onward = wrapped_offset(ball, hole, wrap);
    const Vec departure = vec_resize(onward, FIXED_ONE);
    const Vec to_contact = vec_subtract(wrapped_offset(cue, ball, wrap),
                                        vec_scale(departure, 2 * SHOT_BALL_RADIUS - FIXED_ONE / 8));
    const Vec approach = vec_resize(to_contact, FIXED_ONE);
    const Fixed ease =
        fixed_multiply(int_min(FIXED_ONE, vec_along(approach, departure) * 3 / 2),
                       fixed_divide(EASY_DISTANCE, int_max(EASY_DISTANCE, vec_length(onward))));
    const bool is_better =
        ease > best &&
        space_is_open(roll, ball, departure, vec_length(onward) - HOLE_RADIUS - SHOT_BALL_RADIUS) &&
        space_first_in_line(roll, cue, approach, vec_length(to_contact) + FIXED(2)) == body;
    return is_better ? ease : best;
}

static Fixed ease_of_next_pot(const Shots *game, const Roll *roll)
{
    Fixed best = 0;
    for (int body = 0; body < roll->count; body++)
        if (is_own_ball(game, game->shooter, &roll->balls[body]) ||
            (is_black(&roll->balls[body]) && game->owed <= roll->stroke.drop_count))
            for (int hole = 0; hole < roll->table->hole_count; hole++)
                best = ease_of_pot(roll, body, roll->table->hole_centres[hole], best);
    return best;
}

/* Pots count most. After them it is good to have had a margin, to have left the next pot easy, to
 * have broken bricks, and to leave balls near holes. */
int stroke_value(const Shots *game, const Roll *roll, Ruling ruling)
{
    if (is_duel(game) && (ruling.clears || (ruling.is_early_black && !is_break(game))))
        return ruling.clears && !ruling.is_foul ? VALUE_OF_GAME : -VALUE_OF_GAME;
    int value = VALUE_OF_POT * (ruling.potted - ruling.given) + roll->stroke.bricks;
    if (ruling.is_foul || ruling.is_early_black)
        value -= VALUE_OF_POT * 3 / 2;
    else if (ruling.potted > 0)
        value += fixed_multiply(VALUE_OF_MARGIN, margin_of(game, &roll->stroke.drops[0])) +
                 fixed_multiply(VALUE_OF_POSITION, ease_of_next_pot(game, roll)) -
                 COST_OF_BANK * (roll->stroke.drops[0].ball.banks + roll->stroke.cue_banks);
    if (roll->stroke.spin != SPIN_NONE)
        value -= COST_OF_SPIN;
    for (int i = 0; i < roll->count; i++)
        if (is_own_ball(game, game->shooter, &roll->balls[i]))
            value -= int_min(FARTHEST, route_distance(&game->search->to_holes,
                                                      cell_of(roll->bodies[i].circle.at)) /
                                           ROUTE_UNIT);
    return value;
}
