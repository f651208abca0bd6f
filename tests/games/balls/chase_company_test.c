/* The rules that the chase has for company. */
#include "balls/chase/changes.h"
#include "balls/chase/style.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game balls_game;

static Run *run;
static Chase *game;

static void begin(const char *level, int seats, uint64_t seed)
{
    run_free(run);
    run = run_with_seats(&balls_game, level, seats, seed);
    game = run->state;
}

static void put(int index, Point cell)
{
    game->bodies[index].circle.at = cell_centre(cell);
    game->bodies[index].velocity = (Vec){PER_SECOND(2), 0};
}

/* The seat drives its cue ball into the last ball, and the other cue ball is out of the way. */
static void light_last_ball(int seat)
{
    Input inputs[2] = {0};
    inputs[seat].x = 1;
    put(seat, (Point){30, 10});
    put(1 - seat, (Point){30, 17});
    put(game->count - 1, (Point){35, 10});
    for (int tick = 0; tick < 12; tick++)
        run_tick(run, inputs);
}

TEST(a_ball_scores_for_whoever_lit_it)
{
    begin("pockets", 2, 1);
    light_last_ball(1);
    ck_assert(game->balls[game->count - 1].lit_ticks > 0);
    for (int i = 2; i < game->count - 1; i++)
        game->balls[i].lit_ticks = 0;
    put(game->count - 1, cell_of(game->table.hole_centres[0]));
    hold_input(run, (Input){0}, 1);
    ck_assert(run->statuses[0].score == 0 && run->statuses[1].score >= 100);
    game->clock = 1;
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert(run->statuses[0].outcome == OUTCOME_LOST && run->statuses[1].outcome == OUTCOME_WON);
}
