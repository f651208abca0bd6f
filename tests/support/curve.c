#include "curve.h"

#include "cli/sim_player.h"

#include <stdlib.h>

enum { LONGEST_TICKS = SECONDS(600) };

static void play_out(Run *run, CurvePlayer player)
{
    static SimPlayer casual;
    const Seat seat = {.handicap.no_second = player == CURVE_BOT_WITHOUT_SECOND};
    sim_player_begin(&casual, PLAYER_CASUAL, run, false);
    while (!run_is_over(run) && run->ticks < LONGEST_TICKS) {
        const Input input =
            player == CURVE_CASUAL ? *sim_player_inputs(&casual, run) : run_bot(run, &seat);
        run_tick(run, &input);
    }
}

CurveTally curve_tally(const Game *game, const LevelSource *source, CurvePlayer player,
                       Difficulty difficulty, int seeds)
{
    CurveTally tally = {0};
    const char *given = getenv("CURVE_FIRST_SEED");
    const long first = given ? strtol(given, NULL, 10) : 1;
    for (long seed = first; seed < first + seeds; seed++) {
        Run *run = run_start(&(RunPlan){game, *source, (uint64_t)seed, .difficulty = difficulty},
                             &(Error){0});
        play_out(run, player);
        if (run->statuses[0].outcome == OUTCOME_WON)
            tally.wins++;
        if (run->statuses[0].medal == MEDAL_GOLD)
            tally.golds++;
        tally.ticks += run->ticks;
        run_free(run);
    }
    return tally;
}
