/* Going on with a run that was cut short. */
#include "session/games.h"
#include "session/resume.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"

static Error error;

TEST_EACH(a_resumed_run_goes_on_from_the_very_tick_and_counts_once, 4)
{
    static const char *const levels[] = {"scouts", "harbour", "pockets", "petri"};
    const char *game = game_at(each)->name;
    record(game, levels[each], 777, false, 0);
    const Path path = resume_find(&test_bests()->scores).path;
    Session *session = resume(&path, &error);
    ck_assert_str_eq(error.text, "");
    ck_assert(session && session->run->ticks == 777);
    play_session(session, SECONDS(300));
    session_close(session, true);
    ck_assert_int_eq(session->place, 1);
    finish_session(session, true);

    const Result verified = arcade("verify %s", path.text);
    const Result unbroken = arcade("sim %s %s", game, levels[each]);
    ck_assert_str_eq(strstr(verified.out, "seed="), strstr(unbroken.out, "seed="));
    ck_assert(!resume_find(&test_bests()->scores).is_found);
    ck_assert_int_eq(count_lines(arcade("scores").out), 2);
}

TEST(under_other_rules_the_score_so_far_is_entered)
{
    const Path path = record("invaders", "scouts", 150, false, 1);
    ck_assert_ptr_null(resume(&path, &error));
    EXPECT_TEXT(error.text, "score so far is entered");
    EXPECT_TEXT(arcade("scores").out, "tester");
    ck_assert_int_eq(recording_state(path.text), RUN_ENDED);
}

static void flip_bit(const Path *path, int offset)
{
    Buffer bytes = {0};
    ck_assert(file_read(path->text, RECORDING_SIZE_LIMIT, &bytes, &error));
    bytes.bytes[offset] ^= 16;
    ck_assert(file_replace(path->text, &bytes, FLUSH_LATER, &error));
    buffer_free(&bytes);
}

/* The damage is to a chunk's kind, its length or its inputs. */
TEST_EACH(a_damaged_run_says_how_far_back_it_goes_and_its_file_is_kept, 3)
{
    const Path path = record("invaders", "scouts", SECONDS(12), false, 0);
    Recording whole;
    ck_assert(recording_load(&whole, path.text, &error));
    flip_bit(&path, (int)(whole.chunks[5].inputs.next - whole.bytes.bytes) - 6 + 3 * each);
    Session *session = resume(&path, &error);
    ck_assert(session && session->run->ticks == SECONDS(5));
    EXPECT_TEXT(error.text, "from 0:05, about 7 s back");
    Buffer kept = {0};
    ck_assert(file_read(strchr(error.text, '/'), RECORDING_SIZE_LIMIT, &kept, &(Error){0}));
    ck_assert_int_eq(kept.size, whole.bytes.size);
    finish_session(session, true);
    ck_assert_int_eq(arcade("verify %s", path.text).status, 0);
    buffer_free(&kept);
    recording_free(&whole);
}

TEST_EACH(a_run_whose_front_is_damaged_is_named, 2)
{
    const Path path = record("invaders", "scouts", 100, false, 0);
    flip_bit(&path, each ? 40 : 3);
    EXPECT_TEXT(arcade("resume").errors, each ? ".arcade: bad checksum" : ".arcade: this is not");
}

TEST(resuming_goes_a_second_at_a_time_and_can_be_given_up)
{
    const Path path = record("invaders", "scouts", SECONDS(10), false, 0);
    Resumption resumption;
    ck_assert(resume_begin(&resumption, &path, test_bests(), &error));
    for (int second = 1; second <= 5; second++) {
        ck_assert(resume_step(&resumption, &error) && !resume_is_caught_up(&resumption));
        ck_assert_int_eq(resumption.session->run->ticks, SECONDS(second));
    }
    resume_give_up(&resumption);
    ck_assert_int_eq(resume_find(&test_bests()->scores).ticks, SECONDS(10));
}

/* The recording stops at its limit of time, or for want of disk, and then the link drops. */
TEST_EACH(a_run_that_outlasts_its_recording_is_scored_and_not_offered_again, 2)
{
    Session *session = session_of(run_of_level(game_named("invaders"), "scouts", 1));
    session_open(session);
    play_session(session, SECONDS(2));
    if (each)
        recorder_close(&session->recorder, false, &error);
    else
        session->recorder.ticks = RECORDING_TICK_LIMIT;
    play_session(session, SECONDS(5));
    ck_assert(!session_close(session, false));
    ck_assert_int_eq(scores_table(&test_bests()->scores, &session->header.key).top->points,
                     session->run->statuses[0].score);
    EXPECT_TEXT(arcade("scores").out, "tester");
    EXPECT_TEXT(arcade("resume").errors, "no interrupted run");
    session_free(session);
}

TEST(an_open_recording_of_the_first_rules_has_its_score_entered)
{
    EXPECT_TEXT(arcade("verify tests/samples/recording-1.arcade").errors, "can still be watched");
    const Path path = place_open_sample();
    ck_assert_ptr_null(resume(&path, &error));
    EXPECT_TEXT(error.text, "the score so far is entered");
    EXPECT_TEXT(arcade("scores").out, "(earlier rules, version 1)\n 1        60 ");
}

TEST(a_recording_with_hashes_of_another_version_is_checked_by_its_results)
{
    Session *session = session_of(run_of_level(game_named("invaders"), "scouts", 1));
    session->header.hash_version++;
    session_open(session);
    session->run->level
        .values[0]++; /* one more wave, which shows in the hash and nowhere else yet */
    play_session(session, SECONDS(3));
    const Path path = finish_session(session, true);
    EXPECT_TEXT(arcade("verify %s", path.text).out, "ticks=180");
}
