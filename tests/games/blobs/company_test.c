/* The rules that Blobs has for company. */
#include "blobs/blobs.h"
#include "blobs/changes.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game blobs_game;

static Run *run;
static Blobs *game;

static void begin(const char *level, int seats, uint64_t seed)
{
    run_free(run);
    run = run_with_seats(&blobs_game, level, seats, seed);
    game = run->state;
}

/* How much further from the goals the furthest player is than the nearest, going round walls and
 * through hedges. */
static int spread_of_distances(const Mask *goals)
{
    const Mask *shape = shape_of(game, &game->blobs[0]);
    Mask *solid = mask_copy(game->world.map.tiles.walls);
    mask_erase(solid, game->world.map.tiles.breakable, (Point){0, 0});
    Mask *room = mask_of_room(solid, shape, rect_middle(mask_extent(shape)));
    Routes routes = routes_plan(room, goals, NULL);
    int least = INT32_MAX;
    int most = 0;
    for (int seat = 0; seat < game->player_count; seat++) {
        const int distance = route_distance(&routes, cell_of(game->blobs[seat].circle.at));
        least = int_min(least, distance);
        most = int_max(most, distance);
    }
    routes_free(&routes);
    mask_free(room);
    mask_free(solid);
    return (most - least) / ROUTE_UNIT;
}

/* The bounds are in units, of which a new blob goes 19 a second. */
TEST_EACH(nobody_starts_much_nearer_to_the_food_or_the_exit_or_on_top_of_another,
          count_levels(&blobs_game))
{
    Catalogue catalogue = catalogue_load(&blobs_game);
    for (int seats = 2; seats <= PLAYER_LIMIT && catalogue.listings[each].kind != LEVEL_TOY;
         seats += 5) {
        begin(catalogue.listings[each].source.name, seats, (uint64_t)seats);
        const int bound = seats == 2 ? 10 : 40;
        if (game->world.fertile)
            ck_assert_int_le(spread_of_distances(game->world.fertile), bound);
        if (has_goal(game, GOAL_EXIT))
            ck_assert_int_le(spread_of_distances(game->world.exits), bound);
        for (int seat = 0; seat < seats; seat++)
            for (int other = 0; other < game->seats; other++)
                EXPECT(other == seat ||
                           !circles_touch(game->blobs[seat].circle, game->blobs[other].circle),
                       "seat %d", seat);
    }
    catalogue_free(&catalogue);
}

static void let_swallow(int eater, int prey)
{
    mass_set(game, &game->blobs[eater], MASS(60));
    game->blobs[prey].circle.at = game->blobs[eater].circle.at;
    game->blobs[eater].safe_ticks = game->blobs[prey].safe_ticks = 0;
    while (game->blobs[prey].mass > 0)
        hold_input(run, (Input){0}, 1);
}

TEST(players_swallow_each_other_and_come_back_and_the_heaviest_wins_on_time)
{
    begin("rivals: 0\nred: 0\ngreen: 0\nregrow: 0\nlives: 1\ntarget: 20\nmass: 10\nkind: endless",
          2, 1);
    let_swallow(1, 0);
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert(game->blobs[0].mass > 0 && !run_is_over(run) && run->statuses[1].place == 1);

    begin("rivals: 0\nred: 0\nclock: 10", 3, 1);
    let_swallow(2, 0);
    hold_input(run, (Input){0}, SECONDS(12));
    ck_assert(run_is_over(run) && run->statuses[2].outcome == OUTCOME_WON);
    ck_assert(run->statuses[0].outcome == OUTCOME_LOST && run->statuses[1].outcome == OUTCOME_LOST);
}

TEST(a_player_can_be_out_while_the_others_play_to_the_last)
{
    begin("goal: last\nrivals: 1\nred: 0\nlives: 1", 3, 1);
    let_swallow(0, 1);
    ck_assert(run->statuses[1].outcome == OUTCOME_LOST && !run_is_over(run));
    hold_input(run, (Input){0}, SECONDS(3));
    let_swallow(0, 2);
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert(run_is_over(run) && run->statuses[0].outcome == OUTCOME_WON);
    ck_assert(run->statuses[2].place == 2 && run->statuses[1].place == 3);
}

TEST(when_time_is_up_the_masses_stay_as_they_were)
{
    begin("petri", 2, 1);
    game->clock = SECONDS(2);
    let_play(run, PLAYER_BOT, SECONDS(2));
    const Blob before = game->blobs[1];
    let_play(run, PLAYER_BOT, SECONDS(10));
    ck_assert(run_is_over(run) && game->blobs[1].mass == before.mass);
    ck_assert_int_eq(game->blobs[1].circle.at.x, before.circle.at.x);
    EXPECT_TEXT(run_report(run, 0).verdict, "TIME UP");
}
