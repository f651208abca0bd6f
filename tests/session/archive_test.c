/* What runs leave behind: scores, ghosts, and the recordings that are kept. */
#include "session/archive.h"
#include "session/games.h"
#include "session/resume.h"
#include "session/run_list.h"
#include "store/scores_file.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"
#include "ui/level_record.h"

static Error error;

TEST(with_nowhere_to_save_the_best_score_and_lap_are_kept_in_memory)
{
    unsetenv("HOME");
    for (int attempt = 0; attempt < 2; attempt++) {
        Session *session = session_of(run_of_level(game_named("racer"), "sunday-park", 1));
        ck_assert_int_eq(session->laps.best.ticks > 0, attempt);
        session_open(session);
        play_session(session, SECONDS(100));
        session_close(session, true);
        ck_assert_int_eq(session->place, attempt + 1);
        session_free(session);
    }
}

static void restart_often(bool end)
{
    for (int i = 0; i < 22; i++)
        record("invaders", "scouts", 2, end, 0);
}

TEST(the_latest_twenty_runs_and_the_best_are_kept)
{
    const Path worse = record("invaders", "scouts", 100, true, 0);
    const Path best = record("invaders", "scouts", 400, true, 0);
    const Path foreign = scratch_write_text(".local/state/arcade/runs/1.arcade",
                                            "arcade-recording 3\nE\1\1\1\1\1\1\1\1");
    ck_assert_int_eq(
        arcade("sim invaders --ticks 2 --record $HOME/.local/state/arcade/runs/2.arcade").status,
        0);
    restart_often(true);
    ck_assert(file_exists(best.text) && file_exists(foreign.text) && !file_exists(worse.text));
    Folder runs = runs_list();
    ck_assert_int_eq(runs.count, 23);
    folder_free(&runs);
    ck_assert_int_eq(count_lines(arcade("scores").out), 3);
}

TEST(quick_restarts_push_out_no_real_run_and_nothing_that_can_be_resumed)
{
    record("invaders", "scouts", SECONDS(15), true, 0);
    const Path real = record("invaders", "scouts", SECONDS(11), true, 0);
    const Path interrupted = record("invaders", "scouts", SECONDS(11), false, 0);
    restart_often(true);
    restart_often(false);
    ck_assert(recording_state(real.text) == RUN_ENDED &&
              recording_state(interrupted.text) == RUN_OPEN);
}

TEST(an_old_recording_of_version_1_is_scored_and_pruned)
{
    const Path sample = place_open_sample();
    restart_often(false);
    EXPECT_TEXT(arcade("scores").out, " 1        60 ");
    Recording recording;
    ck_assert(recording_load(&recording, sample.text, &error) && recording.ended);

    Scores *scores = &test_bests()->scores;
    Session *session = session_of(run_of_level(game_named("invaders"), "scouts", 1));
    session->header.key = recording.header.key;
    session_open(session);
    play_session(session, SECONDS(20));
    finish_session(session, true);
    restart_often(true);
    ck_assert(scores_table(scores, &recording.header.key).count == 2 && !file_exists(sample.text));
    recording_free(&recording);
}

TEST(a_run_on_a_chosen_seed_is_recorded_and_not_ranked_even_when_it_is_resumed)
{
    Session *session = session_of(run_of_level(game_named("invaders"), "scouts", 1));
    session->header.is_seed_chosen = true;
    session_open(session);
    play_session(session, SECONDS(5));
    const Path path = finish_session(session, false);
    session = resume(&path, &error);
    ck_assert(session && session->run->statuses[0].score > 0);
    finish_session(session, true);
    ck_assert(recording_state(path.text) == RUN_ENDED);
    ck_assert_str_eq(arcade("scores").out, "No scores yet.\n");
}

TEST(a_medal_in_a_tour_counts_for_its_level_and_enters_no_table)
{
    const Game *game = game_named("invaders");
    Session *session = session_of(run_of_tour(game, 1, 1));
    session_open(session);
    while (session->run->tour->phase == TOUR_PLAYING)
        play_session(session, 1);
    ck_assert(session->run->tour->levels[0].medal == MEDAL_GOLD);
    finish_session(session, false);

    Scores scores = {0};
    Catalogue catalogue = catalogue_of_built_in(game);
    ck_assert(scores_read(&scores, &error) && resume_find(&scores).is_found);
    ck_assert_int_eq(
        level_record_of_game(&scores, game, &catalogue, PLAY_LEVEL, DIFFICULTY_NORMAL, "")
            .medals[MEDAL_GOLD],
        1);
    ck_assert_str_eq(arcade("scores").out, "No scores yet.\n");
    catalogue_free(&catalogue);
    scores_free(&scores);
}

TEST_EACH(scores_marks_a_file_that_only_has_the_name_of_a_built_in_level, 2)
{
    Run *run = each == 0 ? run_of_level(game_named("invaders"), "ironclads", 1)
                         : run_of_text(game_named("invaders"), "[map]\nSSSSSSSS", 1);
    TEXT_SET(run->plan.source.name, "ironclads");
    Session *session = session_of(run);
    session_open(session);
    play_session(session, SECONDS(9));
    finish_session(session, true);
    const Result result = arcade("scores");
    EXPECT_TEXT(result.out, "invaders ironclads, normal");
    ck_assert_int_eq(strstr(result.out, "another level") != NULL, each);
}

TEST(a_recording_replaces_no_file_but_another_recording)
{
    scratch_write_text("mine.txt", "[map]\nSSSS");
    EXPECT_TEXT(arcade("sim invaders $HOME/mine.txt --record $HOME/mine.txt").errors,
                "is not a recording");
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(arcade("sim invaders $HOME/mine.txt --record $HOME/run").status, 0);
}

TEST(a_tour_from_a_later_arcade_is_not_offered_and_so_not_ended)
{
    Session *session = session_of(run_of_tour(game_named("invaders"), 1, 1));
    session->header.key.rules_version++;
    session_open(session);
    play_session(session, SECONDS(2));
    const Path path = finish_session(session, false);
    EXPECT_TEXT(arcade("resume").errors, "other rules");
    ck_assert(recording_state(path.text) == RUN_OPEN);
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
    ck_assert(!archive_enter_score(&test_bests()->scores, &better, (SeatResult){.score = 9999},
                                   &place, &error));
    unsetenv("XDG_STATE_HOME");
    archive_prune(&test_bests()->scores);
    ck_assert(place == 1 && file_exists(best.text));
    recording_free(&recording);
}

TEST(the_ghost_is_the_best_lap_of_an_earlier_run)
{
    record("racer", "harbour", SECONDS(25), true, 0);
    Session *session = session_of(run_of_level(game_named("racer"), "harbour", 1));
    const Run *run = session->run;
    const Ghost *ghost = &session->laps.ghost;
    const int best = session->laps.best.ticks;
    play_session(session, SECONDS(4));
    const int began = run->ticks - run_race_status(run, 0).lap_ticks;
    ck_assert(session_ghost(session, run).shown && !ghost->has_gap);
    const ScreenText with =
        screen_of(run, (View){.ghost = {.shown = true, {cell_centre((Point){15, 3}), 0}}});
    EXPECT_TEXT(with.text + 4 * 81 + 11, "=oo>");
    while (run_race_status(run, 0).laps_done == 0)
        play_session(session, 1);
    ck_assert_int_eq(ghost->gap, hundredths_of(run->ticks - began) - hundredths_of(best));
    EXPECT_TEXT(screen_of(run, (View){.ghost = *ghost}).text, " +");
    finish_session(session, true);
}

static int count_ghosts(void)
{
    Folder ghosts = folder_list(scratch_path(".local/state/arcade/ghosts").text);
    const int count = ghosts.count;
    folder_free(&ghosts);
    return count;
}

TEST(after_a_retuning_the_old_ghost_is_shown_until_there_is_a_new_one_and_is_kept)
{
    record("racer", "harbour", SECONDS(25), true, 0);
    Game retuned = *game_named("racer");
    retuned.rules_version++;
    for (int attempt = 0; attempt < 2; attempt++) {
        Session *session = session_of(run_of_level(&retuned, "harbour", 1));
        ck_assert_int_gt(session->laps.best.ticks, 0);
        ck_assert_int_eq(session->laps.best_is_borrowed, attempt == 0);
        session_open(session);
        play_session(session, SECONDS(25));
        finish_session(session, true);
        ck_assert_int_eq(count_ghosts(), 2);
    }
}

TEST(the_ghost_of_a_track_that_a_retuning_edited_is_still_found)
{
    Session *session = session_of(run_of_level(game_named("racer"), "harbour", 1));
    session->header.key.rules_version = 1;
    session->header.key.fingerprint = 7;
    TEXT_SET(session->laps.name, "racer-00000007");
    session_open(session);
    play_session(session, SECONDS(100));
    finish_session(session, true);
    session = session_of(run_of_level(game_named("racer"), "harbour", 1));
    ck_assert(session->laps.best.ticks > 0 && session->laps.best_is_borrowed);
    session_free(session);
}

TEST(rounds_in_rooms_push_out_only_each_other_and_an_empty_one_leaves_no_file)
{
    const Path interrupted = record("invaders", "scouts", 100, false, 0);
    for (int round = 0; round < 30; round++) {
        Session *session = session_of(run_with_seats(game_named("blobs"), "petri", 2, 1));
        session->header.in_room = (RoomSeat){"den", 1000, 1, round};
        session_open(session);
        play_session(session, round < 29 ? SECONDS(1) : 10);
        const Path path = finish_session(session, true);
        ck_assert(file_exists(path.text) == (round < 29));
    }
    Folder runs = runs_list();
    ck_assert(runs.count == 21 && recording_state(interrupted.text) == RUN_OPEN);
    Path path;
    Recording recording;
    ck_assert(runs_path(&path, runs.names[20], &(Error){0}) &&
              recording_load(&recording, path.text, &(Error){0}));
    const RoomSeat *in_room = &recording.header.in_room;
    ck_assert(strcmp(in_room->room, "den") == 0 && in_room->uid == 1000 && in_room->seat == 1);
    recording_free(&recording);
    folder_free(&runs);
}

TEST(a_recording_can_be_kept_under_any_name_that_the_arcade_would_not_give)
{
    static const char *const refused[] = {"", "12", "2026-1", "1-r2", "a/b", "a.b", "a~"};
    static const char *const accepted[] = {"r", "r2", "1-rr"};
    const Path run = record("invaders", "scouts", 100, true, 0);
    for (int i = 0; i < LENGTH(refused); i++)
        EXPECT(!run_list_keep(run.text, refused[i], &error), "'%s' was accepted", refused[i]);
    for (int i = 0; i < LENGTH(accepted); i++)
        EXPECT(run_list_keep(run.text, accepted[i], &error), "'%s' was refused", accepted[i]);
    RunList list = run_list_load();
    ck_assert_int_eq(list.count, 1 + LENGTH(accepted));
    ck_assert_str_eq(list.runs[0].name, "r2");
    ck_assert_str_eq(list.runs[LENGTH(accepted)].name, "");
    run_list_free(&list);
}
