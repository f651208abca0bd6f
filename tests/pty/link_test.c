/* The real binary behind slow, hidden and silent links. */
#include "expect.h"

#define OVER_SSH "env SSH_CONNECTION='192.0.2.1 1 192.0.2.2 22' "

TEST(a_terminal_that_answers_nothing_plays_on_a_budget)
{
    Pty *pty = begin_play((Rig){.mute = true}, "arcade invaders");
    pty_wait(pty, 2500);
    ck_assert_ptr_null(strstr(pty_text(pty), "Paused"));
    ASK(pty, "xp", "round trip unknown");
    SEE(pty, "(limit 6000)");
    pty_type(pty, "qy");
    expect_clean_exit(pty, 0);
}

TEST(a_stall_pauses_and_counts_down_and_its_keys_steer_nothing)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders scouts");
    const int column = pty_column_of(pty, "[===]");
    pty->frozen_until = clock_now() + 2 * ONE_SECOND;
    pty_type(pty, LEFT);
    SEE(pty, "Going on in");
    LOSE(pty, "Going on in");
    pty_wait(pty, 200);
    ck_assert_int_eq(pty_column_of(pty, "[===]"), column);
    pty_end(pty);
}

TEST(going_on_during_a_stall_waits_for_the_link)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders");
    pty->rig.mute = true;
    pty_type(pty, "p");
    pty_wait(pty, 1500);
    pty_type(pty, "p");
    pty_wait(pty, 200);
    pty->rig.mute = false;
    SEE(pty, "Going on in");
    pty_end(pty);
}

TEST(on_a_crawling_link_a_large_change_goes_in_parts_and_arrives_whole)
{
    Pty *pty = pty_start((Rig){.rate = 1500, .delay_ms = 20}, "arcade invaders --color never");
    SEE(pty, "space start");
    pty_wait(pty, 300);
    const int first = pty->down.count;
    ASK(pty, "?", "q quit");
    SEE(pty, "Help: Invaders");
    for (int i = first; i < pty->down.count; i++)
        ck_assert_int_lt(pty->down.packets[i].end - pty->down.packets[i - 1].end, 1000);
    ck_assert_int_gt(pty->down.count, first + 1);
    pty_end(pty);
}

static const struct {
    const char *environment;
    bool has_budget;
} multiplexers[] = {
    {OVER_SSH "TMUX=/none TERM=tmux-256color", true},
    {OVER_SSH "STY=1", true},
    {OVER_SSH "ZELLIJ=0", true},
    {"env STY=1", false},
    {OVER_SSH "TERM=tmux-256color", false},
    {OVER_SSH "TERM=screen", false},
    {OVER_SSH, false},
};

TEST_EACH(only_a_multiplexer_at_the_far_end_of_ssh_gets_a_budget, LENGTH(multiplexers))
{
    char command[200];
    TEXT_SET(command, "%s arcade invaders", multiplexers[each].environment);
    Pty *pty = begin_play((Rig){0}, command);
    ASK(pty, "xp", "bytes/s");
    ck_assert_int_eq(strstr(pty_text(pty), "(limit 6000)") != NULL, multiplexers[each].has_budget);
    pty_end(pty);
}

TEST(under_tmux_a_large_window_is_cleared_cheaply_and_shows_less_of_a_large_world)
{
    Pty *pty = pty_start((Rig){.size = {200, 50}},
                         OVER_SSH "TMUX=/none TERM=tmux-256color arcade racer grand-prix");
    SEE(pty, "space start");
    pty_wait(pty, 200);
    ck_assert_int_lt(pty->down.bytes.size, 5000);
    ck_assert_int_eq(pty_column_of(pty, "RACER"), 61);
    ASK(pty, " ", "so the picture is smaller");
    ASK(pty, "p", "ssh -C");
    pty_end(pty);
}

/* The first screen takes three seconds to get there, and the race starts after two and a half. */
TEST(no_tick_is_played_before_the_picture_has_arrived)
{
    Pty *pty = pty_start((Rig){.rate = 1000, .delay_ms = 20}, "arcade racer --demo");
    SEE(pty, "the bot is playing");
    EXPECT_TEXT(pty_text(pty), "(3)  ( )  ( )");
    pty_end(pty);
}

static const struct {
    Rig rig;
    const char *command, *said;
} leads[] = {
    {{.delay_ms = 200}, "arcade invaders", "shown 250 ms early"},
    {{.mute = true}, "arcade invaders --run-ahead 100", "shown 100 ms early"},
    {{.mute = true}, "arcade invaders", "cannot be measured"},
    {{.delay_ms = 200}, "arcade invaders --run-ahead OFF", NULL},
    {{.delay_ms = 200}, "arcade balls dead-straight", NULL},
};

TEST_EACH(the_pause_says_how_far_ahead_the_game_is_shown, LENGTH(leads))
{
    Pty *pty = begin_play(leads[each].rig, leads[each].command);
    ASK(pty, "xp", "round trip");
    if (leads[each].said)
        SEE(pty, leads[each].said);
    else
        ck_assert(!strstr(pty_text(pty), "ms early") && !strstr(pty_text(pty), "measured"));
    pty_end(pty);
}

static int read_race_tenths(Pty *pty)
{
    const char *clock = strstr(pty_text(pty), " 0:");
    return clock ? (int)(10 * strtod(clock + 3, NULL) + 0.5) : 0;
}

/* The countdown after a pause stands still, a lead ahead of the pause. */
TEST(the_picture_is_ahead_while_the_keys_steer_and_true_in_a_pause)
{
    Pty *pty = begin_play((Rig){0}, "arcade racer --run-ahead 200");
    see_race_clock(pty, 1);
    ASK(pty, "p", "Paused");
    const int paused = read_race_tenths(pty);
    ASK(pty, "p", "Going on in");
    ck_assert_int_eq(read_race_tenths(pty), paused + 2);
    pty_end(pty);
}
