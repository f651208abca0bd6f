/* What lets a blob that is behind come back, and what the leader has to fear. */
#include "blobs/changes.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game blobs_game;

#define EMPTY "green: 0\nregrow: 0\nred: 0\ndecay: 0\nkind: endless\nrival-limit: 1000\n"

static Run *run;
static Blobs *game;

static void begin(const char *level, int seats, uint64_t seed)
{
    run_free(run);
    run = run_with_seats(&blobs_game, level, seats, seed);
    game = run->state;
    for (int i = 0; i < game->count; i++)
        game->blobs[i].safe_ticks = 0;
}

static void put(int seat, Point cell, int mass)
{
    game->blobs[seat].circle.at = cell_centre(cell);
    mass_set(game, &game->blobs[seat], MASS(mass));
}

TEST_EACH(a_dash_into_a_larger_blob_bites_it_and_a_walk_into_it_does_not, 2)
{
    begin(EMPTY "rivals: 0", 2, 1);
    put(0, (Point){30, 10}, 20);
    put(1, (Point){44, 10}, 100);
    hold_input(run, (Input){.x = 1, .act = each}, 1);
    hold_input(run, (Input){.x = 1}, 20);
    hold_input(run, (Input){0}, SECONDS(1));
    ck_assert_int_eq(seat_mass(game, 0), each ? MASS(35) : 0);
    ck_assert_int_eq(seat_mass(game, 1), MASS(each ? 85 : 120));
}

TEST_EACH(no_red_leaves_a_blob_too_small_to_play, 30)
{
    begin(EMPTY "rivals: 0", 1, 1);
    life_add_blob(game, HUE_RED, MASS(each + 1), game->blobs[0].circle.at);
    contacts_resolve(game);
    const int mass = game->blobs[0].mass;
    ck_assert(each + 1 >= 20 ? mass == 0 : mass >= LEAST_MASS && mass < MASS(20));
}

TEST_EACH(no_run_shows_a_blob_too_small_to_play, 6)
{
    begin("red-tide", 3, (uint64_t)each);
    while (!run_is_over(run) && run->ticks < SECONDS(60)) {
        let_play(run, each % 2 ? PLAYER_RANDOM : PLAYER_BOT, 1);
        for (int i = 0; i < first_loose(game); i++)
            EXPECT(game->blobs[i].mass == 0 || game->blobs[i].mass >= LEAST_MASS, "a mass of %d",
                   game->blobs[i].mass);
    }
}

TEST_EACH(a_new_life_has_half_the_best_mass_alone_and_half_the_leaders_in_company, 2)
{
    begin(EMPTY "rivals: 0", 1 + each, 1);
    put(each, (Point){60, 10}, 200);
    hold_input(run, (Input){0}, 1);
    mass_set(game, &game->blobs[0], 0);
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert_int_eq(game->blobs[0].mass, MASS(100));
}

TEST(reds_hunt_the_leader_and_take_a_share_of_it)
{
    begin(EMPTY "rivals: 0", 2, 1);
    put(0, (Point){20, 10}, 200);
    put(1, (Point){70, 10}, 20);
    life_add_blob(game, HUE_RED, MASS(5), cell_centre((Point){42, 10}));
    EXPECT_TEXT(screen_of(run, (View){0}).text, "\\^/");
    hold_input(run, (Input){0}, SECONDS(5));
    ck_assert_int_eq(game->blobs[0].mass, MASS(180));
}

TEST_EACH(a_small_rival_warns_and_then_bites_a_leader_who_stands_still, 5)
{
    begin(EMPTY "rivals: 1\npace: 100", 1, (uint64_t)each);
    put(0, (Point){30, 10}, 150);
    put(1, (Point){60, 6 + 2 * each}, 20);
    int warned = 0;
    while (game->players[0].lost_to_bites == 0 && run->ticks < SECONDS(30)) {
        hold_input(run, (Input){0}, 1);
        warned += game->seat_states[1].warning_ticks > 0 ? 1 : 0;
    }
    ck_assert(game->players[0].lost_to_bites > 0 && warned >= 40);
}

TEST_EACH(the_mass_that_won_is_the_one_that_is_shown, 4)
{
    begin("petri", 1, (uint64_t)each);
    let_play(run, PLAYER_BOT, SECONDS(200));
    ck_assert(run_has_winner(run) && has_target_mass(game, 0));
}

/* The player is the bot for one second in each `period`, and idles in the others. What blunders
 * into a stand-in is still eaten, so it is allowed one rival's worth more. */
TEST_EACH(a_stand_in_eats_no_faster_than_its_player_did, 8)
{
    const int period = 2 + each % 4;
    begin("kind: endless\nrivals: 2\nrival-limit: 20\nred: 0\ngreen: 60\nregrow: 60", 1,
          (uint64_t)each);
    for (int second = 0; second < 24; second++)
        let_play(run, second % period == 0 ? PLAYER_BOT : PLAYER_IDLE, SECONDS(1));
    const int own = game->seat_states[0].eaten;
    hold_input(run, (Input){.absent = true}, SECONDS(24));
    const int stood_in = game->seat_states[0].eaten - own;
    EXPECT(stood_in > own / 2 && stood_in <= own + MASS(25), "%d after %d", stood_in, own);
}
