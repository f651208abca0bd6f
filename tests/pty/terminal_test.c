/* The real binary on awkward terminals, and every way of leaving it. */
#include "expect.h"

#include <signal.h>

static const struct {
    const char *keys;
    int signal, status;
} endings[] = {
    {"qy", 0, 0},
    {"\003", 0, -SIGINT},
    {"\033[99;5u", 0, -SIGINT},
    {"\034", 0, -SIGQUIT},
    {"", SIGTERM, -SIGTERM},
    {"", SIGUSR1, -SIGUSR1},
    {"", SIGUSR2, -SIGUSR2},
    {"", SIGALRM, -SIGALRM},
    {"", SIGPIPE, -SIGPIPE},
    {"", SIGSEGV, -SIGSEGV},
    {"", SIGABRT, -SIGABRT},
};

TEST_EACH(every_ending_puts_the_terminal_back_over_a_long_link, LENGTH(endings))
{
    Session *session = begin_play((Rig){.delay_ms = 200, .key_up = true}, "arcade invaders");
    session_wait(session, 300);
    ck_assert_int_eq(session->key_flags, 7);
    session_type(session, endings[each].keys);
    if (endings[each].signal)
        kill(session->pid, endings[each].signal);
    expect_clean_exit(session, endings[each].status);
}

TEST(leaving_before_the_first_reply_leaves_no_reply_for_the_shell)
{
    Session *session = session_start((Rig){.delay_ms = 200}, "arcade");
    while (session->down.count == 0)
        session_wait(session, 1);
    kill(session->pid, SIGTERM);
    expect_clean_exit(session, -SIGTERM);
}

TEST_EACH(a_hangup_ends_the_process, 4)
{
    Session *session = begin_play((Rig){.ignore_hangup = each % 2}, "arcade invaders");
    if (each >= 2)
        ASK(session, "p", "Paused");
    session_hang_up(session);
    ck_assert(session_exits(session));
    session_end(session);
}

TEST_EACH(ctrl_z_gives_the_shell_back_and_fg_returns_paused, 2)
{
    Session *session = session_start((Rig){.key_up = each}, "env PS1=ready: ENV= sh -i");
    SEE(session, "ready:");
    ASK(session, "arcade invaders\n", "space start");
    session_type(session, " ");
    LOSE(session, "space start");
    ASK(session, each ? "\033[122;5u" : "\032", "Stopped");
    ASK(session, "echo $((6 * 7))th\n", "42th");
    ck_assert_int_eq(session->key_flag_depth, 0);
    ASK(session, "fg\n", "Paused");
    SEE(session, "[===]");
    session_type(session, "p");
    LOSE(session, "Paused");
    ASK(session, "qy", "ready:");
    session_end(session);
}

TEST(any_size_is_survived_and_too_small_pauses)
{
    static const Point sizes[] = {{1, 1}, {500, 200}, {2, 200}, {500, 1}, {81, 25}, {79, 24}};
    Session *session = begin_play((Rig){0}, "arcade invaders");
    for (int i = 0; i < LENGTH(sizes); i++) {
        session_resize(session, sizes[i]);
        session_wait(session, 100);
    }
    SEE(session, "80x24 needed");
    session_resize(session, (Point){200, 60});
    SEE(session, "round trip");
    SEE(session, "[===]");
    ck_assert_int_eq(session_column_of(session, "INVADERS"), 61);
    session_type(session, "qy");
    expect_clean_exit(session, 0);
}

/* A terminal that cannot erase in colour is sent every cell, which is more than a pipe holds. */
TEST(a_picture_of_any_size_gets_out)
{
    Session *session =
        begin_play((Rig){.size = {500, 200}}, "env TERM=screen-256color arcade blobs ocean");
    ASK(session, "p", "Paused");
    session_type(session, "qy");
    expect_clean_exit(session, 0);
}

TEST_EACH(scrolling_margins_that_were_left_set_are_reset, 2)
{
    Session *session = session_start((Rig){0}, "arcade invaders");
    SEE(session, "space start");
    const int sent = session->down.bytes.size;
    session_type(session, each ? "q" : "\014");
    session_wait(session, 300);
    EXPECT_TEXT((char *)session->down.bytes.bytes + sent, "\033[r");
    session_end(session);
}

TEST(ctrl_l_repaints)
{
    Session *session = session_start((Rig){0}, "arcade invaders");
    SEE(session, "space start");
    vterm_input_write(session->vterm, "\033[2J", 4);
    ASK(session, "\014", "space start");
    session_end(session);
}

static const struct {
    const char *environment, *options;
    const char *sends, *never_sends;
} terminals[] = {
    {"TERM=xterm-kitty-not-installed", "", "38;5;", "\033[?2026"},
    {"TERM=", "", "38;5;", "$<"},
    {"TERM=vt100", "", "\033[0", "$<"},
    {"TERM=linux", "", ";40m", "38;5;"},
    {"TERM=screen", "", ";40m", "38;5;"},
    {"TERM=tmux-256color", "", "38;5;", "\xe2"},
    {"TERM=xterm", "--color 256", "38;5;", "\xe2"},
    {"TERM=xterm-256color", "--color 16", "[96m", "38;5;"},
    {"TERM=xterm-256color", "--color 8", "36m", "[96m"},
    {"NO_COLOR=1", "", "\033[0", "40m"},
    {"LANG=C", "--glyphs blocks", "38;5;", "\xe2"},
    {"LANG=xx_XX.UTF-8", "--glyphs blocks", "38;5;", "\xe2"},
};

TEST_EACH(every_terminal_plays, LENGTH(terminals))
{
    char command[200];
    TEXT_SET(command, "env %s arcade invaders %s", terminals[each].environment,
             terminals[each].options);
    Session *session = begin_play((Rig){0}, command);
    SEE(session, "[===]");
    SEE(session, "/#####\\");
    ASK(session, "p", "Paused");
    const char *sent = (char *)session->down.bytes.bytes;
    ck_assert_ptr_nonnull(strstr(sent, terminals[each].sends));
    ck_assert_ptr_null(strstr(sent, terminals[each].never_sends));
    session_type(session, "qy");
    expect_clean_exit(session, 0);
}

TEST(a_dumb_terminal_is_refused_in_one_line)
{
    Session *session = session_start((Rig){.size = {120, 24}}, "env TERM=dumb arcade");
    SEE(session, "ssh -t");
    ck_assert_ptr_null(strchr((char *)session->down.bytes.bytes, '\033'));
    expect_clean_exit(session, 1);
}
