/* What the real binary keeps: runs across dropped connections, scores and settings. */
#include "expect.h"
#include "session/games.h"
#include "session/resume.h"
#include "store/runs.h"
#include "store/scores_file.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"

#include <signal.h>

/* Plays until something has been scored. */
static Pty *score_something(void)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders scouts");
    LOSE(pty, "score 00000");
    return pty;
}

TEST_EACH(an_interrupted_run_is_resumed_and_counts_once, 6)
{
    enum { HANGUP, CTRL_C, KILLED, STILL_ALIVE, SUSPENDED, STALLED };
    Pty *old = score_something();
    const Path path = resume_find(&(Scores){0}).path;
    pty_wait(old, each == KILLED ? 1200 : 0);
    if (each == HANGUP)
        pty_hang_up(old);
    if (each == CTRL_C)
        pty_type(old, "\003");
    if (each == KILLED || each == SUSPENDED)
        kill(old->pid, each == KILLED ? SIGKILL : SIGSTOP);
    old->rig.mute = each == STALLED;
    while (each == STALLED && runs_is_live(&path))
        pty_wait(old, 50);
    if (each < STILL_ALIVE)
        ck_assert(pty_exits(old));

    Pty *pty = pty_start((Rig){0}, each == CTRL_C ? "arcade" : "arcade resume");
    if (each == CTRL_C) {
        SEE(pty, "> Resume");
        pty_type(pty, "\r");
    }
    if (each == STILL_ALIVE || each == SUSPENDED) {
        SEE(pty, "Take this run over?");
        pty_type(pty, "y");
    }
    SEE(pty, "Paused");
    ck_assert_ptr_null(strstr(pty_text(pty), "score 00000"));
    ck_assert(pty_exits(old));
    if (each == CTRL_C || each == STILL_ALIVE)
        SEE(old, "arcade resume");
    pty_type(pty, "qyq");
    expect_clean_exit(pty, 0);
    pty_end(old);
    ck_assert_int_eq(count_lines(arcade("scores").out), 2);
    EXPECT_TEXT(arcade("resume").errors, "no interrupted run");
    ck_assert_int_eq(arcade("verify $HOME/.local/state/arcade/runs/*").status, 0);
}

TEST(a_run_that_nobody_is_playing_is_resumed_before_a_later_one_that_is_live)
{
    Pty *first = score_something();
    pty_type(first, "\003");
    expect_clean_exit(first, -SIGINT);
    Pty *live = begin_play((Rig){0}, "arcade blobs");
    pty_wait(live, 200);
    ASK(live, "p", "Paused");
    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "INVADERS Scouts");
    pty_type(pty, "qy");
    expect_clean_exit(pty, 0);

    pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Another arcade is playing petri");
    pty_type(pty, "n");
    expect_clean_exit(pty, 1);
    ASK(live, "?", "Help: Blobs");
    pty_end(live);
}

TEST(the_menu_offers_a_run_that_is_live_elsewhere_but_does_not_preselect_it)
{
    Pty *live = score_something();
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "  Resume");
    SEE(pty, "> Play Scouts");
    pty_end(pty);
    pty_end(live);
}

TEST(a_result_shows_on_the_result_card_and_in_the_menu_and_can_be_watched)
{
    scratch_write_text(".local/share/arcade/levels/invaders/wall.txt",
                       "waves: 1\nshields: 0\nship-speed: 0\ncore-hits: 1\n[ship]\n@@@@@");
    Pty *pty = begin_play((Rig){0}, "arcade invaders wall");
    SEE(pty, "your first result here");
    pty_wait(pty, 800);
    ASK(pty, "m", "Records");
    ASK(pty, TO_THE_LEVELS, "*** 2700");
    ASK(pty, UP UP UP UP UP, "> wall");
    ASK(pty, "t", "tester");
    ASK(pty, "\r", "] 0:00/0:01");
    ASK(pty, " ", "Paused");
    ASK(pty, RIGHT, "End");
    ASK(pty, "0", "score 00000");
    ASK(pty, "q", "tester");
    pty_end(pty);
}

TEST(a_recording_of_other_rules_and_a_cut_one_can_be_watched)
{
    Recording sample;
    Recorder recorder;
    Error error;
    ck_assert(recording_load(&sample, "tests/samples/recording-1.arcade", &error));
    const Path path = scratch_path("other");
    sample.header.key.rules_version = 99;
    ck_assert(recorder_begin(&recorder, runs_create(&path, &error), path.text, &sample.header,
                             &sample.level, &error));

    /* Its seconds, without its end. A chunk's inputs follow six bytes in. */
    const unsigned char *first = sample.chunks[0].inputs.next - 6;
    Buffer seconds = {0};
    buffer_add(&seconds, first, (size_t)(sample.bytes.bytes + sample.intact_size - first));
    ck_assert(file_append(recorder.descriptor, path.text, &seconds, &error) &&
              recorder_close(&recorder, false, &error));
    buffer_free(&seconds);
    recording_free(&sample);

    Pty *pty = pty_start((Rig){0}, "arcade watch $HOME/other");
    SEE(pty, "as far as it goes");
    SEE(pty, "score 00060");
    pty_type(pty, "q");
    expect_clean_exit(pty, 0);
}

TEST(settings_are_changed_on_screen_and_flags_override_them)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "settings");
    ASK(pty, "o\r\177\177\177\177\177\177Ann\r" DOWN DOWN DOWN RIGHT RIGHT, "< 16 >");
    ASK(pty, UP UP UP UP "\r" RIGHT RIGHT, "< tap >");
    pty_type(pty, DOWN DOWN DOWN DOWN DOWN DOWN "\rq");
    ASK(pty, "a", "Ann");
    ASK(pty, "a", "Records");
    pty_type(pty, "a");
    expect_clean_exit(pty, 0);

    pty = begin_play((Rig){0}, "arcade invaders");
    ASK(pty, "qxp", "keys: tap");
    ck_assert_int_lt(pty_column_of(pty, "[===]"), 39);
    pty_end(pty);
    pty = begin_play((Rig){0}, "arcade invaders --keys latch");
    ASK(pty, "xp", "keys: latch");
    pty_end(pty);
}

TEST_EACH(with_nowhere_to_save_it_says_so_and_plays, 3)
{
    static const char *const commands[] = {"env -u HOME arcade invaders",
                                           "env XDG_STATE_HOME=/dev/null/x arcade invaders",
                                           "sh -c 'ulimit -f 0; exec arcade invaders'"};
    Pty *pty = begin_play((Rig){0}, commands[each]);
    SEE(pty, "Cannot save");
    EXPECT_TEXT(pty_text(pty), "\"\"\"\"\n Cannot save");
    LOSE(pty, "score 00000");
    pty_type(pty, "qy");
    expect_clean_exit(pty, 0);
}

TEST(a_score_that_cannot_be_saved_on_the_way_out_is_reported)
{
    Pty *pty = score_something();
    scratch_write_text(".local/state/arcade/scores.txt", "arcade-scores 3\n");
    ASK(pty, "qy", "arcade: Cannot save");
    expect_clean_exit(pty, 0);
}

TEST_EACH(blocks_are_shown_only_where_the_locale_can, 2)
{
    Pty *pty = pty_start((Rig){0}, each ? "arcade balls classic --demo --glyphs blocks"
                                        : "env LANG=C arcade balls classic --demo --glyphs blocks");
    SEE(pty, each ? "\xe2\x96\x84\xe2\x96\x84" : " 1  :");
    pty_end(pty);
}

/* No built-in game is at version 0 of its rules, so this score is from earlier ones. */
TEST(a_score_under_earlier_rules_stays_listed_apart_and_keeps_its_medal)
{
    Run *run = run_of_level(game_named("invaders"), "scouts", 1);
    Score score = {run_table_key(run), 4321, 0, OUTCOME_WON, MEDAL_GOLD, "2026-01-01", "Ann", "1"};
    TEXT_SET(score.key.level, "scouts");
    score.key.rules_version = 0;
    score.key.fingerprint++; /* the retuning edited the level as well */
    ck_assert(scores_enter(&test_bests()->scores, &score, &(Error){0}));
    run_free(run);
    EXPECT_TEXT(arcade("scores").out, "(earlier rules, version 0)");

    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "* 1 of 7");
    ASK(pty, TO_THE_LEVELS, "*** (4321)");
    SEE(pty, "> Supply Drop");
    ASK(pty, UP "t", "< normal >");
    ck_assert_ptr_null(strstr(pty_text(pty), "Ann"));
    ASK(pty, RIGHT, "under earlier rules");
    SEE(pty, "Ann");
    pty_end(pty);
}
