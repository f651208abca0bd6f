#include "inspection.h"

#include "session/auto_player.h"
#include "session/roster.h"

#include <assert.h>

enum { BOT_TRIES = 5, TRY_TICK_LIMIT = SECONDS(2 * 3600) };

static const Place whole_file = {0, 0};

/* A plan for another run of the same level. It uses the text that has been read, so that the file
 * is not read again. */
static RunPlan plan_again(const Run *run)
{
    RunPlan plan = run->plan;
    plan.source.text = (const char *)run->text.bytes;
    return plan;
}

static void doubt_separator(const Run *run, Doubts *doubts)
{
    Drawing map = run->level.document.drawings[0];
    const int size_lines = drawing_size_lines(&map, &(Point){0, 0});
    if (size_lines > 0) {
        map.rows += size_lines;
        map.height -= size_lines;
    }
    if (drawing_separator(&map) == ' ')
        DOUBT(doubts, drawing_place(&map, (Point){1, 0}),
              "every second column is a gap; if the spaces only part the cells, add this to the "
              "header: marks: space=none");
}

static void doubt_seats(const Run *run, Doubts *doubts)
{
    RunPlan plan = plan_again(run);
    if (!plan.game->company)
        return;
    Error error;
    plan.roster = roster_new(2);
    Run *for_two = run_start(&plan, &error);
    if (!for_two)
        DOUBT(doubts, whole_file, "it does not start for two players: %s", error.text);
    run_free(for_two);
}

static void let_bot_play(Run *run, Micros deadline, Attempt *attempt)
{
    AutoPlayer bot = auto_player_new(PLAYER_BOT, run->plan.seed, false);
    while (!run_is_over(run) && run->ticks < TRY_TICK_LIMIT && clock_now() < deadline) {
        run_tick(run, auto_player_inputs(&bot, run));
        if (attempt)
            attempt_follow(attempt, run);
    }
}

static void doubt_winning(const Run *run, Micros deadline, Doubts *doubts, Attempt *attempt)
{
    RunPlan plan = plan_again(run);
    int losses = 0;
    int ticks = 0;
    Report last = {0};
    for (bool is_lost = true; is_lost && losses < BOT_TRIES && clock_now() < deadline;
         plan.seed++) {
        Run *tried = run_start(&plan, &(Error){0});
        assert(tried);
        let_bot_play(tried, deadline, attempt);
        const bool is_won = tried->statuses[0].outcome == OUTCOME_WON;
        is_lost = tried->statuses[0].outcome == OUTCOME_LOST;
        if (is_lost) {
            losses++;
            last = run_report(tried, 0);
        }
        ticks = tried->ticks;
        run_free(tried);
        if (is_won)
            return;
    }
    if (losses > 0)
        DOUBT(doubts, whole_file,
              "not won by the bot in %d %s (%s); it may be impossible, or only hard", losses,
              losses == 1 ? "try" : "tries", last.verdict);
    else
        DOUBT(doubts, whole_file,
              "not won by the bot in the %s of play that there was time for; it may be impossible, "
              "or only long",
              phrase_clock(ticks / TICKS_PER_SECOND).text);
}

void inspection_find_doubts(const Run *run, Micros deadline, Doubts *doubts, Attempt *attempt)
{
    const Game *game = run->plan.game;
    doubt_separator(run, doubts);
    if (game->inspection)
        game->inspection->find_doubts(run->state, &run->level, doubts);
    if (run->level.kind == LEVEL_GOAL)
        doubt_winning(run, deadline, doubts, attempt);
    if (clock_now() < deadline)
        doubt_seats(run, doubts);
}
