/* The real binary behind slow, hidden and silent links. */
#include "expect.h"

#define OVER_SSH "env SSH_CONNECTION='192.0.2.1 1 192.0.2.2 22' "

TEST(a_terminal_that_answers_nothing_plays_on_a_budget)
{
    Session *session = begin_play((Rig){.mute = true}, "arcade invaders");
    session_wait(session, 2500);
    ck_assert_ptr_null(strstr(session_text(session), "Paused"));
    ASK(session, "p", "round trip unknown");
    SEE(session, "(limit 6000)");
    session_type(session, "qy");
    expect_clean_exit(session, 0);
}

TEST(a_stall_pauses_and_counts_down_and_its_keys_steer_nothing)
{
    Session *session = begin_play((Rig){0}, "arcade invaders scouts");
    const int column = session_column_of(session, "[===]");
    session->frozen_until = clock_now() + 2 * ONE_SECOND;
    session_type(session, LEFT);
    SEE(session, "Going on in");
    LOSE(session, "Going on in");
    session_wait(session, 200);
    ck_assert_int_eq(session_column_of(session, "[===]"), column);
    session_end(session);
}

TEST(going_on_during_a_stall_waits_for_the_link)
{
    Session *session = begin_play((Rig){0}, "arcade invaders");
    session->rig.mute = true;
    session_type(session, "p");
    session_wait(session, 1500);
    session_type(session, "p");
    session_wait(session, 200);
    session->rig.mute = false;
    SEE(session, "Going on in");
    session_end(session);
}

TEST(on_a_crawling_link_a_large_change_goes_in_parts_and_arrives_whole)
{
    Session *session =
        session_start((Rig){.rate = 1500, .delay_ms = 20}, "arcade invaders --color never");
    SEE(session, "space start");
    session_wait(session, 300);
    const int first = session->down.count;
    ASK(session, "?", "ctrl-l repaint");
    SEE(session, "Help: Invaders");
    for (int i = first; i < session->down.count; i++)
        ck_assert_int_lt(session->down.packets[i].end - session->down.packets[i - 1].end, 1000);
    ck_assert_int_gt(session->down.count, first + 1);
    session_end(session);
}

static const struct {
    const char *environment;
    bool has_budget;
} multiplexers[] = {
    {OVER_SSH "TERM=tmux-256color", true}, {OVER_SSH "STY=1", true}, {OVER_SSH "ZELLIJ=0", true},
    {"env TERM=tmux-256color", false},     {OVER_SSH, false},
};

TEST_EACH(a_multiplexer_gets_a_budget_only_over_ssh, LENGTH(multiplexers))
{
    char command[200];
    TEXT_SET(command, "%s arcade invaders", multiplexers[each].environment);
    Session *session = begin_play((Rig){0}, command);
    ASK(session, "p", "bytes/s");
    ck_assert_int_eq(strstr(session_text(session), "(limit 6000)") != NULL,
                     multiplexers[each].has_budget);
    session_end(session);
}

TEST(under_tmux_a_large_window_is_cleared_cheaply_and_shows_less_of_a_large_world)
{
    Session *session = session_start((Rig){.size = {200, 50}},
                                     OVER_SSH "TERM=tmux-256color arcade racer grand-prix");
    SEE(session, "space start");
    session_wait(session, 200);
    ck_assert_int_lt(session->down.bytes.size, 5000);
    ck_assert_int_eq(session_column_of(session, "RACER"), 61);
    ASK(session, " p", "ssh -C");
    session_end(session);
}

/* The first screen takes three seconds to get there, and the race starts after two and a half. */
TEST(no_tick_is_played_before_the_picture_has_arrived)
{
    Session *session = session_start((Rig){.rate = 1000, .delay_ms = 20}, "arcade racer --demo");
    SEE(session, "the bot is playing");
    EXPECT_TEXT(session_text(session), "(3)  ( )  ( )");
    session_end(session);
}
