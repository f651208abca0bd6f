#include "grade.h"

#include "input/key_player.h"

enum { LEAST_TRIES = 4, TRY_TICK_LIMIT = SECONDS(600) };

/* As `sim --player casual` plays it. False if the deadline came first. */
static bool try_level(const RunPlan *plan, Micros deadline, bool *is_won)
{
    Run *run = run_start(plan, &(Error){0});
    KeyPlayer player = key_player_new(casual_skill, run->game->controls(&run->level, false), false,
                                      plan->seed * SEAT_LIMIT);
    bool is_in_time = true;
    while (!run_is_over(run) && run->ticks < TRY_TICK_LIMIT && is_in_time) {
        run_tick(run,
                 (const Input[SEAT_LIMIT]){key_player_input(&player, run->game, run->state, 0)});
        is_in_time = clock_now() < deadline;
    }
    *is_won = run_has_winner(run);
    run_free(run);
    return is_in_time;
}

/* The bounds lie between that player's rates at the grades of generated levels. */
Grade grade_level(const Run *run, Micros deadline)
{
    static const int least_percents[] = {92, 75, 50, 25, 0};
    Grade grade = {0};
    RunPlan plan = run->plan;
    plan.source.text = (const char *)run->text.bytes;
    plan.roster.count = 0;
    bool is_won = false;
    for (plan.seed = 1; run->level.kind == LEVEL_GOAL && grade.tries < GRADE_TRIES &&
                        try_level(&plan, deadline, &is_won);
         plan.seed++) {
        grade.tries++;
        grade.wins += is_won ? 1 : 0;
    }
    for (int i = LENGTH(least_percents) - 1; i >= 0 && grade.tries >= LEAST_TRIES; i--)
        if (100 * grade.wins >= least_percents[i] * grade.tries)
            grade.grade = i + 1;
    return grade;
}
