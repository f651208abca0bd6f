/* The daily challenge. */
#include "hall/daily.h"
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"

#include <arcade/daily.h>

enum { SHARES = 6, DAYS_PER_SHARE = 61 };

TEST_EACH(the_bot_wins_every_challenge_of_a_year, SHARES)
{
    const int first = daily_day_of("2027-01-01") + each * DAYS_PER_SHARE;
    for (int day = first; day < first + DAYS_PER_SHARE; day++) {
        const Daily daily = daily_challenge(day);
        Run *run = run_start(&daily.plan, &(Error){0});
        EXPECT(run, "%s does not start", daily_date(day).text);
        let_play(run, PLAYER_BOT, SECONDS(300));
        const TableKey key = run_table_key(run);
        EXPECT(run_has_winner(run) && table_keys_compare(&key, &daily.key) == 0, "%s is not won",
               daily_date(day).text);
        run_free(run);
    }
}

TEST_EACH(every_twist_loads_on_every_daily_level, game_count)
{
    const Game *game = game_at(each);
    for (int level = 0; game->daily && level < names_count(game->daily->daily_levels); level++) {
        Run *plain = run_of_level(game, game->daily->daily_levels[level], 1);
        for (const Twist *twist = game->daily->twists; twist->title; twist++) {
            RunPlan plan = plain->plan;
            Error error;
            for (int i = 0; i < LENGTH(twist->sets) && twist->sets[i]; i++)
                text_format(plan.overrides.texts[plan.overrides.count++], OVERRIDE_SIZE, "%s",
                            twist->sets[i]);
            Run *run = run_start(&plan, &error);
            EXPECT(run, "%s: %s", twist->title, error.text);
            EXPECT(memcmp(run->level.values, plain->level.values,
                          (size_t)game->format.key_count * sizeof(int)) != 0,
                   "%s changes nothing", twist->title);
            ck_assert_str_eq(daily_twist(&plan), twist->title);
            run_free(run);
        }
        run_free(plain);
    }
}

TEST(a_date_is_read_only_as_it_is_written_and_neighbouring_days_have_other_games)
{
    ck_assert_int_eq(daily_day_of("1970-01-02"), 1);
    ck_assert(daily_day_of("2027-02-30") == -1 && daily_day_of("2027-1-1") == -1 &&
              daily_day_of("") == -1);
    ck_assert(daily_outline(20000).plan.game != daily_outline(20001).plan.game);
}

TEST(a_streak_is_the_days_won_in_a_row_up_to_today_or_yesterday)
{
    Scores scores = {0};
    for (int day = 20000; day <= 20005; day++)
        scores_insert(&scores, &(Score){daily_outline(day).key, 5,
                                        .outcome = day == 20002 ? OUTCOME_LOST : OUTCOME_WON});
    ck_assert(daily_streak(&scores, 20005) == 3 && daily_streak(&scores, 20006) == 3);
    ck_assert(daily_streak(&scores, 20007) == 0 && daily_streak(&scores, 20002) == 2);
    scores_free(&scores);
}
