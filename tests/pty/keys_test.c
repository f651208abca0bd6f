/* Keys as they reach the real binary, with key-up and without. */
#include "expect.h"
#include "keys.h"

#include <signal.h>

#define SETTINGS ".config/arcade/settings.txt"

/* The only alien never drops a bomb near the cannon, or lands, while these tests last. */
static Session *begin_range(Rig rig, const char *options)
{
    char command[200];
    scratch_write_text("range.txt", "march: 1\nshields: 0\nbomb-speed: 2\n[map]\nS...........");
    TEXT_SET(command, "arcade invaders $HOME/range.txt %s", options);
    Session *session = begin_play(rig, command);
    while (rig.key_up && !strstr(options, "latch") && session->key_flags == 0)
        session_wait(session, 10);
    session_wait(session, 100);
    return session;
}

/* How far the cannon is from its start, once it has stopped. */
static int resting_column(Session *session)
{
    session_wait(session, 600);
    const int column = session_column_of(session, "[===]");
    session_wait(session, 300);
    ck_assert_int_eq(session_column_of(session, "[===]"), column);
    return column - 38;
}

TEST(without_key_up_a_tap_nudges_a_hold_glides_and_auto_fire_is_on)
{
    Session *session = begin_range((Rig){0}, "");
    SEE(session, "auto-fire on");
    key_tap(session, ARROW_RIGHT);
    ck_assert_int_eq(resting_column(session), 4);
    key_hold(session, ARROW_LEFT, 1100);
    ck_assert_int_lt(resting_column(session), -8);
    ASK(session, "p", "keys: no key-up");
    session_end(session);
}

TEST_EACH(auto_fire_is_off_with_key_up_with_latches_or_if_the_player_said_so, 3)
{
    if (each == 2)
        scratch_write_text(SETTINGS, "auto-fire: off\n");
    Session *session = begin_range((Rig){.key_up = each == 0}, each == 1 ? "--keys latch" : "");
    SEE(session, "auto-fire off");
    session_end(session);
}

TEST(keys_latch_keeps_the_protocol_off_and_a_tap_going)
{
    Session *session = begin_range((Rig){.key_up = true}, "--keys latch");
    key_tap(session, ARROW_RIGHT);
    SEE(session, "[===]\n");
    ASK(session, "p", "keys: latch");
    ck_assert_ptr_null(strstr((char *)session->down.bytes.bytes, "\033[>"));
    session_end(session);
}

static const TestKey leftward[] = {
    {.code = 'D'},
    {"a", .code = 'a'},
    {"<", ',', '<', .modifiers = 1},
    {"<", .code = ','}, /* Shift comes up first */
    {"4", 57403, .modifiers = 128},
    {"\xd1\x84", 0x444, .base = 'a'},
};

TEST_EACH(with_key_up_a_key_moves_until_it_comes_up_however_it_is_spelt, LENGTH(leftward))
{
    scratch_write_text(SETTINGS, "key-left: a <\n");
    Session *session = begin_range((Rig){.key_up = true}, "");
    key_hold(session, leftward[each], 400);
    const int column = resting_column(session);
    ck_assert(column < -4 && column > -30);
    session_end(session);
}

TEST(with_key_up_a_held_toggle_switches_once)
{
    Session *session = begin_range((Rig){.key_up = true}, "");
    key_hold(session, LETTER("f"), 500 + 3 * 33);
    session_wait(session, 200);
    EXPECT_TEXT(session_text(session), "auto-fire on");
    key_tap(session, LETTER("f"));
    SEE(session, "auto-fire off");
    session_end(session);
}

TEST(ctrl_c_goes_by_position)
{
    Session *session = begin_range((Rig){.key_up = true}, "");
    key_press(session, (TestKey){.code = 0x3c8, .base = 'c', .modifiers = 4});
    expect_clean_exit(session, -SIGINT);
}

TEST(key_up_is_on_only_in_play_and_losing_focus_pauses)
{
    Session *session = session_start((Rig){.key_up = true}, "arcade racer");
    SEE(session, "Hold the keys");
    SEE(session, "drive that way");
    ck_assert_int_eq(session->key_flags, 0);
    session_type(session, " ");
    while (session->key_flags == 0)
        session_wait(session, 10);
    ASK(session, "\033[O", "keys: hold");
    ck_assert_int_eq(session->key_flags, 0);
    session_end(session);
}

TEST(the_racer_counts_down_after_a_pause_unless_a_key_skips_it)
{
    Session *session = begin_play((Rig){0}, "arcade racer");
    ASK(session, "p", "Paused");
    ASK(session, "p", "Going on in 2");
    LOSE(session, "Going on in");
    ASK(session, "p", "Paused");
    ASK(session, "p", "Going on in 3");
    session_type(session, RIGHT);
    while (strstr(session_text(session), "Going on in 3"))
        session_wait(session, 5);
    ck_assert_ptr_null(strstr(session_text(session), "Going on"));
    session_end(session);
}

TEST(any_key_can_be_bound_and_the_keys_on_offer_still_work)
{
    scratch_write_text(SETTINGS, "key-pause: |\nkey-left: n\nkey-right: m\nkey-quit: t\n");
    Session *session =
        begin_play((Rig){0}, "arcade invaders --set lives=1 --set shields=0 --set bomb-speed=30");
    SEE(session, "| pause  ? help");
    SEE(session, "o next level  p menu  t quit");
    session_wait(session, 800);
    ASK(session, "p", "u top ten");
    ASK(session, "u", "watch one");
    session_end(session);
}

TEST(the_settings_say_what_a_binding_displaced_and_let_the_keys_be_tried)
{
    Session *session = session_start((Rig){0}, "arcade");
    SEE(session, "settings");
    session_type(session, "o");
    for (int row = 0; row < 9; row++)
        session_type(session, DOWN);
    ASK(session, "\r", "esc done");
    key_tap(session, ARROW_RIGHT);
    SEE(session, "moved  4");
    key_hold(session, ARROW_LEFT, 900);
    SEE(session, "Keys repeat after");
    ASK(session, "q", "save and go back");
    ASK(session, DOWN DOWN "\rq", "q was a key for quit, which is now on d");
    session_end(session);
}
