/* Driving, collisions and the finish line. */
#include "racer/changes.h"
#include "racer/picture.h"
#include "racer/racer.h"
#include "support/hashed.h"
#include "support/newcomer.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game racer_game;

#define WALL "######################################################################\n"
#define ROAD "#                                                                    #\n"
#define SIDES "#           ##############################################           #\n"
#define LINE "#                  F                                                 #\n"
#define GRID "#                  F    S                                            #\n"
#define LOOP WALL ROAD ROAD ROAD ROAD ROAD SIDES SIDES SIDES LINE LINE GRID LINE LINE WALL

static const Input throttle = {.y = -1, .wheel = true};
static const Input brake = {.y = 1, .wheel = true};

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

static void begin(const char *text)
{
    adopt(run_of_text(&racer_game, text, 1));
    hold_input(run, (Input){0}, game->countdown_ticks);
}

static void begin_alone(void)
{
    begin("rivals: 0\nlaps: 2\n[map]\n" LOOP);
}

static void throw_car(Point cell, Angle heading)
{
    car->at = cell_centre(cell);
    car->heading = int_wrap(heading, DEGREES(360));
    car->facing = angle_compass(heading);
    car->velocity = vec_scale(vec_from_angle(heading), game->top_speed);
}

static void coast_into_wall(void)
{
    while (car->wall_hits == 0)
        hold_input(run, (Input){0}, 1);
}

TEST(nothing_moves_before_the_lights_go_out)
{
    adopt(run_of_text(&racer_game, LOOP, 1));
    const Vec at = car->at;
    hold_input(run, throttle, game->countdown_ticks);
    ck_assert_int_eq(car->at.x, at.x);
    hold_input(run, throttle, 1);
    ck_assert_int_gt(car->at.x, at.x);
}

TEST(throttle_coasting_brake_and_reverse_at_half_speed)
{
    begin_alone();
    hold_input(run, throttle, 65);
    ck_assert_int_le(abs(car->velocity.x - game->top_speed), 4);
    hold_input(run, (Input){0}, 10);
    const Fixed coasted = game->top_speed - car->velocity.x;
    hold_input(run, brake, 10);
    ck_assert(coasted > 0 && game->top_speed - car->velocity.x > 3 * coasted);
    hold_input(run, brake, 70);
    ck_assert_int_le(abs(car->velocity.x + game->top_speed / 2), 4);
    hold_input(run, (Input){0}, 5);
    ck_assert_int_lt(car->velocity.x, -game->top_speed / 3);
}

TEST(steering_inverts_in_reverse_and_the_car_drifts)
{
    begin_alone();
    hold_input(run, throttle, 60);
    hold_input(run, (Input){1, -1, .wheel = true}, 6);
    ck_assert(car->heading > 3 * TURN_PER_TICK && car->heading < 4 * TURN_PER_TICK);
    ck_assert_int_lt(vec_angle(car->velocity), car->heading - DEGREES(5));
    begin_alone();
    hold_input(run, brake, 10);
    hold_input(run, (Input){1, 1, .wheel = true}, 2);
    ck_assert_int_eq(angle_between(0, car->heading), -2 * TURN_PER_TICK);
}

TEST(pointing_turns_the_car_toward_the_arrow_and_space_reverses)
{
    begin_alone();
    hold_input(run, (Input){.x = 1, .y = -1}, 14);
    ck_assert_int_eq(car->heading, DEGREES(315));
    ck_assert_int_gt(car->velocity.x, 0);
    hold_input(run, (Input){.x = 1, .y = -1, .act = true}, 20);
    ck_assert_int_lt(car->velocity.x, 0);
}

TEST(oil_boost_and_rough_ground_do_what_they_say)
{
    static const Ground grounds[] = {GROUND_BOOST, GROUND_ROUGH, GROUND_OIL};
    Vec results[LENGTH(grounds)];
    for (int i = 0; i < LENGTH(grounds); i++) {
        begin_alone();
        memset(game->track.terrain.cells, grounds[i], (size_t)70 * 15);
        throw_car((Point){30, 11}, 0);
        car->heading = grounds[i] == GROUND_OIL ? DEGREES(90) : 0;
        hold_input(run, grounds[i] == GROUND_OIL ? (Input){0} : throttle, 20);
        results[i] = car->velocity;
    }
    ck_assert_int_gt(results[0].x, game->top_speed * 3 / 2);
    ck_assert_int_lt(results[1].x, game->top_speed * 6 / 10);
    ck_assert_int_gt(results[2].x, game->top_speed * 6 / 10);
}

TEST(a_head_on_hit_bounces_back_softer_and_a_graze_slides_on)
{
    begin_alone();
    throw_car((Point){63, 11}, 0);
    coast_into_wall();
    ck_assert(car->velocity.x < -game->top_speed / 5 && car->velocity.x > -game->top_speed / 2);
    begin_alone();
    throw_car((Point){30, 13}, DEGREES(20));
    coast_into_wall();
    ck_assert(car->velocity.x > game->top_speed * 2 / 3 &&
              car->velocity.x < game->top_speed * 9 / 10);
    ck_assert_int_le(car->velocity.y, 0);
}

/* A player who only ever names the four sides must still get round a bend. */
TEST(a_car_that_keeps_pointing_into_a_slanted_wall_slides_along_it)
{
    Buffer text = {0};
    buffer_add_text(&text, "rivals: 0\n[map]\n");
    for (int y = 0; y < 40; y++)
        buffer_format(&text, "%s%*s#\n", y == 2 ? "# S" : y == 39 ? "#FF" : "#..", 14 + 2 * y, "");
    begin((char *)text.bytes);
    buffer_free(&text);
    hold_input(run, (Input){.x = 1}, SECONDS(1));
    const Vec from = car->at;
    hold_input(run, (Input){.x = 1}, SECONDS(2));
    ck_assert_int_gt(vec_length(vec_subtract(car->at, from)), game->top_speed * SECONDS(2) / 4);
}

TEST(cars_push_each_other)
{
    begin("rivals: 1\n[map]\n" LOOP);
    Car *other = &game->cars[1];
    throw_car((Point){40, 11}, 0);
    other->at = cell_centre((Point){45, 11});
    for (int i = 0; i < 10; i++)
        car_move(game, car);
    ck_assert(other->velocity.x >= PER_SECOND(5) && other->velocity.x < game->top_speed / 2);
    ck_assert_int_lt(car->velocity.x, game->top_speed / 2);
}

TEST(backing_onto_the_line_bounces_off_and_warns)
{
    begin_alone();
    hold_input(run, brake, SECONDS(5));
    ck_assert(car->wall_hits > 0 && car->laps_done == 0 && cell_of(car->at).x > 19);
    hold_input(run, throttle, 90);
    ck_assert_ptr_null(strstr(screen_of(run, (View){0}).text, "WRONG WAY"));
    hold_input(run, (Input){.x = -1}, 130);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "WRONG WAY");
}

TEST(rocking_over_the_line_earns_nothing)
{
    begin_alone();
    while (car->laps_done == 0)
        let_play(run, PLAYER_BOT, 1);
    ck_assert_int_gt(car->last_lap, SECONDS(3));
    for (int rock = 0; rock < 20; rock++)
        for (int i = 0; i < 10 + rock; i++) {
            car->heading = 0;
            car->velocity = (Vec){(rock % 2 ? 1 : -1) * game->top_speed / 2, 0};
            hold_input(run, (Input){0}, 1);
        }
    ck_assert_int_eq(car->laps_done, 1);
    let_play(run, PLAYER_BOT, SECONDS(30));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
    ck_assert_int_gt(car->last_lap, SECONDS(3));
}

TEST(finishing_behind_a_rival_loses_and_the_table_has_every_time)
{
    begin("laps: 1\n[map]\n" LOOP);
    car->pace = 30;
    let_play(run, PLAYER_BOT, SECONDS(60));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_LOST);
    ck_assert_int_gt(run_race_status(run, 0).time, 0);
    begin("laps: 1\n[map]\n" LOOP);
    let_play(run, PLAYER_BOT, SECONDS(60));
    const Report report = run_report(run, 0);
    EXPECT_TEXT(report.result[1], "1st You");
    for (int place = 1; place <= game->car_count; place++) {
        EXPECT_TEXT(report.result[place], phrase_ordinal(place).text);
        EXPECT_TEXT(report.result[place], " 0:");
        ck_assert_ptr_null(strstr(report.result[place], "-:--"));
    }
    ck_assert_int_gt(game->car_count, 2);
    ck_assert_int_ne(run->statuses[0].medal, MEDAL_NONE);
}

static void check_nothing_overlaps(void)
{
    for (const Car *one = game->cars; one < game->cars + game->car_count; one++) {
        const Point corner = car_corner(game, one->at, one->facing);
        const Mask *mask = car_mask(game, one->facing);
        EXPECT(mask_overlap_area(game->track.road, mask, corner) == mask_count(mask), "in a wall");
        for (const Car *other = game->cars; other < one && is_on_road(game, one); other++)
            EXPECT(!is_on_road(game, other) ||
                       !mask_overlap(
                           mask, car_mask(game, other->facing),
                           point_subtract(car_corner(game, other->at, other->facing), corner),
                           NULL),
                   "in another car");
    }
}

/* A wall that tunnelling crossed would show as a leap in progress, as does a short cut. */
TEST_EACH(random_driving_never_tunnels_or_sticks, count_levels(&racer_game))
{
    Catalogue catalogue = catalogue_load(&racer_game);
    for (uint64_t seed = 1; seed <= 6; seed++) {
        RunPlan plan = {&racer_game, catalogue.listings[each].source, seed, DIFFICULTY_NORMAL,
                        .overrides = {{"top-speed=60"}, seed % 2}};
        adopt(run_start(&plan, &(Error){0}));
        AutoPlayer player = auto_player_new(PLAYER_RANDOM, seed, seed % 3 == 0);
        for (int tick = 0; tick < SECONDS(15); tick++) {
            const int progress = car->progress;
            run_tick(run, auto_player_inputs(&player, run));
            check_nothing_overlaps();
            EXPECT(game->track.gates || abs(car->progress - progress) <= 10 * ROUTE_UNIT,
                   "a leap at tick %d", tick);
        }
        const int reached = car->best_progress;
        let_play(run, PLAYER_BOT, SECONDS(12));
        ck_assert_int_gt(car->best_progress, reached + 40 * ROUTE_UNIT);
    }
    catalogue_free(&catalogue);
}

TEST_EACH(every_wall_that_can_be_hit_can_be_seen, count_levels(&racer_game))
{
    Catalogue catalogue = catalogue_load(&racer_game);
    begin(catalogue.listings[each].source.text);
    const Track *track = &game->track;
    Canvas canvas = {0};
    canvas_reset(&canvas, track->terrain.width, track->terrain.height);
    racer_draw_backdrop(game, &(View){.lean = each % 2}, &canvas);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        for (int side = 0; side < COMPASS_POINTS; side += 2) {
            const Point cell = {i % canvas.width, i / canvas.width};
            const Point next = point_add(cell, compass[side]);
            if (mask_get(track->walls, cell.x, cell.y) && mask_get(track->road, next.x, next.y))
                EXPECT(strchr("=|/\\<>", (int)canvas.cells[i].glyph), "no kerb at %d,%d", cell.x,
                       cell.y);
        }
    canvas_free(&canvas);
    catalogue_free(&catalogue);
}

TEST_EACH(the_players_sprite_paints_the_very_cells_that_collide, COMPASS_POINTS)
{
    begin_alone();
    const Mask *painted = sprite_mask(&game->sheet.sprites[each], FRAME_PLAYER);
    const Mask *solid = car_mask(game, each);
    const int shared = mask_overlap_area(painted, solid, (Point){0, 0});
    ck_assert_int_gt(shared, 0);
    ck_assert_int_eq(mask_count(painted), shared);
    ck_assert_int_eq(mask_count(solid), shared);
    ck_assert(mask_extent(solid).w <= CAR_WIDTH && mask_extent(solid).h <= CAR_HEIGHT);
}

TEST_EACH(either_steering_gives_two_laps_without_a_crash_by_single_presses, 2)
{
    adopt(run_of_level(&racer_game, "sunday-park", 1));
    game->car_count = 1;
    KeyPlayer newcomer = newcomer_new(run, each, 500);
    newcomer.handicap = (Handicap){.no_brake = true, .no_second = true};
    while (car->laps_done < 2 && run->ticks < SECONDS(30))
        tick_alone(run, newcomer_input(&newcomer, run));
    ck_assert_int_eq(car->laps_done, 2);
    ck_assert(car->wall_hits <= 1 && car->crashes == 0);
}

TEST(rivals_get_round_a_parked_car)
{
    Catalogue catalogue = catalogue_load(&racer_game);
    for (int i = 0; i < catalogue.count; i++) {
        RunPlan plan = {&racer_game, catalogue.listings[i].source, 1, DIFFICULTY_NORMAL,
                        .overrides = {{"pole=yes"}, 1}};
        adopt(run_start(&plan, &(Error){0}));

        let_play(run, PLAYER_IDLE, SECONDS(200));
        ck_assert_int_eq(game->car_count, 1 + RIVAL_LIMIT);
        for (int seat = 1; seat <= RIVAL_LIMIT; seat++)
            ck_assert_int_gt(game->cars[seat].finished_at, 0);
    }
    catalogue_free(&catalogue);
}

TEST(the_racers_hash_covers_its_state)
{
    adopt(run_with_seats(&racer_game, "harbour", CAR_LIMIT, 1));
    expect_hashed(run, &game->top_speed, &game->endless + 1);
    expect_hashed(run, &game->ticks, game->pickup_waits + PICKUP_LIMIT);
    expect_hashed(run, run->level.values, run->level.values + KEY_COUNT);
}
