/* Ball in hand: moving the cue ball to where it is to be put down. */
#include "changes.h"
#include "space.h"

static bool find_spot_behind(const Roll *roll, int body, Vec to_hole, Point *cell)
{
    static const int distances[] = {10, 13, 7};
    const Circle ball = roll->bodies[body].circle;
    const Vec onward = vec_resize(to_hole, FIXED_ONE);
    if (!space_is_open(roll, ball.at, onward, vec_length(to_hole) - HOLE_RADIUS))
        return false;
    for (int i = 0; i < LENGTH(distances); i++) {
        *cell = cell_of(vec_subtract(ball.at, vec_times(onward, distances[i])));
        const Vec at = cell_centre(*cell);
        const Vec toward = vec_resize(vec_subtract(ball.at, at), FIXED_ONE);
        if (space_is_free(roll, at) && space_first_in_line(roll, at, toward, FIXED(20)) == body)
            return true;
    }
    return false;
}

/* Finds a spot from which a ball is a straight pot, into the nearest hole that allows one. */
static bool find_spot_for(const Roll *roll, int body, Point *cell)
{
    const Table *table = roll->table;
    int64_t least = INT64_MAX;
    for (int hole = 0; hole < table->hole_count; hole++) {
        const Vec to_hole = wrapped_offset(roll->bodies[body].circle.at, table->hole_centres[hole],
                                           table_wrap(table));
        Point spot;
        if (vec_dot(to_hole, to_hole) < least && find_spot_behind(roll, body, to_hole, &spot)) {
            least = vec_dot(to_hole, to_hole);
            *cell = spot;
        }
    }
    return least != INT64_MAX;
}

static void jump_hand(Shots *game)
{
    Point spots[ROLL_BODY_LIMIT];
    int count = 0;
    for (int body = 0; body < game->roll.count; body++)
        if (ball_set_has(game->wanted, body) && find_spot_for(&game->roll, body, &spots[count]))
            count++;
    game->hand = count > 0 ? spots[game->hand_jumps % count] : game->hand_home;
    game->hand_jumps++;
}

void hand_move(Shots *game, AimKeys keys)
{
    const Point size = game->table.map.size;
    if (keys.jumps)
        jump_hand(game);
    game->hand = (Point){int_clamp(game->hand.x + keys.step.x, 2, size.x - 3),
                         int_clamp(game->hand.y + keys.step.y, 1, size.y - 2)};
}
