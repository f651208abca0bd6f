/* What the real binary keeps: runs across dropped connections, scores and settings. */
#include "app/resume.h"
#include "expect.h"
#include "store/runs.h"
#include "support/command.h"

#include <signal.h>

/* Plays until something has been scored. */
static Session *score_something(void)
{
    Session *session = begin_play((Rig){0}, "arcade invaders scouts");
    LOSE(session, "score 00000");
    return session;
}

TEST_EACH(an_interrupted_run_is_resumed_and_counts_once, 6)
{
    enum { HANGUP, CTRL_C, KILLED, STILL_ALIVE, SUSPENDED, STALLED };
    Session *old = score_something();
    const Path path = find_interrupted(&(Scores){0}).path;
    session_wait(old, each == KILLED ? 1200 : 0);
    if (each == HANGUP)
        session_hang_up(old);
    if (each == CTRL_C)
        session_type(old, "\003");
    if (each == KILLED || each == SUSPENDED)
        kill(old->pid, each == KILLED ? SIGKILL : SIGSTOP);
    old->rig.mute = each == STALLED;
    while (each == STALLED && run_is_live(&path))
        session_wait(old, 50);
    if (each < STILL_ALIVE)
        ck_assert(session_exits(old));

    Session *session = session_start((Rig){0}, each == CTRL_C ? "arcade" : "arcade resume");
    if (each == CTRL_C) {
        SEE(session, "> Resume");
        session_type(session, "\r");
    }
    if (each == STILL_ALIVE || each == SUSPENDED) {
        SEE(session, "Take this run over?");
        session_type(session, "y");
    }
    SEE(session, "Paused");
    ck_assert_ptr_null(strstr(session_text(session), "score 00000"));
    ck_assert(session_exits(old));
    if (each == CTRL_C || each == STILL_ALIVE)
        SEE(old, "arcade resume");
    session_type(session, "qyq");
    expect_clean_exit(session, 0);
    session_end(old);
    ck_assert_int_eq(count_lines(arcade("scores").out), 2);
    EXPECT_TEXT(arcade("resume").errors, "no interrupted run");
    ck_assert_int_eq(arcade("verify $HOME/.local/state/arcade/runs/*").status, 0);
}

TEST(a_run_that_nobody_is_playing_is_resumed_before_a_later_one_that_is_live)
{
    Session *first = score_something();
    session_type(first, "\003");
    expect_clean_exit(first, -SIGINT);
    Session *live = begin_play((Rig){0}, "arcade blobs");
    session_wait(live, 200);
    ASK(live, "p", "Paused");
    Session *session = session_start((Rig){0}, "arcade resume");
    SEE(session, "INVADERS Scouts");
    session_type(session, "qy");
    expect_clean_exit(session, 0);

    session = session_start((Rig){0}, "arcade resume");
    SEE(session, "Another arcade is playing petri");
    session_type(session, "n");
    expect_clean_exit(session, 1);
    ASK(live, "?", "Help: Blobs");
    session_end(live);
}

TEST(the_menu_offers_a_run_that_is_live_elsewhere_but_does_not_preselect_it)
{
    Session *live = score_something();
    Session *session = session_start((Rig){0}, "arcade");
    SEE(session, "  Resume");
    SEE(session, "> Scouts");
    session_end(session);
    session_end(live);
}

TEST(a_record_shows_on_the_result_card_and_in_the_menu_and_can_be_watched)
{
    scratch_write_text(".local/share/arcade/levels/invaders/wall.txt",
                       "waves: 1\nshields: 0\nship-speed: 0\ncore-hits: 1\n[ship]\n@@@@@");
    Session *session = begin_play((Rig){0}, "arcade invaders wall");
    SEE(session, "NEW RECORD");
    session_wait(session, 800);
    ASK(session, "m", "won *** 1650");
    ASK(session, "t", "tester");
    ASK(session, "\r", "] 0:00/0:01");
    ASK(session, " ", "Paused");
    ASK(session, RIGHT, "End");
    ASK(session, "0", "score 00000");
    ASK(session, "q", "tester");
    session_end(session);
}

TEST(a_recording_of_other_rules_and_a_cut_one_can_be_watched)
{
    Recording sample;
    Recorder recorder;
    Error error;
    ck_assert(recording_load(&sample, "tests/samples/recording-1.arcade", &error));
    const Path path = scratch_path("other");
    sample.heading.rules_version = 99;
    ck_assert(recorder_begin(&recorder, run_create(&path, &error), path.text, &sample.heading,
                             &sample.level, &error));

    /* Its seconds, without its end. A chunk's inputs follow six bytes in. */
    const unsigned char *first = sample.seconds[0].inputs.next - 6;
    Buffer seconds = {0};
    buffer_add(&seconds, first, (size_t)(sample.bytes.bytes + sample.sound_size - first));
    ck_assert(file_append(recorder.descriptor, path.text, &seconds, &error) &&
              recorder_close(&recorder, false, &error));
    buffer_free(&seconds);
    recording_free(&sample);

    Session *session = session_start((Rig){0}, "arcade watch $HOME/other");
    SEE(session, "as far as it goes");
    SEE(session, "score 00060");
    session_type(session, "q");
    expect_clean_exit(session, 0);
}

TEST(settings_are_changed_on_screen_and_flags_override_them)
{
    Session *session = session_start((Rig){0}, "arcade");
    SEE(session, "settings");
    ASK(session, "o\r\177\177\177\177\177\177Ann\r" DOWN DOWN DOWN RIGHT RIGHT, "< 16 >");
    session_type(session, DOWN RIGHT RIGHT DOWN DOWN DOWN DOWN DOWN DOWN "\rq");
    SEE(session, "Ann");
    ASK(session, "a", "top ten");
    session_type(session, "a");
    expect_clean_exit(session, 0);

    session = begin_play((Rig){0}, "arcade invaders");
    ASK(session, "qp", "keys: tap");
    ck_assert_int_lt(session_column_of(session, "[===]"), 39);
    session_end(session);
    session = begin_play((Rig){0}, "arcade invaders --keys latch");
    ASK(session, "p", "keys: latch");
    session_end(session);
}

TEST_EACH(with_nowhere_to_save_it_says_so_and_plays, 3)
{
    static const char *const commands[] = {"env -u HOME arcade invaders",
                                           "env XDG_STATE_HOME=/dev/null/x arcade invaders",
                                           "sh -c 'ulimit -f 0; exec arcade invaders'"};
    Session *session = begin_play((Rig){0}, commands[each]);
    SEE(session, "Cannot save");
    EXPECT_TEXT(session_text(session), "\"\"\"\"\n Cannot save");
    LOSE(session, "score 00000");
    session_type(session, "qy");
    expect_clean_exit(session, 0);
}

TEST(a_score_that_cannot_be_saved_on_the_way_out_is_reported)
{
    Session *session = score_something();
    scratch_write_text(".local/state/arcade/scores.txt", "arcade-scores 2\n");
    ASK(session, "qy", "arcade: Cannot save");
    expect_clean_exit(session, 0);
}

TEST_EACH(blocks_are_shown_only_where_the_locale_can, 2)
{
    Session *session =
        session_start((Rig){0}, each ? "arcade balls classic --demo --glyphs blocks"
                                     : "env LANG=C arcade balls classic --demo --glyphs blocks");
    SEE(session, each ? "\xe2\x96\x88\xe2\x96\x88" : "::::");
    session_end(session);
}
