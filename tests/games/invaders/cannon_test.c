/* How far the cannon of Invaders goes for each way of pressing a key, on a terminal that reports no
 * releases. */
#include "input/fake_keyboard.h"
#include "invaders/changes.h"
#include "invaders/invaders.h"
#include "support/runs.h"
#include "support/test.h"

#define LEFT KEY_SET(ACTION_LEFT)
#define RIGHT KEY_SET(ACTION_RIGHT)

extern const Game invaders_game;

static const int delays_ms[] = {250, 330, 500, 660};
static const int intervals_ms[] = {33, 40, 83};
static const int round_trips_ms[] = {0, 150};
enum { START = 5, CASES = LENGTH(delays_ms) * LENGTH(intervals_ms) * LENGTH(round_trips_ms) * 2 };

static FakeKeyboard keyboard;
static Cannon cannon;
static int longest_rest;

static int column(void)
{
    return fixed_floor(cannon.x) - START;
}

/* Lets time pass, and returns the cannon's column. */
static int wait_ms(int milliseconds)
{
    for (int tick = 0, rest = 0; tick < divide_rounded(SECONDS(milliseconds), 1000); tick++) {
        const int before = column();
        cannon_steer(&cannon, fake_keyboard_tick(&keyboard).x);
        rest = column() == before ? rest + 1 : 0;
        longest_rest = int_max(longest_rest, rest);
    }
    return column();
}

static int hold(KeySet key, int milliseconds)
{
    fake_keyboard_press(&keyboard, key);
    wait_ms(milliseconds);
    fake_keyboard_release(&keyboard, key);
    return column();
}

static Controls cannon_controls(void)
{
    return invaders_game.controls(&(Level){.values = (int[KEY_COUNT]){0}}, false);
}

/* Every other case has had one hold to learn the keyboard's timing from. */
static void begin(int each)
{
    const int link = each / 2 % LENGTH(round_trips_ms);
    const int timing = each / 2 / LENGTH(round_trips_ms);
    keyboard =
        fake_keyboard_new(cannon_controls(), MODE_PRESS, delays_ms[timing % LENGTH(delays_ms)],
                          intervals_ms[timing / LENGTH(delays_ms)]);
    keyboard.resolver.round_trip_ms = round_trips_ms[link];
    if (each % 2) {
        hold(LEFT, 1300);
        wait_ms(1000);
    }
    cannon = (Cannon){.x = cell_centre((Point){START, 0}).x};
    longest_rest = 0;
}

static void expect_between(int value, int least, int most, int each)
{
    EXPECT(value >= least && value <= most, "case %d: %d is not %d to %d", each, value, least,
           most);
}

TEST(one_tap_moves_a_few_columns_and_two_move_further)
{
    for (int each = 0; each < CASES; each++) {
        begin(each);
        ck_assert_int_eq(hold(RIGHT, 17), 1);
        expect_between(wait_ms(233), 3, 4, each);
        expect_between(wait_ms(2000), 3, 4, each);
        begin(each);
        hold(RIGHT, 80);
        wait_ms(120);
        hold(RIGHT, 80);
        expect_between(wait_ms(2000), 5, 10, each);
    }
}

/* The player lets go on seeing where the cannon was a round trip before the key comes up here. */
TEST(a_hold_glides_and_stops_near_where_it_was_seen)
{
    for (int each = 0; each < CASES; each++) {
        begin(each);
        const int round_trip = keyboard.resolver.round_trip_ms;
        fake_keyboard_press(&keyboard, RIGHT);
        const int seen = wait_ms(keyboard.delay_ms + 600 - round_trip);
        wait_ms(round_trip);
        fake_keyboard_release(&keyboard, RIGHT);
        expect_between(longest_rest, 0, each % 2 ? 13 : 19, each);
        expect_between(wait_ms(2000), 15, 28, each);
        expect_between(column() - seen, 0, 3, each);
    }
}

TEST(a_longer_press_never_goes_less_far)
{
    for (int each = 0; each < CASES; each++)
        for (int milliseconds = 17, before = 0; milliseconds < 1600; milliseconds += 17) {
            begin(each);
            hold(RIGHT, milliseconds);
            expect_between(wait_ms(1000), before, FIELD_WIDTH, each);
            before = column();
        }
}

TEST(firing_in_a_glide_ends_it_soon)
{
    for (int each = 0; each < CASES; each++) {
        begin(each);
        fake_keyboard_press(&keyboard, RIGHT);
        const int fired_at = wait_ms(keyboard.delay_ms + 400);
        hold(KEY_SET(ACTION_ACT), 50);
        const int stopped = wait_ms(250);
        expect_between(stopped - fired_at, 2, 6, each);
        hold(KEY_SET(ACTION_ACT), 50);
        ck_assert_int_eq(wait_ms(2000), stopped);
    }
}

TEST(the_opposite_arrow_stops_a_glide_and_reverses_only_if_it_is_held)
{
    for (int each = 0; each < 2 * CASES; each++) {
        begin(each / 2);
        const int turned_at = hold(RIGHT, keyboard.delay_ms + 1200);
        ck_assert_int_eq(hold(LEFT, 150), turned_at);
        if (each % 2) {
            expect_between(turned_at - wait_ms(2000), 0, 2, each / 2);
            continue;
        }
        hold(LEFT, keyboard.delay_ms + 400);
        expect_between(turned_at - wait_ms(2000), 12, 24, each / 2);
    }
}

TEST_EACH(a_tap_clears_a_bomb_that_was_coming_dead_centre, 2)
{
    Run *run = run_of_text(&invaders_game, "shields: 0\n[map]\nO", 1);
    Invaders *game = run->state;
    game->bombs[BOMB_ROLLING] = (Missile){.flying = true, .at = {40, SHIELD_ROW}};
    keyboard = fake_keyboard_new(cannon_controls(), MODE_PRESS, 660, 40);
    if (each)
        resolver_press(&keyboard.resolver, LEFT);
    while (game->bombs[BOMB_ROLLING].flying)
        tick_alone(run, fake_keyboard_tick(&keyboard));
    ck_assert_int_eq(game->players[0].deaths, each ? 0 : 1);
    run_free(run);
}

/* Where the cannon is drawn, with a picture that is so many ticks ahead. */
static int column_shown(int lead)
{
    KeyResolver guess = keyboard.resolver;
    Cannon ahead = cannon;
    resolver_guess_holds(&guess, lead);
    for (int i = 0; i < lead; i++)
        cannon_steer(&ahead, resolver_tick(&guess).x);
    return fixed_floor(ahead.x) - START;
}

typedef struct Shown {
    int column, furthest, longest_step_back;
} Shown;

static void watch_ms(Shown *shown, int lead, int milliseconds)
{
    for (int waited = 0; waited < milliseconds; waited += 17) {
        wait_ms(17);
        shown->longest_step_back =
            int_max(shown->longest_step_back, shown->column - column_shown(lead));
        shown->column = column_shown(lead);
        shown->furthest = int_max(shown->furthest, shown->column);
    }
}

TEST_EACH(ahead_of_the_run_a_tap_is_drawn_as_a_tap, 2)
{
    for (int lead = 3; lead <= 15; lead++) {
        Shown shown = {0};
        begin(1);
        keyboard.resolver =
            resolver_new((const Controls[]){cannon_controls()}, each ? MODE_HOLD : MODE_PRESS,
                         keyboard.resolver.repeat.timing);
        fake_keyboard_press(&keyboard, RIGHT);
        watch_ms(&shown, lead, 80);
        fake_keyboard_release(&keyboard, RIGHT);
        if (each)
            resolver_release(&keyboard.resolver, RIGHT);
        watch_ms(&shown, lead, 1000);
        ck_assert_int_gt(column(), 0);
        ck_assert_int_eq(shown.furthest, column());
        ck_assert_int_eq(shown.longest_step_back, 0);
    }
}

/* The same hold as above, with the picture a round trip ahead. It may come back by no more than the
 * cannon would otherwise overshoot. */
TEST(ahead_of_the_run_a_hold_stops_where_it_was_seen)
{
    for (int each = 2; each < CASES; each += each % 2 ? 3 : 1) {
        Shown shown = {0};
        begin(each);
        fake_keyboard_press(&keyboard, RIGHT);
        watch_ms(&shown, 9, keyboard.delay_ms + 450);
        const int seen = shown.column;

        watch_ms(&shown, 9, 150);
        expect_between(shown.longest_step_back, 0, each % 2 ? 0 : 1, each);
        fake_keyboard_release(&keyboard, RIGHT);
        watch_ms(&shown, 9, 1000);
        expect_between(column() - seen, -1, each % 2 ? 1 : 2, each);
        expect_between(shown.furthest - column(), 0, 3, each);
        expect_between(shown.longest_step_back, 0, 1, each);
    }
}

/* Jitter holds some repeats up, and then lets them through together. */
TEST(ahead_of_the_run_late_repeats_do_not_shake_a_hold)
{
    Random random = {1};
    Shown shown = {0};
    begin(3);
    for (int ticks = 0, sent = 0, delay = 0; ticks < SECONDS(3); ticks++) {
        delay = ticks % 15 == 0 ? random_below(&random, 4) : delay;
        for (; 2 * sent + delay <= ticks; sent++)
            resolver_press(&keyboard.resolver, RIGHT);
        watch_ms(&shown, 9, 17);
    }
    ck_assert_int_gt(column(), 40);
    ck_assert_int_eq(shown.longest_step_back, 0);
}
