/* A search in depth, a stroke to a level. It tries only the stops that send a ball toward a hole.
 */
#include "solver.h"

#include <arcade/memory.h>
#include <stdlib.h>

#define BANK_SLACK FIXED(6)
#define SLOPE_SLACK FIXED(8)

enum { SOLVER_TRIAL_LIMIT = 180, THINNEST_CUT = 12 };

typedef struct Position {
    Roll roll;
    Stops stops;
    int next; /* the shot to try, as a count over the spins, the powers and the stops */
} Position;

static bool heads_for(Vec ball, Vec departure, Vec place, Fixed slack)
{
    return circle_distance_to_meet(vec_subtract(place, ball), departure, slack) != NEVER_MEETS;
}

/* A bank heads for the hole's image in a long cushion. */
static bool is_worth_trying(const Roll *roll, const Stop *stop, bool may_bank)
{
    const Table *table = roll->table;
    if (stop->body == NO_BALL || abs(stop->cut) > THINNEST_CUT)
        return false;
    const Vec ball = roll->bodies[stop->body].circle.at;
    const Fixed top = FIXED(CELL_HEIGHT_UNITS) + SHOT_BALL_RADIUS;
    const Fixed cushion =
        stop->departure.y < 0 ? top : FIXED(CELL_HEIGHT_UNITS * table->map.size.y) - top;
    for (const Vec *hole = table->hole_centres; hole < table->hole_centres + table->hole_count;
         hole++)
        if (heads_for(ball, stop->departure, *hole,
                      table->has_slopes ? SLOPE_SLACK : HOLE_RADIUS) ||
            (may_bank &&
             heads_for(ball, stop->departure, (Vec){hole->x, 2 * cushion - hole->y}, BANK_SLACK)))
            return true;
    return false;
}

static int count_balls(const Roll *roll)
{
    int count = 0;
    for (int i = 0; i < roll->count; i++)
        count += is_target(roll->balls[i].kind) ? 1 : 0;
    return count;
}

/* Whether just one ball dropped, and it was not the cue ball or the black too soon. */
static bool play_stroke(Roll *roll, Shot shot, int *trials)
{
    ++*trials;
    roll_strike(roll, shot);
    while (roll_on(roll)) {
    }
    const RollBall *ball = &roll->stroke.drops[0].ball;
    return roll->stroke.drop_count == 1 && is_target(ball->kind) &&
           (!is_black(ball) || count_balls(roll) == 0);
}

static bool survives_error(const Position *position, int stop, Shot shot, int sides, int *trials)
{
    for (int taps = -1, spare = 2 - sides; taps <= 1 && sides > 0; taps += 2) {
        Roll trial;
        roll_copy(&trial, &position->roll);
        shot.direction =
            position->stops.items[int_wrap(stop + taps, position->stops.count)].direction;
        const bool pots = play_stroke(&trial, shot, trials);
        roll_free(&trial);
        if (pots)
            sides--;
        else if (spare-- == 0)
            return false;
    }
    return true;
}

static bool shows_feat(const Roll *roll, Feat feat)
{
    const RollBall *ball = &roll->stroke.drops[0].ball;
    return feat == FEAT_NONE || (feat == FEAT_BANK ? ball->banks > 0 : ball->started_by >= 0);
}

/* Goes on to the position's next good stroke, and leaves its outcome in `after`. */
static bool find_stroke(Position *position, Demands demands, Feat feat, Roll *after, int *trials)
{
    static const int powers[] = {4, 5, 3, 6, 7};
    static const Spin spins[] = {SPIN_NONE, SPIN_DRAW, SPIN_FOLLOW};
    const int stops = position->stops.count;
    const int shots = demands.only_power > 0 ? stops : stops * LENGTH(powers) * LENGTH(spins);
    while (position->next < shots && *trials < SOLVER_TRIAL_LIMIT) {
        const int stop = position->next % stops;
        const int way = position->next++ / stops;
        const Shot shot = {position->stops.items[stop].direction,
                           demands.only_power > 0 ? demands.only_power
                                                  : powers[way / LENGTH(spins)],
                           spins[way % LENGTH(spins)]};
        if (!is_worth_trying(&position->roll, &position->stops.items[stop],
                             demands.first == FEAT_BANK))
            continue;
        roll_copy(after, &position->roll);
        if (play_stroke(after, shot, trials) && shows_feat(after, feat) &&
            survives_error(position, stop, shot, demands.sides, trials))
            return true;
        roll_free(after);
    }
    return false;
}

static void enter_position(Position *position)
{
    position->next = 0;
    stops_lay(&position->stops, &position->roll, ~(BallSet)0);
}

bool solver_clears(const Roll *roll, Demands demands)
{
    const int balls = count_balls(roll);
    Position *path = allocate(balls + 1, sizeof *path);
    int depth = 0;
    roll_copy(&path[0].roll, roll);
    enter_position(&path[0]);
    for (int trials = 0; depth >= 0 && depth < balls;) {
        if (!find_stroke(&path[depth], demands, depth == 0 ? demands.first : FEAT_NONE,
                         &path[depth + 1].roll, &trials))
            roll_free(&path[depth--].roll);
        else if (++depth < balls)
            enter_position(&path[depth]);
    }
    for (int i = balls; i >= 0; i--) {
        if (i <= depth)
            roll_free(&path[i].roll);
        free(path[i].stops.items);
    }
    free(path);
    return depth == balls;
}
