/* Each rule of the chase as a scenario. */
#include "balls/chase/changes.h"
#include "balls/chase/style.h"
#include "support/hashed.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game balls_game;

#define WALL "############################################################\n"
#define FLOOR "#                                                          #\n"
#define TABLE                                                                                      \
    "[map]\n" WALL FLOOR                                                                           \
    "#    O                                                     #\n" FLOOR FLOOR FLOOR FLOOR       \
    "#                   S                              %%      #\n" FLOOR FLOOR FLOOR FLOOR FLOOR \
        FLOOR WALL

enum { CUE };

static Run *run;
static Chase *game;

static void use_run(Run *new_run)
{
    run_free(run);
    run = new_run;
    game = run->state;
}

static void put(int index, Point cell, int speed_across)
{
    game->bodies[index].circle.at = cell_centre(cell);
    game->bodies[index].velocity = (Vec){PER_SECOND(speed_across), 0};
}

/* Starts a table with two balls, which are put out of the way. Any hot balls come before them in
 * the list. */
static void begin(const char *keys)
{
    char text[2000];
    TEXT_SET(text, "balls: 2\nracks: 1\nspeed: 2\n%s%s", keys, TABLE);
    use_run(run_of_text(&balls_game, text, 1));
    put(game->count - 2, (Point){40, 12}, 2);
    put(game->count - 1, (Point){40, 2}, 2);
}

static void idle(int ticks)
{
    hold_input(run, (Input){0}, ticks);
}

TEST(thrust_works_against_drag_and_the_brake_stops_the_cue)
{
    begin("");
    hold_input(run, (Input){.x = 1}, THRUST_TICKS);
    const Fixed pushed = game->bodies[CUE].velocity.x;
    idle(10);
    ck_assert(game->bodies[CUE].velocity.x < pushed && game->bodies[CUE].velocity.x > pushed / 2);
    hold_input(run, (Input){.act = true}, THRUST_TICKS);
    ck_assert_int_lt(game->bodies[CUE].velocity.x, pushed / 10);
}

static void light(int index, int strike)
{
    game->balls[index].lit_ticks = 100;
    game->balls[index].strike = strike;
    game->players[CUE].strikes = int_max(game->players[CUE].strikes, strike);
}

/* The balls lie a row off the cue ball's line, so a plain collision would send them at 25 degrees.
 */
TEST(a_strike_sends_a_row_of_balls_the_way_that_the_cue_ball_was_going)
{
    begin("pull: 0\n");
    put(1, (Point){27, 8}, 0);
    put(2, (Point){33, 9}, 0);
    game->pack.circle.at = cell_centre((Point){30, 8});
    while (game->balls[2].lit_ticks == 0 && run->ticks < SECONDS(1))
        hold_input(run, (Input){.x = 1}, 1);
    for (int i = 1; i <= 2; i++) {
        ck_assert(game->balls[i].lit_ticks > 0 && game->balls[i].strike == 1);
        ck_assert_int_lt(abs(angle_between(0, vec_angle(game->bodies[i].velocity))), DEGREES(12));
    }
    EXPECT_TEXT(screen_of(run, (View){0}).text, "(2)");
}

TEST(a_ball_that_rolls_into_an_idle_cue_stays_dark)
{
    begin("");
    put(1, (Point){25, 7}, -30);
    idle(20);
    ck_assert(game->bodies[CUE].circle.at.x < game->table.start.at.x &&
              game->balls[1].lit_ticks == 0);
}

TEST(a_miss_goes_dark_at_the_cushion_and_costs_only_the_time_that_it_took)
{
    begin("pull: 0\n");
    put(1, (Point){54, 11}, 36);
    light(1, 1);
    idle(30);
    ck_assert_int_eq(game->balls[1].lit_ticks, 0);
    ck_assert_int_eq(game->clock, game->full_clock - run->ticks);
}

TEST_EACH(dark_balls_gather_into_a_pack_that_keeps_out_of_the_rings, 8)
{
    use_run(run_of_level(&balls_game, "pockets", (uint64_t)each));
    for (int i = 1; i < game->count; i++)
        put(i, (Point){8 * i + 4, i % 2 ? 6 : 16}, 0);
    put(CUE, (Point){40, 2}, 0);
    idle(SECONDS(8));
    for (int i = 1; i < game->count; i++)
        ck_assert(
            vec_within(vec_subtract(game->bodies[i].circle.at, game->pack.circle.at), FIXED(16)));
    ck_assert(!vec_within(table_toward_hole(&game->table, game->pack.circle.at), pull_reach(game)));
}

TEST(only_a_lit_ball_drops_and_holes_draw_it_in)
{
    begin("");
    put(1, (Point){5, 2}, 2);
    idle(5);
    ck_assert_int_eq(game->left, 2);
    put(1, (Point){13, 4}, 2);
    light(1, 1);
    idle(60);
    ck_assert(game->left == 1 && game->players[CUE].score == 100);
    put(1, (Point){13, 4}, 2);
    light(1, 2);
    idle(SECONDS(2));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
}

/* Four balls drop from one strike, or from four. */
TEST_EACH(each_ball_of_a_chain_pays_more_points_and_more_time, 2)
{
    use_run(run_of_level(&balls_game, "pockets", 1));
    game->clock = SECONDS(10);
    for (int ball = 1; ball <= 4; ball++) {
        put(1, cell_of(game->table.hole_centres[0]), 2);
        light(1, each ? ball : 1);
        idle(1);
    }
    ck_assert_int_eq(game->players[CUE].score, each ? 400 : 1000);
    ck_assert_int_eq(game->clock + 4 - SECONDS(10), each ? 80 : 200);
    EXPECT_TEXT(screen_of(run, (View){0}).text, each ? " +100 " : "CHAIN OF 4!  +1000");
}

TEST(the_next_rack_comes_before_the_last_balls_have_to_be_hunted_down)
{
    use_run(run_of_level(&balls_game, "pockets", 1));
    while (game->left > 2)
        rack_remove_body(game, game->count - 1);
    idle(SECONDS(1));
    ck_assert_int_eq(game->left, 2 + game->table.keys[KEY_BALLS]);
}

TEST(falling_in_and_a_hot_ball_stun_the_cue_ball_and_the_clock_ends_the_game)
{
    begin("hot: 1\nclock: 20\n");
    put(1, (Point){50, 12}, 2);
    game->players[CUE].safe_ticks = 0;
    put(CUE, (Point){5, 2}, 0);
    hold_input(run, (Input){.x = 1}, 30);
    ck_assert_int_eq(game->bodies[CUE].circle.at.x, game->table.start.at.x);
    idle(SECONDS(2));
    put(CUE, (Point){20, 7}, 0);
    put(1, (Point){25, 7}, -10);
    idle(30);
    ck_assert(game->players[CUE].mishaps == 2 && game->clock == game->full_clock - run->ticks);
    idle(SECONDS(20));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_LOST);
    EXPECT_TEXT(run_report(run, 0).outlook, "with 2 to sink");
}

TEST_EACH(a_lit_ball_goes_through_bricks_and_a_dark_one_does_not, 2)
{
    begin("");
    put(1, (Point){47, 7}, 36);
    if (each)
        light(1, 1);
    idle(8);
    ck_assert_int_eq(mask_count(game->table.map.tiles.breakable), each ? 0 : 2);
    ck_assert_int_eq(int_sign(game->bodies[1].velocity.x), each ? 1 : -1);
}

TEST(a_drawn_rack_lies_still_until_it_is_hit_and_comes_again)
{
    use_run(run_of_text(
        &balls_game,
        "miss: 8\n[map]\n" WALL FLOOR FLOOR FLOOR FLOOR
        "#    O           S          1                                #\n" FLOOR FLOOR WALL,
        1));
    const Vec spot = game->bodies[1].circle.at;
    idle(SECONDS(2));
    ck_assert_int_eq(game->bodies[1].circle.at.x, spot.x);
    rack_remove_body(game, 1);
    idle(SECONDS(1));
    ck_assert(game->left == 1 && game->bodies[1].circle.at.x == spot.x);
}

/* Under UBSan this is a test that no arithmetic is done on a list that is still NULL. */
TEST(a_tick_without_any_hit_is_safe)
{
    begin("");
    idle(1);
    ck_assert_ptr_null(game->arena.hits);
}

TEST(the_sandbox_adds_removes_falls_and_shakes)
{
    use_run(run_of_level(&balls_game, "sandbox", 1));
    hold_input(run, (Input){.y = -1}, 1);
    ck_assert_int_eq(game->count, 13);
    hold_input(run, (Input){.y = 1}, 9);
    ck_assert_int_eq(game->count, 11);
    hold_input(run, (Input){.x = 1}, 1);
    idle(SECONDS(30));
    for (int i = 0; i < game->count; i++)
        ck_assert(game->bodies[i].circle.at.y > FIXED(30) &&
                  abs(game->bodies[i].velocity.y) < PER_SECOND(3));
    hold_input(run, (Input){.act = true}, 1);
    ck_assert_int_gt(vec_length(game->bodies[0].velocity), PER_SECOND(3));
    hold_input(run, (Input){.y = -1}, SECONDS(20));
    EXPECT_TEXT(screen_of(run, (View){0}).text, "NO ROOM");
}

TEST(the_sandbox_grows_to_hold_100000_balls)
{
    use_run(run_of_text(&balls_game, "kind: toy\nballs: 100000\nradius: 2.6\nmixed: yes", 1));
    idle(3);
    ck_assert_int_eq(game->count, 100000);
    ck_assert_int_gt(run->statuses[0].world.x, 1000);
}

TEST(a_table_that_cannot_be_cleared_is_refused)
{
    expect_refused(&balls_game, "balls: 3", (Place){1, 1}, "no hole");
    expect_refused(&balls_game, "balls: 900\n" TABLE, (Place){1, 8}, "room for only");
    expect_refused(&balls_game,
                   WALL FLOOR "#    O   #\n" FLOOR WALL FLOOR FLOOR
                              "#     S      #\n" FLOOR FLOOR WALL,
                   (Place){8, 7}, "no hole can be reached");
}

TEST(the_balls_hash_covers_its_state)
{
    Run *played = run_with_seats(&balls_game, "pockets", PLAYER_LIMIT, 1);
    Chase *state = played->state;
    EXPECT_HASHED(played, state->random);
    EXPECT_HASHED(played, state->count);
    EXPECT_HASHED(played, state->arena.gravity);
    expect_hashed(played, &state->ticks, state->players + PLAYER_LIMIT);
    EXPECT_HASHED(played, state->players[1].last_input.second);
    EXPECT_HASHED(played, state->players[1].last_input.absent);
    expect_hashed(played, state->bodies, state->bodies + state->count);
    expect_hashed(played, state->balls, state->balls + state->count);

    /* The style is left alone, as changing it would have this state read as a game of shots. */
    expect_hashed(played, played->level.values, played->level.values + KEY_STYLE);
    expect_hashed(played, played->level.values + KEY_STYLE + 1, played->level.values + KEY_COUNT);
    run_free(played);
}
