/* The rule for fair levels that tests/README.md states, on every goal level of every game. */
#include "games/subjects.h"
#include "support/curve.h"
#include "support/newcomer.h"
#include "support/runs.h"
#include "support/test.h"

enum { LONGEST_TICKS = SECONDS(300), SHORTEST_TICKS = SECONDS(20) };

static CurveTally tally(const Subject *subject, AutoPlayerKind kind, int runs)
{
    CurveTally all = {0};
    for (int seed = 1; seed <= runs; seed++) {
        Run *run = run_of_text(subject->game, subject->source.text, (uint64_t)seed);
        let_play(run, kind, LONGEST_TICKS);
        const bool won = run->statuses[0].outcome == OUTCOME_WON;
        EXPECT(!won || subject->takes_turns || run->ticks >= SHORTEST_TICKS,
               "%s %s is won in %d s, and must take at least %d", subject->game->name,
               subject->source.name, run->ticks / TICKS_PER_SECOND,
               SHORTEST_TICKS / TICKS_PER_SECOND);
        all.wins += won ? 1 : 0;
        all.golds += run->statuses[0].medal == MEDAL_GOLD ? 1 : 0;
        run_free(run);
    }
    return all;
}

static int newcomer_wins(const Subject *subject, int runs, int repeat_delay_ms)
{
    int count = 0;
    for (int seed = 1; seed <= runs; seed++) {
        Run *run = run_of_text(subject->game, subject->source.text, (uint64_t)seed);
        KeyPlayer newcomer = newcomer_new(run, false, repeat_delay_ms);
        while (!run_is_over(run) && run->ticks < LONGEST_TICKS)
            tick_alone(run, newcomer_input(&newcomer, run));
        if (run->statuses[0].outcome == OUTCOME_WON)
            count++;
        run_free(run);
    }
    return count;
}

TEST_EACH(levels_are_fair, subject_count())
{
    const Subject subject = subject_at(each);
    const char *name = subject.source.name;
    if (subject.kind != LEVEL_GOAL)
        return;
    const CurveTally bot = tally(&subject, PLAYER_BOT, 10);
    ck_assert_msg(bot.wins >= 8, "the bot wins %s %d times in 10", name, bot.wins);
    ck_assert_msg(bot.golds >= 3 || !subject.game->tour, "the bot takes %d golds on %s", bot.golds,
                  name);
    ck_assert_msg(tally(&subject, PLAYER_IDLE, 3).wins == 0, "an idle player wins %s", name);
    ck_assert_msg(tally(&subject, PLAYER_RANDOM, 20).wins <= 1, "a random player wins %s", name);
    static const int repeat_delays_ms[] = {250, 500, 660};
    for (int i = 0; i < LENGTH(repeat_delays_ms) && subject.first_goal; i++) {
        const int newcomer = newcomer_wins(&subject, 10, repeat_delays_ms[i]);
        ck_assert_msg(newcomer >= 8, "with a delay of %d ms a newcomer wins %s %d times in 10",
                      repeat_delays_ms[i], name, newcomer);
    }
}
