/* Each rule of Balls as a scenario. */
#include "balls/balls.h"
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
static Balls *game;

static void adopt(Run *new_run)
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

/* Two balls, out of the way, and any hot ones before them. */
static void begin(const char *keys)
{
    char text[2000];
    TEXT_SET(text, "balls: 2\nracks: 1\nspeed: 2\n%s%s", keys, TABLE);
    adopt(run_of_text(&balls_game, text, 1));
    put(game->count - 2, (Point){40, 12}, 2);
    put(game->count - 1, (Point){40, 2}, 2);
}

static void wait(int ticks)
{
    hold_input(run, (Input){0}, ticks);
}

TEST(thrust_works_against_drag_and_the_brake_stops_the_cue)
{
    begin("");
    hold_input(run, (Input){.x = 1}, THRUST_TICKS);
    const Fixed pushed = game->bodies[CUE].velocity.x;
    wait(10);
    ck_assert(game->bodies[CUE].velocity.x < pushed && game->bodies[CUE].velocity.x > pushed / 2);
    hold_input(run, (Input){.act = true}, THRUST_TICKS);
    ck_assert_int_lt(game->bodies[CUE].velocity.x, pushed / 10);
}

TEST(a_hit_lights_a_ball_which_passes_it_on_and_fades)
{
    begin("pull: 0\n");
    put(1, (Point){26, 7}, -2);
    put(2, (Point){34, 7}, -2);
    hold_input(run, (Input){.x = 1}, THRUST_TICKS);
    wait(30);
    ck_assert(game->balls[1].lit_ticks > 0 && game->balls[2].lit_ticks > 0);
    ck_assert_int_eq(game->balls[2].chain, 1);
    game->players[CUE].driven_ticks = 0;
    put(1, (Point){40, 12}, 2);
    put(2, (Point){40, 2}, 2);
    wait(SECONDS(3));
    ck_assert(game->balls[1].lit_ticks == 0 && game->balls[2].lit_ticks == 0);
}

TEST(a_ball_that_rolls_into_an_idle_cue_stays_dark_and_never_stops)
{
    begin("");
    put(1, (Point){25, 7}, -10);
    wait(SECONDS(2));
    ck_assert(game->bodies[CUE].circle.at.x < game->table.start.x && game->balls[1].lit_ticks == 0);
    ck_assert_int_gt(vec_length(game->bodies[1].velocity), PER_SECOND(1));
}

TEST(only_a_lit_ball_drops_and_holes_draw_it_in)
{
    begin("");
    put(1, (Point){5, 2}, 2);
    wait(5);
    ck_assert_int_eq(game->left, 2);
    put(1, (Point){13, 4}, 2);
    game->balls[1].lit_ticks = 100;
    wait(60);
    ck_assert_int_eq(game->left, 1);
    ck_assert_int_eq(game->players[CUE].score, 100);

    /* The last ball is drawn in from three times as far, and the table is won. */
    put(1, (Point){30, 2}, 2);
    game->balls[1].lit_ticks = 180;
    wait(SECONDS(4));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
}

TEST(chains_and_banks_multiply_the_score)
{
    begin("");
    put(1, (Point){5, 2}, 2);
    game->balls[1] = (Ball){KIND_PLAIN, .lit_ticks = 100, .chain = 2, .banks = 1};
    wait(1);
    ck_assert_int_eq(game->players[CUE].score, 600);
}

TEST(falling_in_and_a_hot_ball_cost_time_and_the_clock_ends_the_game)
{
    begin("hot: 1\nclock: 20\n");
    put(1, (Point){50, 12}, 2);
    put(CUE, (Point){5, 2}, 0);
    wait(1);
    ck_assert_int_eq(game->clock, SECONDS(15) - 1);
    ck_assert_int_eq(game->bodies[CUE].circle.at.x, game->table.start.x);
    wait(119);
    put(1, (Point){25, 7}, -10);
    wait(60);
    ck_assert_int_eq(game->clock, SECONDS(9));
    wait(SECONDS(9));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_LOST);
}

/* Under UBSan this is a test that no arithmetic is done on a list that is still NULL. */
TEST(a_tick_without_any_hit_is_safe)
{
    begin("");
    wait(1);
    ck_assert_ptr_null(game->arena.hits);
}

TEST(bricks_break_cell_by_cell)
{
    begin("");
    put(1, (Point){47, 7}, 10);
    wait(30);
    ck_assert_int_eq(mask_count(game->table.map.tiles.breakable), 1);
    ck_assert(!mask_get(game->table.map.tiles.walls, 51, 7) && game->bodies[1].velocity.x < 0);
}

TEST(the_sandbox_adds_removes_falls_and_shakes)
{
    adopt(run_of_level(&balls_game, "sandbox", 1));
    hold_input(run, (Input){.y = -1}, 1);
    ck_assert_int_eq(game->count, 13);
    hold_input(run, (Input){.y = 1}, 9);
    ck_assert_int_eq(game->count, 11);
    hold_input(run, (Input){.x = 1}, 1);
    wait(SECONDS(30));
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
    adopt(run_of_text(&balls_game, "kind: toy\nballs: 100000\nradius: 2.6\nmixed: yes", 1));
    wait(3);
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
    Balls *state = played->state;
    EXPECT_HASHED(played, state->random);
    EXPECT_HASHED(played, state->count);
    EXPECT_HASHED(played, state->arena.gravity);
    expect_hashed(played, &state->ticks, state->players + PLAYER_LIMIT);
    EXPECT_HASHED(played, state->players[1].last_input.second);
    EXPECT_HASHED(played, state->players[1].last_input.absent);
    expect_hashed(played, state->bodies, state->bodies + state->count);
    expect_hashed(played, state->balls, state->balls + state->count);
    expect_hashed(played, played->level.values, played->level.values + KEY_COUNT);
    run_free(played);
}
