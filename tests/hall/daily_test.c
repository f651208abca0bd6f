/* The daily challenge. */
#include "hall/daily_result.h"
#include "session/games.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"

#include <arcade/daily.h>

TEST_EACH(the_bot_wins_each_challenge_of_four_weeks_and_no_two_are_the_same, 4)
{
    const int first = daily_day_of("2027-01-04") + each;
    uint32_t fingerprints[7];
    for (int i = 0; i < LENGTH(fingerprints); i++) {
        const RunPlan plan = daily_plan(first + 4 * i);
        Run *run = run_start(&plan, &(Error){0});
        let_play(run, PLAYER_BOT, SECONDS(300));
        EXPECT(run_has_winner(run), "%s is not won", plan.source.name);
        fingerprints[i] = run->level.fingerprint;
        for (int other = 0; other < i; other++)
            ck_assert(fingerprints[other] != fingerprints[i]);
        run_free(run);
    }
}

TEST(the_grades_rise_from_monday_to_sunday)
{
    const int monday = daily_day_of("2027-01-04");
    ck_assert(daily_plan(monday).source.word.grade == 1 &&
              daily_plan(monday + 6).source.word.grade == GRADE_LIMIT);
    for (int day = monday; day < monday + 6; day++)
        ck_assert_int_le(daily_plan(day).source.word.grade, daily_plan(day + 1).source.word.grade);
}

/* With the same luck, so that only the twist can make the difference. */
static uint64_t hash_draft(const Game *game, int twist, uint64_t seed)
{
    Level defaults = level_of_defaults(&game->format);
    Draft draft = {3, twist, .ideas = {seed}, {seed}, .keys = defaults.values};
    Hash hash = {0};
    game->generator->draw(&draft);
    hash_ints(&hash, draft.keys, game->format.key_count);
    hash_text(&hash, draft.drawings.size > 0 ? (const char *)draft.drawings.bytes : "");
    buffer_free(&draft.drawings);
    level_free(&defaults);
    return hash.value;
}

TEST_EACH(every_twist_changes_most_levels, game_count)
{
    const Game *game = game_at(each);
    for (int twist = 1; game->daily && twist <= names_count(game->daily->twists); twist++) {
        int changed = 0;
        for (uint64_t seed = 0; seed < 20; seed++)
            changed += hash_draft(game, twist, seed) != hash_draft(game, NO_TWIST, seed);
        EXPECT(changed > 10, "%s changes %d levels in 20", game->daily->twists[twist - 1], changed);
    }
}

TEST(a_date_is_read_only_as_it_is_written_and_neighbouring_days_have_other_games)
{
    ck_assert_int_eq(daily_day_of("1970-01-02"), 1);
    ck_assert(daily_day_of("2027-02-30") == -1 && daily_day_of("2027-1-1") == -1 &&
              daily_day_of("") == -1);
    ck_assert(daily_plan(20000).game != daily_plan(20001).game);
}

/* The first days were won under earlier rules, on a drawn level. */
TEST(a_streak_is_the_days_in_a_row_with_a_finished_try_up_to_today_or_yesterday)
{
    static const Outcome outcomes[] = {OUTCOME_WON, OUTCOME_WON,  OUTCOME_PLAYING,
                                       OUTCOME_WON, OUTCOME_LOST, OUTCOME_WON};
    Scores scores = {0};
    for (int i = 0; i < LENGTH(outcomes); i++) {
        TableKey key = table_key_for(PLAY_DAILY, daily_plan(20000 + i).game,
                                     daily_date(20000 + i).text, 7, DIFFICULTY_NORMAL);
        key.rules_version -= i < 4;
        scores_insert(&scores, &(Score){key, 5, .outcome = outcomes[i]});
    }
    ck_assert(daily_streak(&scores, 20005) == 3 && daily_streak(&scores, 20006) == 3);
    ck_assert(daily_streak(&scores, 20007) == 0 && daily_streak(&scores, 20002) == 2);
    scores_free(&scores);
}

static Session *begin_day(int day)
{
    const RunPlan plan = daily_plan(day);
    Session *session = session_of(run_start(&plan, &(Error){0}));
    session_open(session);
    return session;
}

TEST_EACH(a_try_that_is_lost_without_a_point_keeps_the_streak, 4)
{
    const int day = daily_day_of("2027-01-09") + each;
    Session *session = begin_day(day);
    const bool takes_turns =
        session->run->game->controls(&session->run->level, false).act.meaning == PRESS_STEP;
    while (!run_is_over(session->run))
        session_tick_unrecorded(session,
                                &(Input){.act = takes_turns && session->run->ticks % 2,
                                         .y = takes_turns && session->run->ticks % 2 == 0});
    ck_assert_int_eq(session->run->statuses[0].outcome, OUTCOME_LOST);
    finish_session(session, true);
    ck_assert_int_eq(daily_streak(&test_bests()->scores, day), 1);
}

TEST_EACH(the_result_to_paste_has_the_day_the_game_the_medal_and_the_course_of_the_run, 4)
{
    const Daily daily = daily_make(daily_day_of("2027-01-04") + each);
    ck_assert_int_eq(daily_result(&test_bests()->scores, &daily).count, 0);
    Session *session = begin_day(daily.day);
    play_session(session, SECONDS(300));
    const Path path = finish_session(session, true);
    const DailyResult result = daily_result(&test_bests()->scores, &daily);
    ck_assert_int_eq(result.count, 5);
    EXPECT_TEXT(result.lines[0].text, daily_date(daily.day).text);
    EXPECT_TEXT(result.lines[1].text, daily_plan(daily.day).game->title);
    EXPECT_TEXT(result.lines[2].text, "gold");
    ck_assert_int_eq(strspn(result.lines[3].text, "_.-'^"), 24);
    ck_assert_int_lt(strspn(result.lines[3].text, (char[]){result.lines[3].text[0], '\0'}), 24);
    file_remove(path.text);
    ck_assert_int_eq(daily_result(&test_bests()->scores, &daily).count, 3);
}

TEST(the_command_prints_todays_result_or_says_that_there_is_none)
{
    EXPECT_TEXT(arcade("daily --result").errors, "no result today");
    Session *session = begin_day(daily_today());
    play_session(session, SECONDS(300));
    finish_session(session, true);
    const Result result = arcade("daily --result");
    ck_assert(result.status == 0 && count_lines(result.out) == 5);
}
