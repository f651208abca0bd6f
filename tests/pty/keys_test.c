/* Keys as they reach the real binary, with key-up and without. */
#include "expect.h"
#include "keys.h"

#include <signal.h>

#define SETTINGS ".config/arcade/settings.txt"

/* The only alien never drops a bomb near the cannon, or lands, while these tests last. */
static Pty *begin_range(Rig rig, const char *options)
{
    char command[200];
    scratch_write_text("range.txt", "march: 1\nshields: 0\nbomb-speed: 2\n[map]\nS...........");
    TEXT_SET(command, "arcade invaders $HOME/range.txt %s", options);
    Pty *pty = begin_play(rig, command);
    while (rig.key_up && !strstr(options, "latch") && pty->key_flags == 0)
        pty_wait(pty, 10);
    pty_wait(pty, 100);
    return pty;
}

/* How far the cannon is from its start, once it has stopped. */
static int resting_column(Pty *pty)
{
    pty_wait(pty, 600);
    const int column = pty_column_of(pty, "[===]");
    pty_wait(pty, 300);
    ck_assert_int_eq(pty_column_of(pty, "[===]"), column);
    return column - 38;
}

TEST(without_key_up_a_tap_nudges_a_hold_glides_and_auto_fire_is_on)
{
    Pty *pty = begin_range((Rig){0}, "");
    SEE(pty, "auto-fire is on");
    key_tap(pty, ARROW_RIGHT);
    ck_assert_int_eq(resting_column(pty), 4);
    key_hold(pty, ARROW_LEFT, 1100);
    ck_assert_int_lt(resting_column(pty), -8);
    ASK(pty, "xp", "keys: no key-up");
    pty_end(pty);
}

TEST_EACH(auto_fire_is_off_with_key_up_with_latches_or_if_the_player_said_so, 3)
{
    if (each == 2)
        scratch_write_text(SETTINGS, "auto-fire: off\n");
    Pty *pty = begin_range((Rig){.key_up = each == 0}, each == 1 ? "--keys latch" : "");
    SEE(pty, "auto-fire is off");
    pty_end(pty);
}

TEST(keys_latch_keeps_the_protocol_off_and_a_tap_going)
{
    Pty *pty = begin_range((Rig){.key_up = true}, "--keys latch");
    key_tap(pty, ARROW_RIGHT);
    SEE(pty, "[===]\n");
    ASK(pty, "xp", "keys: latch");
    ck_assert_ptr_null(strstr((char *)pty->down.bytes.bytes, "\033[>"));
    pty_end(pty);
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
    Pty *pty = begin_range((Rig){.key_up = true}, "");
    key_hold(pty, leftward[each], 400);
    const int column = resting_column(pty);
    ck_assert(column < -4 && column > -30);
    pty_end(pty);
}

TEST(with_key_up_a_held_toggle_switches_once)
{
    Pty *pty = begin_range((Rig){.key_up = true}, "");
    key_hold(pty, LETTER("f"), 500 + 3 * 33);
    pty_wait(pty, 200);
    EXPECT_TEXT(pty_text(pty), "auto-fire is on");
    key_tap(pty, LETTER("f"));
    SEE(pty, "auto-fire is off");
    pty_end(pty);
}

TEST(ctrl_c_goes_by_position)
{
    Pty *pty = begin_range((Rig){.key_up = true}, "");
    key_press(pty, (TestKey){.code = 0x3c8, .base = 'c', .modifiers = 4});
    expect_clean_exit(pty, -SIGINT);
}

TEST(key_up_is_on_only_in_play_and_losing_focus_pauses)
{
    Pty *pty = pty_start((Rig){.key_up = true}, "arcade racer");

    SEE(pty, "drive that way");
    ck_assert_int_eq(pty->key_flags, 0);
    pty_type(pty, " ");
    while (pty->key_flags == 0)
        pty_wait(pty, 10);
    ASK(pty, "\033[O", "Paused");
    ASK(pty, "x", "keys: hold");
    ck_assert_int_eq(pty->key_flags, 0);
    pty_end(pty);
}

TEST(auto_fire_waits_under_a_shield)
{
    Pty *pty = begin_range((Rig){0}, "--set shields=1 --set calm=60");
    SEE(pty, "auto-fire is on");
    pty_wait(pty, 1500);
    ck_assert_ptr_null(strchr(pty_text(pty), '%'));
    ASK(pty, " ", "%");
    pty_end(pty);
}

TEST(the_racer_counts_down_after_a_pause_unless_a_key_skips_it)
{
    Pty *pty = begin_play((Rig){0}, "arcade racer");
    ASK(pty, "p", "Paused");
    ASK(pty, "p", "Going on in 2");
    LOSE(pty, "Going on in");
    ASK(pty, "p", "Paused");
    ASK(pty, "p", "Going on in 3");
    pty_type(pty, RIGHT);
    while (strstr(pty_text(pty), "Going on in 3"))
        pty_wait(pty, 5);
    ck_assert_ptr_null(strstr(pty_text(pty), "Going on"));
    pty_end(pty);
}

TEST(any_key_can_be_bound_and_the_keys_on_offer_still_work)
{
    scratch_write_text(SETTINGS, "key-pause: |\nkey-left: n\nkey-right: m\nkey-quit: t\n");
    Pty *pty =
        begin_play((Rig){0}, "arcade invaders --set lives=1 --set shields=0 --set bomb-speed=30");
    SEE(pty, "| pause  ? help");
    SEE(pty, "o next level  p menu");
    SEE(pty, "t quit");
    pty_wait(pty, 800);
    ASK(pty, "p" TO_THE_LEVELS, "{ top ten");
    ASK(pty, "{", "difficulty");
    pty_end(pty);
}

TEST(the_settings_say_what_a_binding_displaced_and_let_the_keys_be_tried)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "settings");
    ASK(pty, "o" UP "\r" DOWN DOWN DOWN DOWN DOWN, "> try the keys");
    ASK(pty, "\r", "esc done");
    key_tap(pty, ARROW_RIGHT);
    SEE(pty, "moved  4");
    key_hold(pty, ARROW_LEFT, 900);
    SEE(pty, "Keys repeat after");
    ASK(pty, "q", "esc back");
    ASK(pty, DOWN DOWN "\rq", "q was a key for quit, which is now on d");
    pty_end(pty);
}
