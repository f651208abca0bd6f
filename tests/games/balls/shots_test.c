/* The rules of a game of shots for one player, its keys and its bot. */
#include "balls/shots/search.h"
#include "input/fake_keyboard.h"
#include "shots_support.h"
#include "support/command.h"
#include "support/hashed.h"

#define SHOTS "style: shots\npar: 2\nstrokes: 5"

static int stops_from(int stop)
{
    return stops_between(&game->stops, stop, game->aim.stop);
}

static void tick_keyboard(FakeKeyboard *keyboard, int ticks)
{
    for (int i = 0; i < ticks; i++)
        tick_alone(run, fake_keyboard_tick(keyboard));
}

static void press_key(FakeKeyboard *keyboard, Action key, int ticks)
{
    fake_keyboard_press(keyboard, KEY_SET(key));
    tick_keyboard(keyboard, ticks);
    fake_keyboard_release(keyboard, KEY_SET(key));
    if (keyboard->resolver.mode == MODE_HOLD)
        resolver_release(&keyboard->resolver, KEY_SET(key));
    tick_keyboard(keyboard, 6);
}

TEST_EACH(a_tap_is_one_stop_and_a_hold_swings_round_in_every_mode, 4 * 3)
{
    static const int delays_ms[] = {250, 500, 660};
    begin("fine-cuts", 1, 1);
    FakeKeyboard keyboard = fake_keyboard_new(run->game->controls(&run->level, false),
                                              (KeyMode)(each / 3), delays_ms[each % 3], 33);
    const int start = game->aim.stop;
    for (int i = 1; i <= 6; i++) {
        press_key(&keyboard, ACTION_RIGHT, 2 * i);
        ck_assert_int_eq(stops_from(start), i);
    }
    press_key(&keyboard, ACTION_UP, 5);
    ck_assert_int_eq(game->aim.power, USUAL_POWER + 1);
    press_key(&keyboard, ACTION_LEFT, SECONDS(2));
    const int turned = stops_from(start);
    ck_assert_int_lt(turned, -90);
    tick_keyboard(&keyboard, SECONDS(1));
    ck_assert_int_eq(stops_from(start), turned);
}

TEST(taps_that_a_link_has_bunched_all_count)
{
    begin("fine-cuts", 1, 1);
    FakeKeyboard keyboard =
        fake_keyboard_new(run->game->controls(&run->level, false), MODE_PRESS, 500, 33);
    const int start = game->aim.stop;
    for (int i = 0; i < 4; i++)
        resolver_press(&keyboard.resolver, KEY_SET(ACTION_RIGHT));
    tick_keyboard(&keyboard, 20);
    ck_assert_int_eq(stops_from(start), 4);
}

TEST(the_jump_key_goes_round_the_balls_and_leaves_the_black_for_last)
{
    begin(table_text(SHOTS, "S40,10 160,10 240,18 820,10 340,2 O5,3"), 1, 1);
    char order[8] = "";
    for (int i = 0; i < 4; i++) {
        const Stop *stop = &game->stops.items[game->aim.stop];
        ck_assert_int_eq(stop->cut, 0);
        TEXT_APPEND(order, "%d", game->roll.balls[stop->body].number);
        tap((Input){.x = -1});
        tap((Input){.second = true});
    }
    ck_assert_str_eq(order, "2312");
}

TEST(a_key_hurries_the_roll_to_the_same_end_and_a_late_one_does_not_shoot)
{
    int ticks[2];
    Vec ends[2];
    for (int hurries = 0; hurries < 2; hurries++) {
        begin("full-rack", 1, 1);
        idle(SECONDS(1));
        tap((Input){.act = true});
        tap((Input){.act = hurries});
        while (game->phase == PHASE_ROLL)
            idle(1);
        ticks[hurries] = run->ticks - SECONDS(1);
        ends[hurries] = game->roll.bodies[1].circle.at;
        tap((Input){.act = true});
        ck_assert_int_eq(game->shooters[0].strokes, 1);
    }
    ck_assert(2 * ticks[1] < ticks[0] && ends[0].x == ends[1].x && ends[0].y == ends[1].y);
}

TEST(sinking_the_cue_ball_costs_a_stroke_and_gives_ball_in_hand)
{
    begin(table_text(SHOTS, "S20,10 128,10 O20,3 O37,10"), 1, 1);
    shoot_toward(270, 3);
    ck_assert(game->phase == PHASE_HAND && game->shooters[0].strokes == 2);
    idle(SECONDS(1));
    for (int i = 0; i < 6; i++)
        tap((Input){.x = 1});
    tap((Input){.act = true});
    EXPECT_TEXT(run_report(run, 0).prompt, "no room");
    tap((Input){.second = true});
    tap((Input){.act = true});
    ck_assert(game->phase == PHASE_AIM && point_equal(run->statuses[0].focus, (Point){18, 10}));
}

TEST_EACH(medals_go_by_strokes_and_the_limit_ends_the_game, 5)
{
    static const Medal medals[] = {MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, MEDAL_BRONZE,
                                   MEDAL_NONE};
    begin(table_text(SHOTS, "S20,10 140,10 O60,10"), 1, 1);
    for (int wasted = 0; wasted <= each; wasted++)
        shoot_toward(wasted % 2 ? 0 : 180, 1);
    shoot_toward(0, 4);
    idle(SECONDS(2));
    ck_assert_int_eq(run->statuses[0].medal, medals[each]);
    ck_assert_int_eq(run->statuses[0].outcome, each < 4 ? OUTCOME_WON : OUTCOME_LOST);
    ck_assert_int_eq(run->statuses[0].score, each < 4 ? 100 + 500 * (3 - each) : 0);
}

TEST(silver_is_not_offered_where_the_limit_is_par)
{
    begin("dead-straight", 1, 1);
    const Report with_spare_strokes = run_report(run, 0);
    ck_assert_str_eq(with_spare_strokes.medals[MEDAL_SILVER], "2 strokes");
    begin("hole-in-one", 1, 1);
    const Report with_none = run_report(run, 0);
    ck_assert_str_eq(with_none.medals[MEDAL_GOLD], "1 stroke");
    ck_assert_str_eq(with_none.medals[MEDAL_SILVER], "");
}

static bool shows_while_rolling(const char *words, int power)
{
    bool is_shown = false;
    idle(SECONDS(1));
    game->aim.power = power;
    for (tap((Input){.act = true}); game->phase == PHASE_ROLL; idle(1))
        is_shown = is_shown || strstr(screen_of(run, (View){0}).text, words);
    return is_shown || strstr(screen_of(run, (View){0}).text, words);
}

TEST(banks_plants_and_several_in_one_are_called_out_and_scored)
{
    begin(table_text(SHOTS, "S10,10 120,10 240,10 O60,10"), 1, 1);
    ck_assert(shows_while_rolling("PLANT 200", 5));
    begin(table_text(SHOTS, "S24,16 132,12 25,3 O72,12"), 1, 1);
    ck_assert(shows_while_rolling("BANK 200", 5));
    begin("two-birds", 1, 1);
    game->aim.stop += 8;
    game->aim.spin = SPIN_FOLLOW;
    shoot_and_wait(4);
    ck_assert_int_eq(run->statuses[0].score, 100 + 200);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "TWO IN ONE");
}

TEST(a_black_that_goes_too_soon_comes_back_for_a_stroke)
{
    begin(table_text(SHOTS, "S20,10 840,10 15,3 O60,10"), 1, 1);
    shoot_toward(0, 5);
    ck_assert(count_targets(&game->roll) == 2 && game->shooters[0].strokes == 2);
    ck_assert_int_eq(run->statuses[0].score, 0);
}

TEST(an_endless_table_is_set_again_with_more_strokes)
{
    begin(table_text(SHOTS "\nkind: endless", "S20,10 140,10 O60,10"), 1, 1);
    shoot_and_wait(5);
    idle(SECONDS(2));
    ck_assert(!run_is_over(run) && count_targets(&game->roll) == 1 && game->stroke_limit == 7);
}

/* The bot gives nothing but an Input, so it has just the keys that a person has. */
TEST_EACH(the_bot_proves_each_par_and_never_does_much_in_one_tick, count_shot_levels())
{
    begin_shot_level(each, 1, 1);
    while (!run_is_over(run)) {
        const int turn = game->search->turn;
        const int work = game->search->work;
        let_play(run, PLAYER_BOT, 1);
        ck_assert_int_le(game->search->work - (game->search->turn == turn ? work : 0),
                         WORK_PER_TICK * 11 / 10);
    }
    ck_assert_int_eq(run->statuses[0].medal, MEDAL_GOLD);
}

/* A hold is one press, and the bot ends each with three taps, as a person would have to. */
static int count_presses_of_stroke(void)
{
    int presses = 0;
    for (Input last = {0}; game->phase == PHASE_AIM;) {
        const Input input = shots_bot(game, &(Seat){0});
        if ((input.x != 0 && last.x == 0) || input.y != 0 || input.second || input.act)
            presses++;
        tick_alone(run, input);
        last = input;
    }
    return presses;
}

TEST(most_of_the_bots_pots_take_under_ten_presses)
{
    int pots = 0;
    int quick = 0;
    for (int level = 0; level < count_shot_levels(); level++)
        for (begin_shot_level(level, 1, 1); !run_is_over(run); let_play(run, PLAYER_BOT, 1)) {
            if (game->phase != PHASE_AIM || game->shooter != 0)
                continue;
            const int presses = count_presses_of_stroke();
            const int potted = game->shooters[0].potted;
            while (game->phase == PHASE_ROLL)
                let_play(run, PLAYER_BOT, 1);
            if (game->shooters[0].potted == potted)
                continue;
            pots++;
            if (presses < 10)
                quick++;
        }
    EXPECT(4 * quick > 3 * pots, "%d of %d", quick, pots);
}

TEST(a_bot_that_takes_over_late_does_not_catch_up_in_one_tick)
{
    begin("hole-in-one", 1, 1);
    idle(SECONDS(10));
    hold_input(run, (Input){.absent = true}, 2);
    ck_assert(game->search->work > 0 && game->search->work <= WORK_PER_TICK * 11 / 10);
    hold_input(run, (Input){.absent = true}, SECONDS(20));
    ck_assert(run_has_winner(run));
}

TEST(shots_come_first_in_the_list_and_sim_still_takes_pockets)
{
    ck_assert_int_ge(count_shot_levels(), 12);
    EXPECT_TEXT(arcade("sim balls --ticks 1").out, "level=pockets");
}

TEST(a_table_that_cannot_be_played_is_refused_with_the_cause)
{
    static const struct {
        const char *header, *marks;
        Place place;
        const char *cause;
    } cases[] = {
        {"style: shots", "S20,10 O60,10", {3, 1}, "no ball to pot"},
        {"style: shots", "S20,10 O60,10 12,5", {8, 3}, "touches a wall"},
        {"style: shots", "S20,10 O60,10 162,10", {13, 63}, "over a hole"},
        {"style: shots", "S20,10 O60,10 130,10 233,10", {13, 34}, "overlaps another"},
        {"style: shots", "S20,10 O60,10 123,10", {13, 24}, "overlaps the cue ball"},
        {"style: shots", "S20,10 O60,10 140,10 B23,10", {13, 21}, "overlaps a bumper"},
        {"balls: 99", "S8,10 O5,3 T20,10", {13, 21}, "limit of 36"},
        {"style: duel", "S20,10 O60,10 H40,10 850,5 950,15", {1, 8}, "only numbered balls"},
        {"style: shots\npar: 3\nstrokes: 2", "S20,10 O60,10 140,10", {3, 10}, "fewer than par"},
        {"style: duel", "S20,10 O60,10 140,10", {1, 8}, "a duel needs"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        expect_refused(&balls_game, table_text(cases[i].header, cases[i].marks), cases[i].place,
                       cases[i].cause);
}

#define RAIL "################\n"

TEST(with_no_room_for_ball_in_hand_the_cue_ball_is_put_back)
{
    begin("style: shots\n[map]\n" RAIL RAIL RAIL
          "#............###\n#O....S...1..###\n#............###\n" RAIL RAIL,
          1, 1);
    game->roll.bodies[0].circle.at = cell_centre((Point){5, 4});
    game->roll.bodies[1].circle.at = cell_centre((Point){9, 4});
    shoot_toward(180, 2);
    ck_assert_int_eq(game->shooters[0].fouls, 1);
    ck_assert(game->phase == PHASE_AIM && roll_find(&game->roll, CUE_BALL) != NO_BALL);
}

TEST(a_sealed_room_is_refused_even_where_the_edges_wrap)
{
    char marks[300] = "S10,10 160,5 O60,15";
    for (int y = 1; y <= 20; y++)
        TEXT_APPEND(marks, " #40,%d", y);
    expect_refused(&balls_game, table_text("style: shots\nwrap: yes", marks), (Place){14, 11},
                   "no hole can be reached");
}

TEST(a_heap_of_balls_on_a_slope_comes_to_rest_and_the_bot_plays_on)
{
    char *text = (char *)table_text("style: shots\nballs: 36\nstrokes: 40", "S10,10 T30,10 O75,2");
    for (char *cell = strstr(text, "[map]"); (cell = strchr(cell, ' '));)
        *cell = 'v';
    begin(text, 2, 1);
    let_play(run, PLAYER_BOT, SECONDS(20));
    ck_assert_int_ge(game->frame_strokes, 3);
}

TEST(the_hash_of_shots_covers_its_state)
{
    begin(table_text(SHOTS, "S20,10 140,10 25,3 O60,10"), PLAYER_LIMIT, 1);
    shoot_toward(0, 4);
    Roll *roll = &game->roll;
    EXPECT_HASHED(run, game->difficulty);
    EXPECT_HASHED(run, game->seed);
    EXPECT_HASHED(run, roll->stroke.drops[0].ball);
    EXPECT_HASHED(run, game->aim.was_jumping);
    expect_hashed(run, &game->aim, game->shooters + PLAYER_LIMIT);
    expect_hashed(run, &roll->stroke, &roll->stroke.work);
    expect_hashed(run, roll->bodies, roll->bodies + roll->count);
    expect_hashed(run, roll->balls, roll->balls + roll->count);
}
