/* Journeys: what follows from the word, lives and forks, and what is stored. */
#include "session/games.h"
#include "session/replay.h"
#include "session/roster.h"
#include "support/command.h"
#include "support/journeys.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"
#include "ui/recorded_picture.h"

static Error error;

static RunPlan plan_of(const Game *game, const char *word, uint64_t seed)
{
    return (RunPlan){game, .seed = seed, DIFFICULTY_NORMAL, .kind = PLAY_TOUR,
                     .journey = journey_word_of(level_word_of(word))};
}

static Run *start(const char *game, const char *word, uint64_t seed)
{
    const RunPlan plan = plan_of(game_named(game), word, seed);
    return run_start(&plan, &error);
}

static void play_until(Run *run, AutoPlayerKind kind, TourPhase phase)
{
    while (run->tour->phase != phase && !run_is_over(run))
        let_play(run, kind, 1);
    ck_assert_int_eq(run->tour->phase, phase);
}

/* The first two stages' texts, and the offers between them. */
static uint64_t hash_beginning(const char *game, const char *word, uint64_t seed)
{
    Run *run = start(game, word, seed);
    Hash hash = {0};
    hash_text(&hash, (const char *)run->text.bytes);
    while (run->tour->table.levels_done == 0 && !run_is_over(run))
        let_play(run, PLAYER_BOT, 1);
    for (int i = 0; i < OFFER_LIMIT; i++)
        hash_text(&hash, run->tour->choosers[0].offers.items[i].card->name);
    play_until(run, PLAYER_BOT, TOUR_PLAYING);
    hash_text(&hash, (const char *)run->text.bytes);
    run_free(run);
    return hash.value;
}

TEST_EACH(the_word_alone_decides_the_stages_and_the_offers, journey_game_count())
{
    const char *game = journey_game_at(each)->name;
    const uint64_t otter = hash_beginning(game, "+otter", 1);
    ck_assert(hash_beginning(game, "+OTTER", 2) == otter);
    ck_assert(hash_beginning(game, "+otters", 1) != otter);
}

TEST_EACH(a_stage_that_is_lost_costs_a_life_and_no_points_and_the_last_ends_the_journey, 2)
{
    RunPlan plan = plan_of(game_named(each == 0 ? "racer" : "blobs"), "+otter", 1);
    plan.roster = roster_new(1 + each);
    Run *run = run_start(&plan, &error);
    const uint32_t first = run->level.fingerprint;
    for (int lives = JOURNEY_LIVES - 1; lives > 0; lives--) {
        play_until(run, PLAYER_IDLE, TOUR_CHOOSING);
        ck_assert(run->tour->table.competitors[each].lives == lives && !tour_has_offers(run->tour));
        ck_assert(run->statuses[0].score == 0 && run->statuses[0].outcome == OUTCOME_PLAYING);
        EXPECT_TEXT(screen_of(run, (View){0}).text, "Again: stage 1");
        hold_input(run, (Input){.act = true}, 1);
        ck_assert(run->tour->phase == TOUR_PLAYING && run->level.fingerprint == first);
    }
    play_until(run, PLAYER_IDLE, TOUR_OVER);
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_LOST);
    run_free(run);
}

TEST(the_road_forks_once_between_events_and_never_before_one)
{
    for (int word = 0; word < 20; word++)
        for (int first = 1; first < STAGE_LIMIT; first += EVENT_EVERY) {
            const Journey journey = {.word = journey_word_at(word)};
            ck_assert(!journey_forks_before(&journey, first));
            ck_assert(journey_forks_before(&journey, first + 1) !=
                      journey_forks_before(&journey, first + 2));
            ck_assert(!journey_forks_before(&journey, first + 3));
        }
}

TEST_EACH(the_high_road_is_harder_and_pays_double_and_a_life_if_most_choose_it, 3)
{
    RunPlan plan = plan_of(game_named("invaders"), "+otter", 1);
    plan.roster = roster_new(each == 2 ? 2 : 1);
    Run *run = run_start(&plan, &error);
    while (!run->tour->is_at_fork)
        let_play(run, PLAYER_BOT, 1);
    const Competitor before = run->tour->table.competitors[0];
    run_tick(run, (Input[]){{.x = each > 0}, {0}});
    run_tick(run, (Input[]){{.act = true}, {.act = true}});
    const Stage stage = tour_level(run->tour)->source.word.stage;
    ck_assert((stage.step > stage.number) == (each == 1));
    play_until(run, PLAYER_BOT, TOUR_TALLY);
    const Competitor *after = &run->tour->table.competitors[0];
    ck_assert(run->tour->was_won && !run->tour->journey.is_on_hard_road);
    ck_assert_int_eq(after->points - before.points,
                     game_status(run->game, run->state, 0).score * (each == 1 ? 2 : 1));
    ck_assert_int_eq(after->lives, before.lives - curve_detail(run, "deaths") + (each == 1));
    run_free(run);
}

TEST(a_loss_on_the_high_road_leads_to_the_low_one_and_both_are_resumed)
{
    Session *session = session_of(start("racer", "+otter", 1));
    const Run *run = session->run;
    RecordedPicture picture = {0};
    session_open(session);
    while (!run->tour->is_at_fork)
        play_session(session, 1);
    session_tick(session, &(Input){.x = 1}, recorded_picture_source(&picture));
    session_tick(session, &(Input){.act = true}, recorded_picture_source(&picture));
    const uint32_t high = run->level.fingerprint;
    while (run->tour->phase == TOUR_PLAYING)
        session_tick(session, &(Input){0}, recorded_picture_source(&picture));
    recorded_picture_free(&picture);
    ck_assert_int_eq(run->tour->turn, TOUR_REPEATS_LEVEL);
    while (run->tour->phase != TOUR_PLAYING || run->level_ticks < SECONDS(2))
        play_session(session, 1);
    ck_assert(run->level.fingerprint != high && !run->tour->journey.is_on_hard_road);
    const uint64_t hash = run_hash(run);
    const Path path = finish_session(session, false);
    session = resume(&path, &error);
    ck_assert(session && run_hash(session->run) == hash);
    finish_session(session, true);
}

TEST(twelve_stages_are_a_win_that_stands_and_the_journey_goes_on)
{
    Run *run = journey_start_at(plan_of(game_named("invaders"), "+otter", 1), STAGES_TO_WIN, 0x3f);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "core [");
    ck_assert_int_eq(run->statuses[0].medal, MEDAL_NONE);
    play_until(run, PLAYER_BOT, TOUR_ENDING);
    ck_assert_int_eq(run->statuses[0].medal, MEDAL_BRONZE);
    play_until(run, PLAYER_BOT, TOUR_CHOOSING);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "SPARE LIFE");
    play_until(run, PLAYER_BOT, TOUR_PLAYING);
    while (!run_is_over(run))
        tick_alone(run, (Input){.act = run_is_between_levels(run)});
    ck_assert(run->statuses[0].outcome == OUTCOME_WON && run->statuses[0].medal == MEDAL_BRONZE);
    run_free(run);
}

TEST_EACH(a_company_of_any_size_can_begin_a_late_stage_and_an_event, journey_game_count())
{
    for (int seats = 1; seats <= game_most_seats(journey_game_at(each)); seats += seats) {
        RunPlan plan = plan_of(journey_game_at(each), "+otter", 1);
        plan.roster = roster_new(seats);
        Run *run = journey_start_at(plan, seats == 2 ? STAGE_LIMIT : 40, 0x3f);
        let_play(run, PLAYER_BOT, SECONDS(3));
        ck_assert_int_eq(run->level_ticks, SECONDS(3));
        run_free(run);
    }
}

TEST_EACH(leaving_and_resuming_changes_no_offer_and_the_run_is_verified_and_ranked,
          journey_game_count())
{
    Session *session = session_of(start(journey_game_at(each)->name, "+otter", 1));
    session_open(session);
    while (session->run->tour->table.levels_done < 2 || session->run->tour->phase != TOUR_CHOOSING)
        play_session(session, 1);
    const ScreenText offered = screen_of(session->run, (View){0});
    const Path path = finish_session(session, false);

    session = resume(&path, &error);
    ck_assert_str_eq(screen_of(session->run, (View){0}).text, offered.text);
    play_session(session, SECONDS(8));
    finish_session(session, true);
    ck_assert_int_eq(arcade("verify %s", path.text).status, 0);
    EXPECT_TEXT(arcade("scores").out, " tour/journey, normal\n 1 ");
}

/* The second stage is swapped for another. That shows whether it was read or made again. */
TEST(resuming_takes_the_stages_from_the_recording_and_a_check_makes_them_again)
{
    Session *session = session_of(start("invaders", "+otter", 1));
    session_open(session);
    play_session(session, 1);
    TEXT_SET(session->run->tour->journey.word.text, "other");
    while (session->run->tour->levels_played < 1 || session->run->level_ticks != SECONDS(3))
        play_session(session, 1);
    const uint64_t hash = run_hash(session->run);
    const Path path = finish_session(session, false);

    session = resume(&path, &error);
    ck_assert_msg(session && run_hash(session->run) == hash, "%s", error.text);
    finish_session(session, true);
    EXPECT_TEXT(arcade("verify %s", path.text).errors, "the run differs from the recording");
}

TEST(the_sample_of_a_journey_opens_whole)
{
    Recording sample;
    Buffer stage = {0};
    ck_assert(recording_load(&sample, "tests/samples/recording-2-journey.arcade", &error));
    ck_assert(sample.ended && recording_stage(&sample, 2, &stage));
    ck_assert_str_eq(replay_journey(&sample.header).text, "otter");
    EXPECT_TEXT((const char *)stage.bytes, "style: shots");
    buffer_free(&stage);
    recording_free(&sample);
}

TEST(sim_gives_the_stages_and_the_picks_and_a_bad_word_is_refused)
{
    const Result result = arcade("sim invaders +Otter --tour --details --ticks 7000");
    const char *picks = strstr(result.out, " picks=");
    EXPECT_TEXT(result.out, " word=otter stages=");
    int commas = 0;
    for (const char *letter = picks; *letter != '\n'; letter++)
        commas += *letter == ',';
    ck_assert_int_gt(commas, 0);
    ck_assert_int_eq(commas + 1, strtol(strstr(result.out, "stages=") + 7, NULL, 10));
    EXPECT_TEXT(arcade("sim invaders +otter.3 --tour").errors, "a journey takes no grade");
    EXPECT_TEXT(arcade("tour invaders scouts").errors, "only the word of a journey");
    EXPECT_TEXT(arcade("tour invaders +a_b").errors, "only the letters a to z");
}
