/* Nitro, hairpins, ice, gates, checkpoints and the rivals' race. */
#include "racer/racer.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game racer_game;

static Run *run;
static Racer *game;
static Car *car;

static void adopt(Run *new_run)
{
    run_free(run);
    run = new_run;
    game = run->state;
    car = &game->cars[0];
}

/* A sprint along 600 columns of road, with `mark` across it from column `from` up to `to`. */
static void begin_straight(const char *header, char mark, int from, int to)
{
    Buffer text = {0};
    buffer_format(&text, "%s\n[map]\n", header);
    for (int y = 0; y < 7; y++) {
        for (int x = 0; x < 600; x++)
            buffer_add_byte(&text, x == 3 && y == 3 ? 'S'
                                   : x >= from && x < to && (mark != 'N' || y == 3)
                                       ? (unsigned char)mark
                                       : '.');
        buffer_add_text(&text, "F\n");
    }
    adopt(run_of_text(&racer_game, (char *)text.bytes, 1));
    buffer_free(&text);
    hold_input(run, (Input){0}, game->countdown_ticks);
}

static const Input right = {.x = 1};

TEST(nitro_is_a_burst_that_is_paid_for_and_a_pickup_gives_another)
{
    begin_straight("rivals: 0", 'N', 120, 121);
    hold_input(run, right, 70);
    hold_input(run, (Input){.x = 1, .second = true}, 30);
    ck_assert(car->velocity.x > car->top_speed * 14 / 10 && car->nitro == 0);
    hold_input(run, (Input){.x = 1, .second = true}, SECONDS(2));
    ck_assert(car->velocity.x <= car->top_speed && car->nitros_fired == 1);
    hold_input(run, right, SECONDS(2));
    ck_assert(car->nitro == NITRO_SHOT && game->pickup_waits[0] > 0);
}

TEST_EACH(a_slipstream_earns_nitro_only_straight_behind_a_car, 2)
{
    begin_straight("rivals: 1", '.', 0, 0);
    for (int tick = 0; tick < SECONDS(3); tick++) {
        game->cars[1].at = vec_add(car->at, (Vec){FIXED(10), FIXED(4 * each)});
        game->cars[1].velocity = car->velocity;
        hold_input(run, right, 1);
    }
    ck_assert_int_eq(car->nitro / NITRO_SHOT, each ? 1 : 2);
}

static Fixed slide_on(char ground)
{
    begin_straight("rivals: 0", ground, 40, 300);
    hold_input(run, right, SECONDS(4));
    const Fixed from = car->at.x;
    car->heading = DEGREES(90);
    hold_input(run, (Input){0}, SECONDS(1));
    return car->at.x - from;
}

TEST(a_car_slides_several_times_as_far_on_ice)
{
    ck_assert_int_gt(slide_on('%'), 4 * slide_on('.'));
}

TEST(a_shut_gate_is_a_wall_and_an_open_one_is_not)
{
    begin_straight("rivals: 0\ngate-every: 6", 'D', 80, 82);
    hold_input(run, right, SECONDS(6) - 1);
    ck_assert(car->crashes > 0 && cell_of(car->at).x < 80);
    hold_input(run, right, SECONDS(2));
    ck_assert_int_gt(cell_of(car->at).x, 90);
}

TEST(road_that_runs_to_the_edge_of_the_drawing_has_a_wall_there)
{
    for (int way = 2; way < COMPASS_POINTS; way++) {
        begin_straight("rivals: 0", '.', 0, 0);
        hold_input(run, input_toward(way), SECONDS(3));
        ck_assert(car->wall_hits > 0 &&
                  mask_get(game->track.road, cell_of(car->at).x, cell_of(car->at).y));
    }
}

TEST(a_lap_of_the_figure_of_eight_goes_round_both_loops)
{
    adopt(run_of_level(&racer_game, "crossover", 1));
    int legs_seen = 0;
    int rightmost = 0;
    while (car->laps_done == 0) {
        let_play(run, PLAYER_BOT, 1);
        legs_seen |= 1 << car->leg;
        rightmost = int_max(rightmost, cell_of(car->at).x);
    }
    ck_assert(legs_seen == 15 && rightmost > 66);
    EXPECT_TEXT(run_report(run, 0).status, car->place == 1 ? " ahead" : " behind");
}

TEST(a_lap_that_misses_a_checkpoint_does_not_count)
{
    adopt(run_of_level(&racer_game, "crossover", 1));
    game->car_count = 1;
    int crossings = 0;
    for (int tick = 0; tick < SECONDS(30); tick++) {
        const int leg = car->leg;
        const int to_line = car->to_line;
        car->leg = game->track.leg_count - 1; /* so that the bot keeps to the first loop */
        const Input input = run_bot(run, &(Seat){0});
        car->leg = leg;
        tick_alone(run, input);
        crossings += car->to_line - to_line > game->track.loop_length / 2 ? 1 : 0;
    }
    ck_assert(crossings >= 3 && car->laps_done == 0);
}

TEST(checkpoints_that_cannot_be_driven_are_refused)
{
    expect_refused(&racer_game, "S..1..3..F", (Place){1, 7}, "checkpoint 2 is missing");
    expect_refused(&racer_game, "S......F\n########\n...1....", (Place){3, 4},
                   "no car can get to checkpoint 1");
    expect_refused(&racer_game, "SNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNF", (Place){1, 34},
                   "at most 32");
    expect_refused(&racer_game, "S......F...1", (Place){1, 12}, "before the finish");
    expect_refused(&racer_game, "..1FS...\n.######.\n........", (Place){1, 3},
                   "touches the finish line");
}

TEST(a_gate_with_no_way_round_it_adds_nothing_to_the_distance)
{
    begin_straight("", '.', 0, 0);
    const int length = game->track.length;
    begin_straight("", 'D', 10, 12);
    ck_assert(game->track.length == length && game->car_count == 1 + RIVAL_LIMIT);
}

TEST(the_brake_gives_a_fast_car_its_full_steering)
{
    begin_straight("rivals: 0\ntop-speed: 27", '.', 0, 0);
    hold_input(run, right, SECONDS(2));
    ck_assert_int_lt(car_steer(game, car, (Input){.y = 1}), TURN_PER_TICK / 2);
    ck_assert_int_eq(car_steer(game, car, (Input){.y = 1, .act = true}), TURN_PER_TICK);
}

/* A leap must pass every checkpoint and the line, and no car may end up in a wall. */
TEST_EACH(with_any_pick_every_lap_counts_and_no_car_is_in_a_wall, PICK_COUNT)
{
    adopt(run_of_level(&racer_game, each == PICK_BLINK ? "crossover" : "refinery", 1));
    car->picks = pick_set_of(each) | (each == PICK_BLINK ? pick_set_of(PICK_ROCKET) : 0);
    while (!run_is_over(run)) {
        let_play(run, PLAYER_BOT, 1);
        for (int i = 0; i < game->car_count; i++)
            EXPECT(!car_is_on(game, &game->cars[i], game->track.walls), "car %d at tick %d", i,
                   run->ticks);
    }
    ck_assert(car->laps_done == game->laps && car->place == 1);
}

TEST(past_a_pace_of_100_a_rival_is_quicker_by_as_much)
{
    int times[2];
    for (int i = 0; i < 2; i++) {
        begin_straight(i ? "rivals: 1\npole: no\npace: 300" : "rivals: 1\npole: no\npace: 150", '.',
                       0, 0);
        hold_input(run, (Input){0}, SECONDS(40));
        times[i] = game->cars[1].finished_at;
    }
    ck_assert(times[1] > 0 && abs(times[0] - 2 * times[1]) < times[0] / 30);
}
