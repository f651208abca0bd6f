/* Recording, verifying, resuming and pruning runs. */
#include "session/archive.h"
#include "session/games.h"
#include "session/replay.h"
#include "session/resume.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/test.h"

static Error error;
static Records records;

static Run *resume(const Path *path, Keeper *keeper)
{
    return resume_run(path, &records, keeper, (Progress){0}, &error);
}

static void play_kept(Run *run, Keeper *keeper, int ticks)
{
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 0, false);
    for (int i = 0; i < ticks && !run_is_over(run); i++) {
        const Input input = auto_player_input(&bot, run);
        run_tick(run, input);
        keeper_tick(keeper, input);
    }
}

static void finish(Run *run, Keeper *keeper, bool end)
{
    keeper_close(keeper, end);
    ck_assert_str_eq(keeper->trouble.text, "");
    keeper_free(keeper);
    run_free(run);
}

/* Plays the bot's run for a while, under rules that are `later` versions on. */
static Path record(const char *game, const char *level, int ticks, bool end, int later)
{
    Run *run = run_of_level(game_named(game), level, 1);
    Keeper keeper;
    keeper_init(&keeper, run, &records, "tester");
    keeper_load_ghost(&keeper);
    keeper.header.rules_version += later;
    keeper_begin(&keeper);
    play_kept(run, &keeper, ticks);
    finish(run, &keeper, end);
    return keeper.recorder.path;
}

static void play_picture(const Recording *recording, int seconds, Cell *cells)
{
    Buffer frames = {0};
    for (int i = 0; i < seconds; i++) {
        EXPECT(chunk_picture(&recording->chunks[i], &frames), "second %d", i);
        FrameDecoder decoder = frame_decoder_open(&frames);
        EXPECT(frame_decoder_play(&decoder, TICKS_PER_SECOND, cells), "second %d", i);
    }
    buffer_free(&frames);
}

TEST_EACH(verify_prints_what_sim_did_and_a_minute_is_under_200_kb, 4)
{
    static const char *const levels[] = {"invaders classic", "racer grand-prix", "balls sandbox",
                                         "blobs ocean"};
    const Path path = scratch_path("run");
    const Result played =
        arcade("sim %s --seed 9 --ticks 3600 --record %s", levels[each], path.text);
    const Result verified = arcade("verify %s", path.text);
    ck_assert_int_eq(verified.status, 0);
    ck_assert_str_eq(verified.out, played.out);
    Recording recording;
    ck_assert(recording_load(&recording, path.text, &error));
    ck_assert_int_le(recording.bytes.size, 200000 * recording.ticks / 3600);
    recording_free(&recording);
}

TEST(the_picture_is_what_the_game_drew)
{
    Recording recording;
    Cell cells[FRAME_CELLS] = {0};
    ck_assert(recording_load(&recording, record("blobs", "petri", 299, true, 0).text, &error));
    play_picture(&recording, recording.count, cells);
    Run *run = replay(&recording, &error);
    const Shot shot = screen_of(run, (View){0});
    for (int i = 0; i < FRAME_CELLS; i++)
        EXPECT(cells[i].glyph == (uint32_t)shot.text[i + i / FRAME_WIDTH], "cell %d", i);
    run_free(run);

    recording.chunks[3].after.medal = MEDAL_GOLD;
    ck_assert_ptr_null(replay(&recording, &error));
    EXPECT_TEXT(error.text, "tick 240");
    recording.chunks[2].after.hash++;
    ck_assert_ptr_null(replay(&recording, &error));
    EXPECT_TEXT(error.text, "tick 180");
    recording_free(&recording);
}

TEST(the_sample_recording_opens_whole_and_no_damage_to_it_goes_unseen)
{
    Recording whole;
    Cell cells[FRAME_CELLS] = {0};
    ck_assert(recording_load(&whole, "tests/samples/recording-1.arcade", &error) && whole.ended);
    ck_assert(whole.ticks == 150 && whole.chunks[2].after.score == 60);
    play_picture(&whole, whole.count, cells);
    ck_assert(cells[1].glyph == 'I' && cells[1].ink == YELLOW);

    int longest = 0;
    for (int i = 0; i < 2 * whole.bytes.size; i++) {
        Buffer bytes = {0};
        Recording recording;
        buffer_add(&bytes, whole.bytes.bytes, (size_t)(i % 2 ? whole.bytes.size : i / 2));
        if (i % 2)
            bytes.bytes[i / 2] ^= 1 << i / 2 % 8;
        if (recording_parse(&recording, bytes, &error)) {
            EXPECT(!recording.ended, "damage at byte %d went unseen", i / 2);
            play_picture(&recording, recording.count, cells);
            EXPECT(recording.ticks + recording_ticks_after_fault(&recording) <= 150, "byte %d",
                   i / 2);
            longest = int_max(longest, recording.ticks);
        }
        recording_free(&recording);
    }
    ck_assert_int_eq(longest, 150);
    recording_free(&whole);
}

TEST(verify_names_what_is_wrong)
{
    EXPECT_TEXT(arcade("verify %s", record("invaders", "scouts", 100, false, 0).text).errors,
                "the end is missing");
    EXPECT_TEXT(arcade("verify %s", record("invaders", "scouts", 100, true, 1).text).errors,
                "other rules");
    EXPECT_TEXT(arcade("verify %s", scratch_write_text("new", "arcade-recording 2\n").text).errors,
                "newer");
    ck_assert_int_eq(arcade("verify /dev/zero").status, 1);
}

TEST_EACH(a_resumed_run_goes_on_from_the_very_tick_and_counts_once, 4)
{
    static const char *const levels[] = {"scouts", "harbour", "pockets", "petri"};
    const char *game = game_at(each)->name;
    record(game, levels[each], 777, false, 0);
    Keeper keeper;
    const Path path = find_interrupted(&records.scores).path;
    Run *run = resume(&path, &keeper);
    ck_assert_str_eq(error.text, "");
    ck_assert(run && run->ticks == 777);
    play_kept(run, &keeper, SECONDS(300));
    finish(run, &keeper, true);
    ck_assert_int_eq(keeper.place, 1);

    const Result verified = arcade("verify %s", path.text);
    const Result unbroken = arcade("sim %s %s", game, levels[each]);
    ck_assert_str_eq(strstr(verified.out, "seed="), strstr(unbroken.out, "seed="));
    ck_assert(!find_interrupted(&records.scores).is_found);
    ck_assert_int_eq(count_lines(arcade("scores").out), 2);
}

TEST(under_other_rules_the_score_so_far_is_entered)
{
    const Path path = record("invaders", "scouts", 150, false, 1);
    Keeper keeper;
    ck_assert_ptr_null(resume(&path, &keeper));
    EXPECT_TEXT(error.text, "score so far is entered");
    EXPECT_TEXT(arcade("scores").out, "tester");
    ck_assert_int_eq(run_state(&path), RUN_ENDED);
}

/* The run is honest, but of an easier level than the one that it names. */
TEST(a_level_under_anothers_fingerprint_is_refused)
{
    Run *scouts = run_of_level(game_named("invaders"), "scouts", 1);
    Run *run = run_of_text(scouts->plan.game, "waves: 1\n[map]\nS", 1);
    Keeper keeper;
    keeper_init(&keeper, run, &records, "tester");
    keeper.header.key = table_key_of(scouts);
    keeper_begin(&keeper);
    play_kept(run, &keeper, 100);
    finish(run, &keeper, true);
    EXPECT_TEXT(arcade("verify %s", keeper.recorder.path.text).errors, "fingerprint");
    run_free(scouts);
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
    Keeper keeper;
    Run *run = resume(&path, &keeper);
    ck_assert(run && run->ticks == SECONDS(5));
    EXPECT_TEXT(error.text, "from 0:05, about 7 s back");
    Buffer kept = {0};
    ck_assert(file_read(strchr(error.text, '/'), RECORDING_SIZE_LIMIT, &kept, &(Error){0}));
    ck_assert_int_eq(kept.size, whole.bytes.size);
    finish(run, &keeper, true);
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

static bool give_up_halfway(void *calls, int ticks, int total)
{
    ++*(int *)calls;
    return 2 * ticks < total;
}

TEST(resuming_reports_its_progress_and_can_be_given_up)
{
    const Path path = record("invaders", "scouts", SECONDS(10), false, 0);
    Keeper keeper;
    int calls = 0;
    ck_assert(!resume_run(&path, &records, &keeper, (Progress){give_up_halfway, &calls}, &error));
    ck_assert_int_eq(calls, 5);
    ck_assert_int_eq(find_interrupted(&records.scores).ticks, SECONDS(10));
}

/* The recording stops at its limit of time, or for want of disk, and then the link drops. */
TEST_EACH(a_run_that_outlasts_its_recording_is_scored_and_not_offered_again, 2)
{
    Run *run = run_of_level(game_named("invaders"), "scouts", 1);
    Keeper keeper;
    keeper_init(&keeper, run, &records, "tester");
    keeper_begin(&keeper);
    play_kept(run, &keeper, SECONDS(2));
    if (each)
        recorder_close(&keeper.recorder, false, &error);
    else
        keeper.recorder.ticks = RECORDING_TICK_LIMIT;
    play_kept(run, &keeper, SECONDS(5));
    ck_assert(!keeper_close(&keeper, false));
    ck_assert_int_eq(scores_table(&records.scores, &keeper.header.key).top->points,
                     run->status.score);
    EXPECT_TEXT(arcade("scores").out, "tester");
    EXPECT_TEXT(arcade("resume").errors, "no interrupted run");
    keeper_free(&keeper);
    run_free(run);
}

TEST(with_nowhere_to_save_the_best_score_and_lap_are_kept_in_memory)
{
    unsetenv("HOME");
    for (int attempt = 0; attempt < 2; attempt++) {
        Run *run = run_of_level(game_named("racer"), "sunday-park", 1);
        Keeper keeper;
        keeper_init(&keeper, run, &records, "tester");
        keeper_load_ghost(&keeper);
        ck_assert_int_eq(keeper.best_lap.ticks > 0, attempt);
        keeper_begin(&keeper);
        play_kept(run, &keeper, SECONDS(100));
        keeper_close(&keeper, true);
        ck_assert_int_eq(keeper.place, attempt + 1);
        keeper_free(&keeper);
        run_free(run);
    }
}

TEST(the_latest_twenty_runs_and_the_best_are_kept)
{
    const Path worse = record("invaders", "scouts", 100, false, 0);
    const Path best = record("invaders", "scouts", 400, true, 0);
    const Path foreign = scratch_write_text(".local/state/arcade/runs/1.arcade",
                                            "arcade-recording 2\nE\1\1\1\1\1\1\1\1");
    for (int i = 0; i < 22; i++)
        record("invaders", "scouts", 2, true, 0);
    ck_assert(file_exists(best.text) && file_exists(foreign.text) && !file_exists(worse.text));
    Folder runs = runs_list();
    ck_assert_int_eq(runs.count, 22);
    folder_free(&runs);
    ck_assert_int_eq(count_lines(arcade("scores").out), 3);
}

TEST(a_score_that_is_only_in_memory_costs_the_saved_best_nothing)
{
    const Path best = record("invaders", "scouts", 200, true, 0);
    for (int i = 0; i < 21; i++)
        record("invaders", "scouts", 2, true, 0);
    Recording recording;
    ck_assert(recording_load(&recording, best.text, &error));
    RunHeader better = recording.header;
    TEXT_SET(better.run, "1");
    const Path folder = scratch_write_text("plain-file", "");
    int place = 0;
    setenv("XDG_STATE_HOME", folder.text, 1);
    ck_assert(!enter_score(&records.scores, &better, &(Checkpoint){.score = 9999}, &place, &error));
    unsetenv("XDG_STATE_HOME");
    prune_runs(&records.scores);
    ck_assert(place == 1 && file_exists(best.text));
    recording_free(&recording);
}

/* Version 2 of the rules changed only the hash. */
TEST(a_run_of_an_earlier_version_of_the_same_rules_is_verified_and_resumed)
{
    EXPECT_TEXT(arcade("verify tests/samples/recording-1.arcade").out, "ticks=150");
    Recording sample;
    Keeper keeper;
    ck_assert(recording_load(&sample, "tests/samples/recording-1.arcade", &error));
    ck_assert_int_eq(sample.header.rules_version, 1);
    const Path path = scratch_write(".local/state/arcade/runs/1.arcade", sample.bytes.bytes,
                                    (size_t)sample.sound_size);
    Run *run = resume(&path, &keeper);
    ck_assert(run && run->status.score == 60);
    play_kept(run, &keeper, 100);
    finish(run, &keeper, true);
    EXPECT_TEXT(arcade("verify %s", path.text).out, "ticks=250");
    sample.chunks[1].after.score++;
    ck_assert_ptr_null(replay(&sample, &error));
    recording_free(&sample);
}

TEST(the_ghost_is_the_best_lap_of_an_earlier_run)
{
    record("racer", "harbour", SECONDS(25), true, 1);
    Run *run = run_of_level(game_named("racer"), "harbour", 1);
    Keeper keeper;
    keeper_init(&keeper, run, &records, "tester");
    keeper_load_ghost(&keeper);
    const int best = keeper.best_lap.ticks;
    play_kept(run, &keeper, SECONDS(6));
    ck_assert(keeper.ghost.shown && !keeper.ghost.has_gap);
    const Shot with =
        screen_of(run, (View){.ghost = {.shown = true, {cell_centre((Point){40, 3}), 0}}});
    EXPECT_TEXT(with.text + 4 * 81 + 36, "=oo>");
    while (run->status.laps_done == 0)
        play_kept(run, &keeper, 1);
    ck_assert_int_eq(keeper.ghost.gap, hundredths_of(run->ticks - 150) - hundredths_of(best));
    EXPECT_TEXT(screen_of(run, (View){.ghost = keeper.ghost}).text, " +");
    finish(run, &keeper, true);
}
