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

TEST(a_hit_lights_a_ball_which_passes_it_on_and_fades)
{
    begin("pull: 0\n");
    put(1, (Point){26, 7}, -2);
    put(2, (Point){34, 7}, -2);
    hold_input(run, (Input){.x = 1}, THRUST_TICKS);
    idle(30);
    ck_assert(game->balls[1].lit_ticks > 0 && game->balls[2].lit_ticks > 0);
    ck_assert_int_eq(game->balls[2].chain, 1);
    game->players[CUE].driven_ticks = 0;
    put(1, (Point){40, 12}, 2);
    put(2, (Point){40, 2}, 2);
    idle(SECONDS(3));
    ck_assert(game->balls[1].lit_ticks == 0 && game->balls[2].lit_ticks == 0);
}

TEST(a_ball_that_rolls_into_an_idle_cue_stays_dark_and_never_stops)
{
    begin("");
    put(1, (Point){25, 7}, -10);
    idle(SECONDS(2));
    ck_assert(game->bodies[CUE].circle.at.x < game->table.start.at.x &&
              game->balls[1].lit_ticks == 0);
    ck_assert_int_gt(vec_length(game->bodies[1].velocity), PER_SECOND(1));
}

TEST(only_a_lit_ball_drops_and_holes_draw_it_in)
{
    begin("");
    put(1, (Point){5, 2}, 2);
    idle(5);
    ck_assert_int_eq(game->left, 2);
    put(1, (Point){13, 4}, 2);
    game->balls[1].lit_ticks = 100;
    idle(60);
    ck_assert_int_eq(game->left, 1);
    ck_assert_int_eq(game->players[CUE].score, 100);

    /* The last ball is drawn in from three times as far, and the table is won. */
    put(1, (Point){30, 2}, 2);
    game->balls[1].lit_ticks = 180;
    idle(SECONDS(4));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
}

TEST(chains_and_banks_multiply_the_score)
{
    begin("");
    put(1, (Point){5, 2}, 2);
    game->balls[1] = (Ball){KIND_PLAIN, .lit_ticks = 100, .chain = 2, .banks = 1};
    idle(1);
    ck_assert_int_eq(game->players[CUE].score, 600);
}

TEST(falling_in_and_a_hot_ball_cost_time_and_the_clock_ends_the_game)
{
    begin("hot: 1\nclock: 20\n");
    put(1, (Point){50, 12}, 2);
    put(CUE, (Point){5, 2}, 0);
    idle(1);
    ck_assert_int_eq(game->clock, SECONDS(15) - 1);
    ck_assert_int_eq(game->bodies[CUE].circle.at.x, game->table.start.at.x);
    idle(119);
    put(1, (Point){25, 7}, -10);
    idle(60);
    ck_assert_int_eq(game->clock, SECONDS(9));
    idle(SECONDS(9));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_LOST);
}

/* Under UBSan this is a test that no arithmetic is done on a list that is still NULL. */
TEST(a_tick_without_any_hit_is_safe)
{
    begin("");
    idle(1);
    ck_assert_ptr_null(game->arena.hits);
}

TEST(bricks_break_cell_by_cell)
{
    begin("");
    put(1, (Point){47, 7}, 10);
    idle(30);
    ck_assert_int_eq(mask_count(game->table.map.tiles.breakable), 1);
    ck_assert(!mask_get(game->table.map.tiles.walls, 51, 7) && game->bodies[1].velocity.x < 0);
}

TEST(a_miss_costs_time_where_the_level_says_so)
{
    begin("miss: 7\npull: 0\nglow: 1\n");
    put(1, (Point){26, 7}, -2);
    hold_input(run, (Input){.x = 1}, THRUST_TICKS);
    idle(20);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "(*1*)");
    idle(SECONDS(1));
    ck_assert_int_eq(game->players[CUE].misses, 1);
    ck_assert_int_eq(game->clock, game->full_clock - run->ticks - SECONDS(7));
}

TEST(the_pull_and_the_time_left_to_a_chain_are_shown)
{
    begin("pull: 12\nlast-pull: 1\n");
    const Point corner = {10, 4}; /* of the table, which is centred on the screen */
    const ScreenText before = screen_of(run, (View){0});
    ck_assert(strchr("'.", before.text[(corner.y + 2) * 81 + corner.x + 5 + 12]));
    ck_assert_ptr_null(strstr(before.text, "chain"));
    put(1, (Point){5, 2}, 2);
    game->balls[1].lit_ticks = 100;
    idle(1 + STREAK_TICKS / 2);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "chain x2 [####----]");
}

TEST(a_drawn_rack_hangs_still_until_it_is_hit_and_comes_again)
{
    use_run(run_of_level(&balls_game, "juggler", 1));
    const Vec spot = game->bodies[1].circle.at;
    idle(SECONDS(2));
    ck_assert_int_eq(game->bodies[1].circle.at.y, spot.y);
    put(1, cell_of(spot), 2);
    idle(30);
    ck_assert_int_gt(game->bodies[1].circle.at.y, spot.y);
    while (game->left > 0)
        rack_remove_body(game, game->count - 1);
    idle(SECONDS(2));
    ck_assert(game->rack == 2 && game->left == 4 && game->bodies[1].circle.at.y == spot.y);
}

/* A careless player, who makes for the nearest ball and never thinks of a hole. */
static Input ram_nearest(void)
{
    const Vec cue = game->bodies[CUE].circle.at;
    Vec way = {FIXED(999), 0};
    for (int i = 1; i < game->count; i++) {
        const Vec offset = wrapped_offset(cue, game->bodies[i].circle.at, table_wrap(&game->table));
        if (is_target(game->balls[i].kind) && vec_dot(offset, offset) < vec_dot(way, way))
            way = offset;
    }
    return input_toward(angle_compass(vec_angle(way)));
}

TEST(ramming_without_aim_wins_only_the_first_two_chases)
{
    int chases = 0;
    Catalogue catalogue = catalogue_load(&balls_game);
    for (const LevelListing *level = catalogue.listings;
         level < catalogue.listings + catalogue.count; level++) {
        if (level->kind != LEVEL_GOAL || strstr(level->source.text, "\nstyle:"))
            continue;
        int wins = 0;
        for (uint64_t seed = 1; seed <= 10; seed++) {
            use_run(run_of_text(&balls_game, level->source.text, seed));
            while (!run_is_over(run))
                tick_alone(run, ram_nearest());
            if (run_has_winner(run))
                wins++;
        }
        EXPECT(wins == (++chases <= 2 ? 10 : 0), "ramming wins %s %d times", level->title, wins);
    }
    ck_assert_int_gt(chases, 2);
    catalogue_free(&catalogue);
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
