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
    Pty *pty = begin_play((Rig){.delay_ms = 200, .key_up = true}, "arcade invaders");
    pty_wait(pty, 300);
    ck_assert_int_eq(pty->key_flags, 7);
    pty_type(pty, endings[each].keys);
    if (endings[each].signal)
        kill(pty->pid, endings[each].signal);
    expect_clean_exit(pty, endings[each].status);
}

TEST(leaving_before_the_first_reply_leaves_no_reply_for_the_shell)
{
    Pty *pty = pty_start((Rig){.delay_ms = 200}, "arcade");
    while (pty->down.count == 0)
        pty_wait(pty, 1);
    kill(pty->pid, SIGTERM);
    expect_clean_exit(pty, -SIGTERM);
}

TEST_EACH(a_hangup_ends_the_process, 4)
{
    Pty *pty = begin_play((Rig){.ignore_hangup = each % 2}, "arcade invaders");
    if (each >= 2)
        ASK(pty, "p", "Paused");
    pty_hang_up(pty);
    ck_assert(pty_exits(pty));
    pty_end(pty);
}

TEST_EACH(ctrl_z_gives_the_shell_back_and_fg_returns_paused, 2)
{
    Pty *pty = pty_start((Rig){.key_up = each}, "env PS1=ready: ENV= sh -i");
    SEE(pty, "ready:");
    ASK(pty, "arcade invaders\n", "space start");
    pty_type(pty, " ");
    LOSE(pty, "space start");
    ASK(pty, each ? "\033[122;5u" : "\032", "Stopped");
    ASK(pty, "echo $((6 * 7))th\n", "42th");
    ck_assert_int_eq(pty->key_flag_depth, 0);
    ASK(pty, "fg\n", "Paused");
    SEE(pty, "[===]");
    pty_type(pty, "p");
    LOSE(pty, "Paused");
    ASK(pty, "qy", "ready:");
    pty_end(pty);
}

TEST(any_size_is_survived_and_too_small_pauses)
{
    static const Point sizes[] = {{1, 1}, {500, 200}, {2, 200}, {500, 1}, {81, 25}, {79, 24}};
    Pty *pty = begin_play((Rig){0}, "arcade invaders");
    for (int i = 0; i < LENGTH(sizes); i++) {
        pty_resize(pty, sizes[i]);
        pty_wait(pty, 100);
    }
    SEE(pty, "80x24 needed");
    pty_resize(pty, (Point){200, 60});
    SEE(pty, "Paused");
    SEE(pty, "(O=O==O=O)");
    ck_assert_int_eq(pty_column_of(pty, "INVADERS"), 1);
    pty_type(pty, "qy");
    expect_clean_exit(pty, 0);
}

/* A terminal that cannot erase in colour is sent every cell, which is more than a pipe holds. */
TEST(a_picture_of_any_size_gets_out)
{
    Pty *pty = begin_play((Rig){.size = {500, 200}}, "env TERM=screen-256color arcade blobs ocean");
    ASK(pty, "p", "Paused");
    pty_type(pty, "qy");
    expect_clean_exit(pty, 0);
}

TEST_EACH(scrolling_margins_that_were_left_set_are_reset, 2)
{
    Pty *pty = pty_start((Rig){0}, "arcade invaders");
    SEE(pty, "space start");
    const int sent = pty->down.bytes.size;
    pty_type(pty, each ? "q" : "\014");
    pty_wait(pty, 300);
    EXPECT_TEXT((char *)pty->down.bytes.bytes + sent, "\033[r");
    pty_end(pty);
}

TEST(ctrl_l_repaints)
{
    Pty *pty = pty_start((Rig){0}, "arcade invaders");
    SEE(pty, "space start");
    vterm_input_write(pty->vterm, "\033[2J", 4);
    ASK(pty, "\014", "space start");
    pty_end(pty);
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

};

TEST_EACH(every_terminal_plays, LENGTH(terminals))
{
    char command[200];
    TEXT_SET(command, "env %s arcade invaders %s", terminals[each].environment,
             terminals[each].options);
    Pty *pty = begin_play((Rig){0}, command);
    SEE(pty, "[===]");
    SEE(pty, "/#####\\");
    ASK(pty, "p", "Paused");
    const char *sent = (char *)pty->down.bytes.bytes;
    ck_assert_ptr_nonnull(strstr(sent, terminals[each].sends));
    ck_assert_ptr_null(strstr(sent, terminals[each].never_sends));
    pty_type(pty, "qy");
    expect_clean_exit(pty, 0);
}

TEST(a_dumb_terminal_is_refused_in_one_line)
{
    Pty *pty = pty_start((Rig){.size = {120, 24}}, "env TERM=dumb arcade");
    SEE(pty, "ssh -t");
    ck_assert_ptr_null(strchr((char *)pty->down.bytes.bytes, '\033'));
    expect_clean_exit(pty, 1);
}
