/* Each rule of Blobs as a scenario. */
#include "blobs/blobs.h"
#include "blobs/changes.h"
#include "support/hashed.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game blobs_game;

#define EMPTY "green: 0\nregrow: 0\nred: 0\nkind: endless\n"
#define ROW "#                    %        #########\n"
#define GAP "#                    %                #\n"
#define FIELD                         \
    "[map]\n" ROW ROW ROW ROW ROW GAP \
    "#      S             %                #\n" GAP ROW ROW ROW ROW ROW

enum { PLAYER };

static Run *run;
static Blobs *game;

static void use_run(Run *new_run)
{
    run_free(run);
    run = new_run;
    game = run->state;
    for (int i = 0; i < game->count; i++)
        game->blobs[i].safe_ticks = 0;
}

static void begin(const char *text)
{
    use_run(run_of_text(&blobs_game, text, 1));
}

static void begin_bare_world(void)
{
    begin("kind: toy\ngreen: 0\nred: 0");
}

static void put(Hue hue, int mass, int column)
{
    life_add_blob(game, hue, MASS(mass), cell_centre((Point){column, 10}));
}

static int mass_of(Hue hue)
{
    int total = 0;
    for (int i = 0; i < game->count; i++)
        if (game->blobs[i].hue == hue)
            total += game->blobs[i].mass;
    return total;
}

static const struct {
    Hue hues[3];
    int masses[3];
    int after[HUE_COUNT]; /* blue, red, green */
    int survivors;
} contacts[] = {
    {{HUE_BLUE, HUE_GREEN}, {9, 16}, {25, 0, 0}, 1},
    {{HUE_BLUE, HUE_RED}, {4, 7}, {0, 3, 0}, 1},
    {{HUE_RED, HUE_BLUE}, {4, 7}, {3, 0, 0}, 1},
    {{HUE_BLUE, HUE_RED}, {5, 5}, {0, 0, 0}, 0},
    {{HUE_RED, HUE_GREEN}, {5, 9}, {0, 5, 9}, 2},
    {{HUE_BLUE, HUE_BLUE}, {5, 50}, {55, 0, 0}, 2},

    /* A dead blue touches nothing more, and a green is not eaten twice. */
    {{HUE_RED, HUE_BLUE, HUE_RED}, {7, 4, 7}, {0, 10, 0}, 2},
    {{HUE_BLUE, HUE_GREEN, HUE_BLUE}, {7, 4, 7}, {18, 0, 0}, 2},
};

TEST_EACH(blobs_that_touch_obey_the_worlds_rules, LENGTH(contacts))
{
    begin_bare_world();
    for (int i = 0; i < 3 && contacts[each].masses[i] > 0; i++)
        put(contacts[each].hues[i], contacts[each].masses[i], 30 + i);
    contacts_resolve(game);
    for (int hue = 0; hue < HUE_COUNT; hue++)
        ck_assert_int_eq(mass_of(hue), MASS(contacts[each].after[hue]));
    ck_assert_int_eq(game->count, contacts[each].survivors);
    ck_assert_int_eq(game->counts[HUE_BLUE] + game->counts[HUE_RED] + game->counts[HUE_GREEN],
                     game->count);
}

TEST(mass_is_area_and_touching_is_by_the_sum_of_radii)
{
    ck_assert_int_le(abs(mass_radius(MASS(314)) - FIXED(10)), FIXED_ONE / 100);
    begin_bare_world();
    put(HUE_BLUE, 20, 30);
    put(HUE_GREEN, 20, 30);
    game->blobs[1].circle.at.x += 2 * mass_radius(MASS(20)) + 1;
    contacts_resolve(game);
    ck_assert_int_eq(game->count, 2);
    game->blobs[1].circle.at.x--;
    contacts_resolve(game);
    ck_assert_int_eq(game->count, 1);
    ck_assert_int_eq(game->blobs[0].circle.radius, mass_radius(MASS(40)));
}

TEST(the_classic_world_conserves_mass_and_starts_afresh)
{
    use_run(run_of_level(&blobs_game, "classic", 1));
    EXPECT_TEXT(screen_of(run, (View){0}).text, "blue 15  red 15  green 15");
    const int balance = mass_of(HUE_BLUE) + mass_of(HUE_GREEN) - mass_of(HUE_RED);
    for (hold_input(run, (Input){0}, 1); game->ticks > 0; hold_input(run, (Input){0}, 1)) {
        EXPECT(mass_of(HUE_BLUE) + mass_of(HUE_GREEN) - mass_of(HUE_RED) == balance,
               "mass was made or lost");
        for (int i = 0; i < game->count; i++)
            EXPECT(rect_contains((Rect){1, 1, 78, 20}, cell_of(game->blobs[i].circle.at)),
                   "out of bounds");
    }
    ck_assert_int_eq(game->count, 45);
}

TEST_EACH(a_blob_swallows_another_only_if_heavier_by_three_tenths_and_not_at_once, 2)
{
    begin(each ? EMPTY "rivals: 1\nmass: 26\nrival-mass: 20"
               : EMPTY "rivals: 1\nmass: 25\nrival-mass: 20");
    game->blobs[1].circle.at = vec_add(game->blobs[PLAYER].circle.at, (Vec){FIXED(5), 0});
    int ticks = 0;
    for (; ticks < 100 && game->blobs[1].mass > 0; ticks++)
        contacts_resolve(game);
    ck_assert_int_eq(game->blobs[PLAYER].mass, MASS(each ? 46 : 25));
    ck_assert_int_gt(ticks, DASH_TICKS);
}

static Fixed distance_in_a_second(const char *text, bool dash)
{
    begin(text);
    const Fixed from = game->blobs[PLAYER].circle.at.x;
    hold_input(run, (Input){.x = 1, .act = dash}, 1);
    hold_input(run, (Input){.x = 1}, SECONDS(1));
    return game->blobs[PLAYER].circle.at.x - from;
}

TEST(bigger_is_slower_and_a_dash_leaves_mass_behind)
{
    const Fixed usual = distance_in_a_second(EMPTY "rivals: 0\nmass: 50", false);
    ck_assert_int_lt(distance_in_a_second(EMPTY "rivals: 0\nmass: 200", false), usual - FIXED(1));
    ck_assert_int_gt(distance_in_a_second(EMPTY "rivals: 0\nmass: 50", true), usual + FIXED(4));
    ck_assert_int_eq(mass_of(HUE_GREEN), MASS(3));
    ck_assert_int_eq(mass_of(HUE_BLUE), MASS(47));
}

TEST(mass_decays_slowly_and_food_regrows)
{
    begin("kind: endless\nrivals: 0\nred: 0\ngreen: 10\nregrow: 10");
    mass_set(game, &game->blobs[PLAYER], MASS(100));
    for (int i = 1; i < game->count; i++)
        mass_set(game, &game->blobs[i], 0);
    hold_input(run, (Input){0}, SECONDS(5));
    ck_assert(game->blobs[PLAYER].mass < MASS(99) && game->blobs[PLAYER].mass > MASS(97));
    ck_assert_int_eq(game->counts[HUE_GREEN], 5);
}

static int column_reached(int mass, int hedge_mass)
{
    char text[1000];
    TEXT_SET(text, EMPTY "rivals: 0\nmass: %d\nhedge-mass: %d\n%s", mass, hedge_mass, FIELD);
    begin(text);
    hold_input(run, (Input){.x = 1}, SECONDS(4));
    return cell_of(game->blobs[PLAYER].circle.at).x;
}

TEST(heavy_blobs_break_hedges_and_narrow_gaps_shelter_the_small)
{
    ck_assert_int_lt(column_reached(20, 70), 21);
    ck_assert_int_gt(column_reached(20, 10), 33);
    const int heavy = column_reached(100, 70);
    ck_assert(heavy > 21 && heavy < 30);
}

TEST(a_blob_with_no_room_to_grow_keeps_its_mass_and_its_freedom)
{
    column_reached(20, 10);
    Blob *player = &game->blobs[PLAYER];
    mass_set(game, player, MASS(100));
    ck_assert_int_lt(player->circle.radius, mass_radius(MASS(100)));
    hold_input(run, (Input){.x = -1}, SECONDS(2));
    ck_assert_int_lt(cell_of(player->circle.at).x, 20);
    ck_assert_int_eq(player->circle.radius, mass_radius(player->mass));
}

TEST(prey_and_threat_differ_without_colour_and_a_threat_off_screen_is_marked)
{
    begin("kind: endless\ngreen: 200\nred: 0\nrivals: 1\nrival-mass: 60");
    game->blobs[1].circle.at = vec_add(game->blobs[PLAYER].circle.at, (Vec){FIXED(15), FIXED(4)});
    EXPECT_TEXT(screen_of(run, (View){.mono = true}).text, "M><M");
    mass_set(game, &game->blobs[PLAYER], MASS(100));
    EXPECT_TEXT(screen_of(run, (View){.mono = true}).text, "+..+");
    mass_set(game, &game->blobs[PLAYER], MASS(20));
    game->blobs[1].circle.at.x += FIXED(40);
    EXPECT_TEXT(screen_of(run, (View){.mono = true}).text, "!!\n");
}

TEST_EACH(every_start_is_safe_and_no_blob_is_ever_in_a_wall, count_levels(&blobs_game))
{
    Catalogue catalogue = catalogue_load(&blobs_game);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        run_free(run);
        run = run_of_text(&blobs_game, catalogue.listings[each].source.text, seed);
        game = run->state;
        hold_input(run, (Input){0}, SECONDS(2));
        ck_assert(game->toy || game->blobs[PLAYER].mass >= game->seat_states[PLAYER].start_mass);
        for (int i = 0; i < 100; i++) {
            let_play(run, seed == 1 ? PLAYER_RANDOM : PLAYER_BOT, 15);
            for (const Blob *blob = game->blobs; blob < game->blobs + game->count; blob++)
                EXPECT(blob->mass == 0 ||
                           !mask_overlap(game->world.map.tiles.walls, shape_of(game, blob),
                                         shape_corner(shape_of(game, blob), blob->circle.at), NULL),
                       "in a wall");
        }
    }
    catalogue_free(&catalogue);
}

TEST(a_goal_that_cannot_be_reached_is_refused)
{
    expect_refused(&blobs_game, "goal: exit", (Place){1, 7}, "draw an E");
    expect_refused(&blobs_game, "rivals: 0\ngoal: last", (Place){2, 7}, "nobody");
    expect_refused(&blobs_game, "rivals: 0\nregrow: 0\ntarget: 900", (Place){3, 9},
                   "cannot be reached");
    expect_refused(&blobs_game,
                   "goal: exit\n[map]\n" ROW ROW ROW "#   S     #  E\n" ROW ROW "#########\n",
                   (Place){6, 14}, "cannot get to");
    expect_refused(&blobs_game, "mass: 400\ntarget: 500\n" FIELD, (Place){10, 8}, "clear of walls");
}

TEST(the_blobs_hash_covers_its_state)
{
    Run *played = run_with_seats(&blobs_game, "leviathan", PLAYER_LIMIT, 1);
    Blobs *state = played->state;
    EXPECT_HASHED(played, state->random);
    EXPECT_HASHED(played, state->count);
    expect_hashed(played, state->counts, state->players + PLAYER_LIMIT);
    EXPECT_HASHED(played, state->is_over);
    expect_hashed(played, state->blobs, state->blobs + state->count);
    EXPECT_HASHED(played, state->blobs[0].shape);
    EXPECT_HASHED(played, state->blobs[0].safe_ticks);
    expect_hashed(played, played->level.values, played->level.values + KEY_THEME);
    run_free(played);
}

TEST_EACH(a_death_names_its_cause_and_no_rival_then_looks_a_threat, 2)
{
    begin(EMPTY "rivals: 1\nrival-mass: 60\n");
    if (each == 0)
        life_add_blob(game, HUE_RED, MASS(40), game->blobs[PLAYER].circle.at);
    for (int tick = 0; tick < SECONDS(2) && game->blobs[PLAYER].mass > 0; tick++) {
        if (each == 1)
            game->blobs[1].circle.at = game->blobs[PLAYER].circle.at;
        tick_alone(run, (Input){0});
    }
    const ScreenText shot = screen_of(run, (View){0});
    EXPECT_TEXT(shot.text, each == 0 ? "Lost to red." : "Eaten by Gulp.");
    ck_assert_ptr_null(strstr(shot.text, "><"));
}
