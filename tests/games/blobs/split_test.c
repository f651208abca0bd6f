/* Splitting, thorns and the rivals' lunges. */
#include "blobs/changes.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game blobs_game;

enum { PLAYER, RIVAL };

static Run *run;
static Blobs *game;

/* In a room of 120x30 with the player at column 20, a thorn at 70 and a rival far off at 110. */
static void begin(int mass, int rival_mass, const char *header)
{
    Buffer text = {0};
    buffer_format(&text,
                  "kind: endless\ngreen: 0\nred: 0\ndecay: 0\nrivals: 1\nrival-limit: 999\nmass: "
                  "%d\ngiant: %d\n%s\n[map]\n",
                  mass, rival_mass, header);
    for (int y = 0; y < 30; y++)
        buffer_format(&text, y == 15 ? "#%20s%50s%40s%9s\n" : "#%20.0s%50.0s%40.0s%9s\n", "S", "*",
                      "G", "#");
    run_free(run);
    run = run_of_text(&blobs_game, (char *)text.bytes, 1);
    buffer_free(&text);
    game = run->state;
    game->blobs[PLAYER].safe_ticks = 0;
    game->pace = 0;
}

static void move_to(int seat, int column)
{
    game->blobs[seat].circle.at = cell_centre((Point){column, 15});
}

static int total_mass(void)
{
    int total = 0;
    for (int i = 0; i < game->count; i++)
        total += game->blobs[i].mass;
    return total;
}

TEST(a_split_throws_half_ahead_which_gulps_prey_and_comes_back)
{
    begin(100, 30, "");
    move_to(RIVAL, 42);
    hold_input(run, (Input){.x = 1, .second = true}, 1);
    ck_assert(game->blobs[PLAYER].mass == MASS(50) && half_of(game, PLAYER)->mass == MASS(50));
    hold_input(run, (Input){0}, FLIGHT_TICKS);
    ck_assert(game->blobs[RIVAL].mass == 0 && half_of(game, PLAYER)->mass == MASS(80));
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert_int_eq(game->blobs[PLAYER].mass, MASS(50));
    hold_input(run, (Input){0}, SECONDS(1));
    ck_assert(game->blobs[PLAYER].mass == MASS(130) && half_of(game, PLAYER)->mass == 0);
}

TEST(a_half_can_be_swallowed_by_what_the_whole_could_not_and_the_other_lives_on)
{
    begin(100, 90, "");
    hold_input(run, (Input){.y = 1, .second = true}, 1);
    hold_input(run, (Input){0}, FLIGHT_TICKS);
    const Vec at = game->blobs[PLAYER].circle.at;
    ck_assert_int_eq(half_of(game, PLAYER)->mass, MASS(50));
    while (half_of(game, PLAYER)->mass > 0) {
        game->blobs[RIVAL].circle.at = game->blobs[PLAYER].circle.at = at;
        half_of(game, PLAYER)->circle.at = cell_centre((Point){45, 5});
        hold_input(run, (Input){0}, 1);
    }
    ck_assert(game->blobs[PLAYER].mass == MASS(50) && game->blobs[RIVAL].mass == MASS(140));
    ck_assert_int_eq(game->players[PLAYER].deaths, 0);
}

TEST(a_thorn_shelters_the_small_and_bursts_the_large_for_them_to_eat)
{
    begin(20, 200, "");
    move_to(PLAYER, 70);
    move_to(RIVAL, 77);
    game->seat_states[RIVAL].eaten = MASS(100);
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert_int_eq(game->seat_states[RIVAL].eaten, MASS(20));
    ck_assert(game->blobs[RIVAL].mass == MASS(120) && game->blobs[PLAYER].mass >= MASS(20));
    ck_assert_int_eq(total_mass(), MASS(220));
    let_play(run, PLAYER_BOT, SECONDS(8));
    ck_assert_int_gt(seat_mass(game, PLAYER), MASS(40));
}

TEST_EACH(mass_is_conserved_through_dashes_splits_and_bursts, 5)
{
    begin(150, 150, "lunge-every: 1");
    game->pace = 100;
    Random random = {(uint64_t)each};
    Input input = {0};
    while (run->ticks < SECONDS(60) && game->blobs[PLAYER].mass > 0 &&
           game->blobs[RIVAL].mass > 0) {
        if (run->ticks % 25 == 0)
            input = input_toward(random_below(&random, COMPASS_POINTS));
        input.second = random_below(&random, 60) == 0;
        input.act = random_below(&random, 200) == 0;
        tick_alone(run, input);
        EXPECT(total_mass() == MASS(300), "%d at tick %d", total_mass(), run->ticks);
    }
    ck_assert_int_gt(game->players[PLAYER].splits, 0);
}

TEST_EACH(a_fierce_rival_shows_its_pounce_in_time_to_step_aside, 2)
{
    begin(20, 80, "");
    move_to(RIVAL, 52);
    game->pace = 100;
    while (game->seat_states[RIVAL].warning_ticks == 0)
        hold_input(run, (Input){0}, 1);
    ck_assert(game->seat_states[RIVAL].lunge.second);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "< < < <");
    hold_input(run, (Input){0}, 18); /* 300 ms to see it */
    hold_input(run, (Input){.y = each}, 45);
    ck_assert_int_eq(game->blobs[PLAYER].mass, each ? MASS(20) : 0);
}

TEST_EACH(a_threat_comes_in_sight_within_15_seconds, count_levels(&blobs_game) - 2)
{
    Catalogue catalogue = catalogue_load(&blobs_game);
    for (int i = 0; i < 20; i++) {
        run_free(run);
        run =
            run_of_text(&blobs_game, catalogue.listings[each + 1].source.text, (uint64_t)i / 2 + 1);
        let_play(run, i % 2 ? PLAYER_BOT : PLAYER_IDLE, SECONDS(15));
        EXPECT(((const Blobs *)run->state)->players[PLAYER].threatened_at > 0, "none on %s, run %d",
               run->level.title, i);
    }
    catalogue_free(&catalogue);
}

TEST_EACH(a_shell_saves_a_blob_once_and_quills_burst_what_would_swallow_it, 3)
{
    static const PickSet picks[] = {0, 1U << PICK_SHELL, 1U << PICK_QUILLS};
    begin(30, 100, "");
    game->players[PLAYER].picks = picks[each];
    move_to(RIVAL, 22);
    hold_input(run, (Input){0}, 2);
    ck_assert((seat_mass(game, PLAYER) == MASS(30)) == (each == 1));
    ck_assert((seat_mass(game, RIVAL) < MASS(70)) == (each == 2));
    hold_input(run, (Input){0}, SECONDS(4));
    ck_assert(each == 2 || game->players[PLAYER].deaths == 1);
}

TEST_EACH(a_red_feeds_a_fire_eater_and_harms_any_other, 2)
{
    begin(40, 30, "");
    game->players[PLAYER].picks = each ? pick_set_of(PICK_FIRE_EATER) : 0;
    life_add_blob(game, HUE_RED, MASS(10), game->blobs[PLAYER].circle.at);
    hold_input(run, (Input){0}, 1);
    ck_assert_int_eq(seat_mass(game, PLAYER), MASS(each ? 50 : 30));
}

TEST(a_leech_moves_mass_and_makes_none)
{
    begin(40, 40, "");
    game->players[PLAYER].picks = pick_set_of(PICK_LEECH);
    move_to(RIVAL, 34);
    hold_input(run, (Input){0}, SECONDS(1));
    ck_assert(seat_mass(game, PLAYER) > MASS(43) && total_mass() == MASS(80));
}

TEST(a_tour_carries_a_pick_and_lives_and_repeats_a_level_that_ran_out_of_time)
{
    run = run_of_tour(&blobs_game, 1, 1);
    while (run->tour->phase != TOUR_CHOOSING)
        let_play(run, PLAYER_BOT, 1);
    run->tour->choosers[0].offers.items[0].pick = PICK_PLUMP;
    tick_alone(run, (Input){.act = true});
    game = run->state;
    ck_assert(seat_mass(game, PLAYER) == MASS(50) && game->players[PLAYER].lives == 6);
    game->clock = 1;
    while (run->tour->levels_played == 1 || run->tour->phase != TOUR_PLAYING)
        let_play(run, PLAYER_BOT, 1);
    game = run->state;
    ck_assert_str_eq(run_title(run), "Pond");
    ck_assert(seat_mass(game, PLAYER) == MASS(50) && game->players[PLAYER].lives == 5);
}
