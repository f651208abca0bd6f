#include "app/hands.h"
#include "support/test.h"

static const Controls latching = {
    .across = {PRESS_LATCH, 8}, {PRESS_STOP, 0}, {PRESS_STOP, 0}, {PRESS_PULSE, 4}};
static const Controls pointing = {
    .across = {PRESS_POINT, 8}, {PRESS_POINT, 8}, {PRESS_POINT, 8}, {PRESS_LATCH, 8}};
static const Controls pulsing = {
    .across = {PRESS_PULSE, 10}, {PRESS_PULSE, 10}, {PRESS_PULSE, 10}, {PRESS_PULSE, 10}};

/* The input of the last of some ticks. */
static Input after(Hands *hands, int ticks)
{
    Input input = {0};
    for (int i = 0; i < ticks; i++)
        input = hands_tick(hands);
    return input;
}

static Input tap(Hands *hands, Action key, int ticks)
{
    hands_press(hands, key);
    return after(hands, ticks);
}

/* As a keyboard does it: one press, half a second, then 30 a second. */
static Input hold(Hands *hands, Action key)
{
    Input input = tap(hands, key, 30);
    for (int i = 0; i < 10; i++)
        input = tap(hands, key, 2);
    return input;
}

TEST(a_latch_lasts_through_firing_until_a_stop)
{
    Hands hands = hands_new(latching, MODE_LATCH);
    ck_assert_int_eq(tap(&hands, ACTION_LEFT, 500).x, -1);
    const Input firing = tap(&hands, ACTION_ACT, 1);
    ck_assert(firing.act && firing.x == -1);
    ck_assert(!after(&hands, 4).act);
    ck_assert_int_eq(tap(&hands, ACTION_RIGHT, 1).x, 1);
    ck_assert_int_eq(tap(&hands, ACTION_DOWN, 1).x, 0);
}

TEST(a_repeating_key_that_falls_silent_was_let_go)
{
    Hands hands = hands_new(latching, MODE_LATCH);
    ck_assert_int_eq(hold(&hands, ACTION_LEFT).x, -1);
    ck_assert_int_eq(after(&hands, 10).x, 0);
}

TEST(a_key_silenced_by_another_was_not_let_go)
{
    Hands hands = hands_new(latching, MODE_LATCH);
    hold(&hands, ACTION_LEFT);
    ck_assert_int_eq(tap(&hands, ACTION_ACT, 100).x, -1);
}

TEST(a_burst_of_queued_repeats_does_not_steer_after_the_fact)
{
    const Controls all[] = {latching, pointing, pulsing};
    for (int i = 0; i < LENGTH(all); i++) {
        Hands hands = hands_new(all[i], MODE_LATCH);
        for (int repeat = 0; repeat < 100; repeat++)
            hands_press(&hands, ACTION_RIGHT);
        ck_assert_int_eq(after(&hands, 11).x, 0);
    }
}

TEST(two_quick_arrows_name_a_diagonal_and_a_slow_one_a_side)
{
    Hands hands = hands_new(pointing, MODE_LATCH);
    tap(&hands, ACTION_UP, 7);
    Input input = tap(&hands, ACTION_RIGHT, 100);
    ck_assert(input.x == 1 && input.y == -1);
    input = tap(&hands, ACTION_RIGHT, 20);
    ck_assert(input.x == 1 && input.y == 0);
    ck_assert(tap(&hands, ACTION_ACT, 100).act);
    ck_assert(!tap(&hands, ACTION_LEFT, 1).act);
}

TEST(a_held_diagonal_survives_its_repeats)
{
    Hands hands = hands_new(pointing, MODE_LATCH);
    tap(&hands, ACTION_UP, 1);
    Input input = hold(&hands, ACTION_RIGHT);
    ck_assert(input.x == 1 && input.y == -1);
    input = after(&hands, 10);
    ck_assert(input.x == 0 && input.y == 0);
}

TEST(tap_mode_makes_every_latch_a_pulse)
{
    Hands hands = hands_new(latching, MODE_TAP);
    ck_assert_int_eq(tap(&hands, ACTION_LEFT, 8).x, -1);
    ck_assert_int_eq(after(&hands, 1).x, 0);
}

TEST(with_key_up_keys_are_simply_held)
{
    Hands hands = hands_new(pulsing, MODE_HOLD);
    ck_assert_int_eq(tap(&hands, ACTION_LEFT, 100).x, -1);
    ck_assert_int_eq(tap(&hands, ACTION_RIGHT, 5).x, 1);
    hands_release(&hands, ACTION_RIGHT);
    ck_assert_int_eq(after(&hands, 1).x, -1);
    hands_press(&hands, ACTION_UP);
    hands_release(&hands, ACTION_UP);
    ck_assert_int_eq(after(&hands, 1).y, -1);
    ck_assert_int_eq(after(&hands, 1).y, 0);
}
