/* Tours and time trials: what carries over, what is stored, and going on after a break. */
#include "session/games.h"
#include "session/resume.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"

static Error error;

static void play_until(Run *run, AutoPlayerKind kind, TourPhase phase)
{
    while (run->tour->phase != phase && !run_is_over(run))
        let_play(run, kind, 1);
    ck_assert_int_eq(run->tour->phase, phase);
}

static Run *tour_after_first_level(const char *game, int seats)
{
    Run *run = run_of_tour(game_named(game), seats, 1);
    play_until(run, PLAYER_BOT, TOUR_CHOOSING);
    return run;
}

TEST_EACH(the_bot_comes_to_the_ending_of_each_tour_alone_and_in_company, 2 * game_count)
{
    const Game *game = game_at(each / 2);
    Run *run = run_of_tour(game, game_most_seats(game) > 1 ? 1 + each % 2 : 1, 1);
    play_until(run, PLAYER_BOT, TOUR_ENDING);
    let_play(run, PLAYER_BOT, TOUR_ENDING_TICKS - 1);
    ck_assert(!run_is_over(run) && run->statuses[0].outcome == OUTCOME_PLAYING);
    EXPECT_TEXT(screen_of(run, (View){0}).text,
                run->tour->rules->epilogue ? run->tour->rules->epilogue : "THE TOUR");
    let_play(run, PLAYER_BOT, 1);
    ck_assert(run_is_over(run) && run_has_winner(run) && run->statuses[0].score > 0);
    ck_assert_int_eq(run->tour->table.levels_done, run->tour->table.level_count);
    const int named = run->tour->rules->levels ? names_count(run->tour->rules->levels) : 0;
    ck_assert(named == 0 || named == run->tour->table.level_count);
    const bool has_medals = run->tour->levels[0].medal != MEDAL_NONE;
    ck_assert(has_medals || run_seats(run) > 1 || !game->tour);
    ck_assert((run->statuses[0].medal != MEDAL_NONE) == (has_medals && run_seats(run) == 1));
    run_free(run);
}

TEST(a_game_that_says_nothing_of_tours_has_one_of_added_scores)
{
    Game plain = *game_named("invaders");
    plain.tour = NULL;
    Run *run = run_of_tour(&plain, 1, 1);
    play_until(run, PLAYER_BOT, TOUR_CHOOSING);
    const int first = plain.company->seat_status(run->state, 0).score;
    ck_assert(first > 0 && run->statuses[0].score == first);
    play_until(run, PLAYER_BOT, TOUR_PLAYING);
    play_until(run, PLAYER_IDLE, TOUR_OVER);
    ck_assert(run->statuses[0].outcome == OUTCOME_LOST && run->statuses[0].score >= first);
    run_free(run);
}

TEST(the_racers_tour_pays_points_and_a_pick_that_is_taken_is_held)
{
    Run *run = tour_after_first_level("racer", 1);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "1st seat-1 11   2nd Comet 6");
    const Offer last = run->tour->choosers[0].offers.items[OFFER_LIMIT - 1];
    tick_alone(run, (Input){.x = -1});
    tick_alone(run, (Input){.act = true});
    ck_assert_str_eq(run_title(run), "Harbour");
    ck_assert(run->tour->table.competitors[0].picks == pick_set_of(last.pick));
    run_free(run);
}

TEST(the_campaign_carries_score_and_lives_and_ends_with_the_last_life)
{
    Run *run = tour_after_first_level("invaders", 1);
    const Report before = run_report(run, 0);
    tick_alone(run, (Input){.act = true});
    const Report after = run_report(run, 0);
    ck_assert_str_eq(strstr(after.status, "score"), strstr(before.status, "score"));
    ck_assert_int_eq(after.gauge[strlen("lives ")], before.gauge[strlen("lives ")] + 1);
    play_until(run, PLAYER_IDLE, TOUR_OVER);
    ck_assert(run->statuses[0].outcome == OUTCOME_LOST && run->tour->table.levels_done == 1);
    run_free(run);
}

TEST(a_round_goes_on_after_a_table_that_was_not_cleared)
{
    Run *run = tour_after_first_level("balls", 1);
    run->tour->choosers[0] = (Chooser){0};
    EXPECT_TEXT(screen_of(run, (View){0}).text, "1 stroke, on par");
    tick_alone(run, (Input){.act = true});
    while (run->tour->phase == TOUR_PLAYING)
        tick_alone(run, (Input){.y = 1, .act = run->ticks % 100 == 0});
    EXPECT_TEXT(screen_of(run, (View){0}).text, "14 strokes, 9 over par");
    ck_assert(run->statuses[0].score == 11 && run->tour->table.levels_done == 2);
    run_free(run);
}

TEST(each_player_takes_one_pick_and_the_tour_waits_for_all)
{
    Run *run = tour_after_first_level("blobs", 2);
    for (int i = 0; i < 3; i++)
        run_tick(run, (Input[]){{.act = true}, {.x = 1}});
    ck_assert(run->tour->phase == TOUR_CHOOSING && run->tour->choosers[1].cursor == 0);
    ck_assert_int_eq(__builtin_popcount(run->tour->table.competitors[0].picks), 1);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "Waiting for the others");
    run_tick(run, (Input[]){{0}, {.act = true}});
    ck_assert_str_eq(run_title(run), "Pond");
    run_free(run);
}

/* It is cut in a level, in the tally, in the choosing, and in the second level. */
TEST_EACH(a_tour_is_resumed_wherever_it_was_cut_and_has_a_table_of_its_own, 4)
{
    Session *session = session_of(run_of_tour(game_at(each), 1, 1));
    const Tour *tour = session->run->tour;
    session_open(session);
    while (each > 0 && (tour->levels_played == 0 || tour->phase != (TourPhase)(each % 3)))
        play_session(session, 1);
    play_session(session, 10);
    const uint64_t hash = run_hash(session->run);
    const Path path = finish_session(session, false);

    session = resume(&path, &error);
    ck_assert(session && run_hash(session->run) == hash);
    while (session->run->tour->levels_played < 2)
        play_session(session, 1);
    finish_session(session, true);
    ck_assert_int_eq(arcade("verify %s", path.text).status, 0);
    const Result scores = arcade("scores");
    EXPECT_TEXT(scores.out, " tour/");
    ck_assert_int_eq(count_lines(scores.out), 2);
}

static Session *begin_time_trial(void)
{
    Run *race = run_of_level(game_named("racer"), "sunday-park", 1);
    RunPlan plan = race->plan;
    plan.kind = PLAY_TIME_TRIAL;
    plan.difficulty = DIFFICULTY_HARD;
    Session *session = session_of(run_start(&plan, &error));
    run_free(race);
    session_open(session);
    return session;
}

TEST(a_time_trial_is_ranked_apart_and_gives_splits_against_its_ghost)
{
    Session *session = begin_time_trial();
    ck_assert_ptr_null(strstr(screen_of(session->run, (View){0}).text, "=oo>"));
    play_session(session, SECONDS(100));
    const Path path = finish_session(session, true);
    EXPECT_TEXT(arcade("scores").out, "racer time-trial/test, normal\n 1 ");
    EXPECT_TEXT(arcade("verify %s", path.text).out, "outcome=won");

    /* From a standing start it trails the flying lap by a second or so, and by half a second more
     * if it starts late. */
    int splits[2];
    for (int late = 0; late < 2; late++) {
        session = begin_time_trial();
        while (session->run->ticks < 150 + 30 * late)
            session_tick_unrecorded(session, &(Input){0});
        while (!session->laps.ghost.has_split)
            play_session(session, 1);
        splits[late] = session->laps.ghost.split;
        EXPECT_TEXT(screen_of(session->run, (View){.ghost = session->laps.ghost}).text, "split +");
        finish_session(session, true);
    }
    ck_assert(splits[0] > 0 && splits[0] < 200);
    ck_assert_int_le(abs(splits[1] - splits[0] - 50), 3);
}

TEST(a_lost_table_of_the_round_says_what_it_counts_as)
{
    Run *run = run_of_tour(game_named("balls"), 1, 1);
    for (int tick = 0; run->tour->phase == TOUR_PLAYING; tick++)
        tick_alone(run, (Input){.y = 1, .act = tick % 60 == 59});
    EXPECT_TEXT(screen_of(run, (View){0}).text, "5 strokes, 4 over par");
    EXPECT_TEXT(screen_of(run, (View){0}).text, "a lost table counts as 5 strokes");
    run_free(run);
}
