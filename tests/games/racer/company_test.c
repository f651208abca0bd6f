/* The rules that the racer has for company. */
#include "racer/racer.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game racer_game;

static Run *run;
static Racer *game;

static void begin(const char *level, int seats, uint64_t seed)
{
    run_free(run);
    run = run_with_seats(&racer_game, level, seats, seed);
    game = run->state;
}

TEST(bots_fill_the_empty_seats_and_the_seed_chooses_who_starts_ahead)
{
    for (int seats = 2; seats <= CAR_LIMIT; seats++) {
        begin("harbour", seats, 1);
        ck_assert_int_eq(game->car_count, int_max(seats, 1 + RIVAL_LIMIT));
    }
    for (uint64_t seed = 0; seed < 2; seed++) {
        begin("harbour", 2, seed);
        ck_assert_int_eq(run->statuses[0].place < run->statuses[1].place, seed);
        const ScreenText shot = screen_of(run, (View){0});
        ck_assert(strstr(shot.text, "=11>") && strstr(shot.text, "=22>") &&
                  strstr(shot.text, "=oo>"));
    }
}

TEST(the_race_ends_twenty_seconds_after_the_first_player_has_finished)
{
    begin("hill-climb", 2, 1);
    while (run_race_status(run, 1).time == 0)
        run_tick(run, (Input[]){{0}, {.absent = true}});
    ck_assert(run->statuses[1].outcome == OUTCOME_WON &&
              run->statuses[0].outcome == OUTCOME_PLAYING);
    ck_assert(!is_on_road(game, &game->cars[1]));
    hold_input(run, (Input){0}, SECONDS(20) - 1);
    ck_assert(!run_is_over(run));
    EXPECT_TEXT(screen_of(run, (View){0}).text, "closes in  1");
    hold_input(run, (Input){0}, 1);
    ck_assert(run_is_over(run) && run->statuses[0].outcome == OUTCOME_LOST);
    ck_assert_int_eq(run->statuses[0].place, 4);
}

TEST(a_grid_that_is_too_small_for_the_players_is_named)
{
    const Path path = scratch_write_text(
        "short.txt",
        "title: Short\n[map]\n############\n#.S.......F#\n#.........F#\n############\n");
    ck_assert_int_eq(arcade("sim racer %s", path.text).status, 0);
    EXPECT_TEXT(arcade("sim racer %s --seats 4", path.text).errors, "of the 4 players");
}
