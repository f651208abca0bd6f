#include "input/fake_keyboard.h"
#include "support/test.h"

#define LEFT KEY_SET(ACTION_LEFT)
#define RIGHT KEY_SET(ACTION_RIGHT)
#define UP KEY_SET(ACTION_UP)
#define DOWN KEY_SET(ACTION_DOWN)
#define ACT KEY_SET(ACTION_ACT)

static const Controls latching = {
    .across = {PRESS_LATCH, 8}, {PRESS_STOP, 0}, {PRESS_STOP, 0}, {PRESS_PULSE, 4}};
static const Controls pointing = {
    .across = {PRESS_POINT, 8},
    {PRESS_POINT, 8},
    {PRESS_POINT, 8},
    {PRESS_LATCH, 8},
    .usual = {
        {PRESS_POINT, 0}, {PRESS_POINT, 0}, {PRESS_POINT, 0}, {PRESS_NUDGE, 8}, .advice = ""}};
static const Controls pulsing = {
    .across = {PRESS_PULSE, 10},
    {PRESS_PULSE, 10},
    {PRESS_PULSE, 10},
    {PRESS_PULSE, 10},
    .usual = {
        {PRESS_NUDGE, 8}, {PRESS_NUDGE, 8}, {PRESS_NUDGE, 8}, {PRESS_NUDGE, 8}, .advice = ""}};

static FakeKeyboard keyboard;

static void begin(Controls controls, KeyMode mode)
{
    keyboard = fake_keyboard_new(controls, mode, 500, 33);
}

/* The input of the last of some ticks. */
static Input after(int ticks)
{
    Input input = {0};
    for (int i = 0; i < ticks; i++)
        input = fake_keyboard_tick(&keyboard);
    return input;
}

static Input tap(KeySet key, int ticks)
{
    fake_keyboard_press(&keyboard, key);
    fake_keyboard_release(&keyboard, key);
    return after(ticks);
}

static Input hold(KeySet key)
{
    fake_keyboard_press(&keyboard, key);
    const Input input = after(54);
    fake_keyboard_release(&keyboard, key);
    return input;
}

static bool points(Input input, int x, int y)
{
    return input.x == x && input.y == y;
}

/* A game with no usual scheme is played the same way by default. */
TEST_EACH(a_latch_lasts_through_firing_until_a_stop, 2)
{
    begin(latching, each ? MODE_PRESS : MODE_LATCH);
    ck_assert_int_eq(tap(LEFT, 500).x, -1);
    const Input firing = tap(ACT, 1);
    ck_assert(firing.act && firing.x == -1);
    ck_assert(!after(4).act);
    ck_assert_int_eq(tap(RIGHT, 1).x, 1);
    ck_assert_int_eq(tap(DOWN, 1).x, 0);
}

TEST(a_repeating_latch_that_falls_silent_was_let_go)
{
    begin(latching, MODE_LATCH);
    ck_assert_int_eq(hold(LEFT).x, -1);
    ck_assert_int_eq(after(10).x, 0);
}

TEST(a_latch_silenced_by_another_key_was_not_let_go)
{
    begin(latching, MODE_LATCH);
    hold(LEFT);
    ck_assert_int_eq(tap(ACT, 100).x, -1);
}

TEST(a_key_that_does_not_steer_is_nothing_to_a_latch)
{
    begin(latching, MODE_LATCH);
    hold(LEFT);
    ck_assert_int_eq(tap(KEY_SET_OTHER, 10).x, 0);
}

TEST(with_key_up_a_direction_lasts_while_any_key_holds_it)
{
    begin(pointing, MODE_HOLD);
    tap(UP | RIGHT, 5);
    tap(RIGHT, 5);
    resolver_release(&keyboard.resolver, UP | RIGHT);
    ck_assert(points(after(5), 1, 0));
    resolver_release(&keyboard.resolver, RIGHT);
    ck_assert(points(after(1), 0, 0));
}

TEST(a_burst_of_queued_repeats_does_not_steer_after_the_fact)
{
    const Controls all[] = {latching, pointing, pulsing, pulsing};
    for (int i = 0; i < LENGTH(all); i++) {
        begin(all[i], i == 3 ? MODE_PRESS : MODE_LATCH);
        for (int repeat = 0; repeat < 100; repeat++)
            tap(RIGHT, 0);
        ck_assert_int_eq(after(11).x, 0);
        ck_assert(!keyboard.resolver.repeat.timing.is_learnt);
    }
}

TEST_EACH(two_quick_arrows_name_a_diagonal_and_a_slow_one_a_side, 2)
{
    begin(pointing, each ? MODE_PRESS : MODE_LATCH);
    tap(UP, 7);
    ck_assert(points(tap(RIGHT, 100), 1, -1));
    ck_assert(points(tap(RIGHT, 20), 1, 0));
    ck_assert(tap(ACT, 1).act);
    ck_assert_int_eq(after(100).act, !each);
    ck_assert(!tap(LEFT, 1).act);
}

TEST_EACH(an_arrow_just_after_a_hold_is_not_half_of_a_diagonal, 2)
{
    begin(pointing, each ? MODE_PRESS : MODE_LATCH);
    hold(RIGHT);
    after(3);
    ck_assert(points(hold(UP), 0, -1));
}

TEST(a_held_diagonal_survives_its_repeats)
{
    begin(pointing, MODE_LATCH);
    tap(UP, 1);
    ck_assert(points(hold(RIGHT), 1, -1));
    ck_assert(points(after(10), 0, 0));
    begin(pulsing, MODE_PRESS);
    tap(UP, 1);
    ck_assert(points(hold(RIGHT), 1, -1));
    ck_assert(points(after(12), 0, 0));
    ck_assert(points(hold(RIGHT), 1, 0));
}

TEST(a_held_diagonal_does_not_swerve_at_its_first_repeat)
{
    begin(pointing, MODE_PRESS);
    tap(UP, 1);
    fake_keyboard_press(&keyboard, RIGHT);
    for (int tick = 0; tick < 60; tick++)
        EXPECT(points(after(1), 1, -1), "tick %d", tick);
}

TEST(by_default_a_course_lasts_whether_it_was_tapped_or_held)
{
    begin(pointing, MODE_PRESS);
    ck_assert(points(tap(LEFT, 300), -1, 0));
    hold(DOWN);
    ck_assert(points(after(300), 0, 1));
}

TEST_EACH(by_default_a_course_outlasts_a_pause, 2)
{
    begin(pointing, each ? MODE_PRESS : MODE_LATCH);
    tap(UP | LEFT, 100);
    const KeyResolver before = keyboard.resolver;
    begin(pointing, before.mode);
    resolver_keep_course(&keyboard.resolver, &before);
    ck_assert(points(after(100), -each, -each));
    ck_assert(points(tap(RIGHT, 1), 1, 0));
}

TEST_EACH(the_keypad_has_diagonals_and_a_stop, 2)
{
    begin(pointing, each ? MODE_PRESS : MODE_LATCH);
    ck_assert(points(hold(UP | LEFT), -1, -1));
    ck_assert(points(tap(DOWN | RIGHT, 50), 1, 1));
    ck_assert(points(tap(KEY_SET_STOP, 1), 0, 0));
}

TEST(tap_mode_makes_every_latch_a_pulse)
{
    begin(latching, MODE_TAP);
    ck_assert_int_eq(tap(LEFT, 8).x, -1);
    ck_assert_int_eq(after(1).x, 0);
}

TEST(with_key_up_keys_are_simply_held)
{
    begin(pulsing, MODE_HOLD);
    ck_assert_int_eq(tap(LEFT, 100).x, -1);
    ck_assert_int_eq(tap(RIGHT, 5).x, 1);
    resolver_release(&keyboard.resolver, RIGHT);
    ck_assert_int_eq(after(1).x, -1);
    tap(UP, 0);
    resolver_release(&keyboard.resolver, UP);
    ck_assert_int_eq(after(1).y, -1);
    ck_assert_int_eq(after(1).y, 0);
}

TEST(the_keyboards_timing_is_learnt_from_a_hold_and_not_from_taps)
{
    keyboard = fake_keyboard_new(pulsing, MODE_PRESS, 250, 83);
    const RepeatTiming *timing = &keyboard.resolver.repeat.timing;
    for (int i = 0; i < 10; i++)
        tap(LEFT, 12);
    ck_assert(!timing->is_learnt);
    hold(LEFT);
    ck_assert_int_eq(timing->delay, 15);
    ck_assert_int_eq(timing->interval, 5 * REPEAT_INTERVAL_PARTS);
}

/* The keyboard stops repeating this player's key when the other player presses one. */
static void let_other_player_press(void)
{
    keyboard.repeating = 0;
    resolver_note_other_player(&keyboard.resolver);
}

TEST_EACH(a_hold_that_the_other_player_silences_goes_on_until_its_owners_next_press, 2)
{
    begin(each ? pulsing : latching, each ? MODE_PRESS : MODE_LATCH);
    fake_keyboard_press(&keyboard, LEFT);
    after(54);
    let_other_player_press();
    for (int tick = 0; tick < 120; tick++)
        EXPECT(after(1).x == -1, "tick %d", tick);
    tap(DOWN, 60);
    ck_assert_int_eq(after(1).x, 0);
}

TEST(a_key_that_was_let_go_is_not_brought_back_by_the_other_player)
{
    begin(pulsing, MODE_PRESS);
    hold(LEFT);
    after(15);
    let_other_player_press();
    ck_assert_int_eq(after(30).x, 0);
}
