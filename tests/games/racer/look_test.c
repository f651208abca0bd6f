/* How cars are drawn. */
#include "racer/picture.h"
#include "racer/racer.h"
#include "session/games.h"
#include "support/picture.h"
#include "support/runs.h"
#include "support/test.h"
#include "term/colours.h"

static Canvas canvas;

static void draw_car_alone(const Racer *game, Pose pose, char mark, const View *view)
{
    canvas_reset(&canvas, 20 * view->scale, 10 * view->scale);
    car_draw(game, pose, angle_compass(pose.heading), (CarLook){YELLOW, .mark = mark}, view,
             &canvas);
}

/* The other way round, a car that is both tilted and shifted may leave a corner of its mask, up to
 * a quarter of it, two cells from what is drawn. */
TEST_EACH(a_car_is_never_drawn_more_than_a_cell_from_its_mask, VIEW_COUNT)
{
    Run *run = run_of_level(game_named("racer"), "harbour", 1);
    const Racer *game = run->state;
    const View view = view_numbered(each);
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        Pose pose = {random_position(&random, (Rect){9, 4, 2, 2}), 0};
        pose.heading = random_below(&random, DEGREES(360));
        const int facing = angle_compass(pose.heading);
        draw_car_alone(game, pose, '@', &view);
        Mask *painted = mask_of_painted(&canvas);
        Mask *mask = mask_enlarged_onto(&canvas, &view, car_mask(game, facing),
                                        car_corner(game, pose.at, facing));
        EXPECT(count_strays(painted, mask) == 0, "round %d", round);
        EXPECT(4 * count_strays(mask, painted) <= mask_count(mask), "round %d: %d of %d", round,
               count_strays(mask, painted), mask_count(mask));
        mask_free(painted);
        mask_free(mask);
    }
    run_free(run);
}

TEST_EACH(a_large_car_has_sixteen_headings, VIEW_COUNT - 2)
{
    Run *run = run_of_level(game_named("racer"), "harbour", 1);
    const View view = view_numbered(2 + each);
    uint64_t pictures[16];
    for (int i = 0; i < LENGTH(pictures); i++) {
        draw_car_alone(run->state, (Pose){{FIXED(10), FIXED(10)}, DEGREES(360) * i / 16}, 0, &view);
        Hash hash = {0};
        for (const Cell *cell = canvas.cells; cell < canvas.cells + canvas.width * canvas.height;
             cell++)
            HASH_INTS(&hash, (int)cell->glyph, cell->paper, cell->coverage);
        pictures[i] = hash.value;
        for (int other = 0; other < i; other++)
            ck_assert_uint_ne(pictures[other], pictures[i]);
    }
    run_free(run);
}

TEST_EACH(without_colour_only_a_players_car_is_filled, SCALE_LIMIT)
{
    Run *run = run_of_level(game_named("racer"), "harbour", 1);
    for (int is_player = 0; is_player < 2; is_player++) {
        draw_car_alone(run->state, (Pose){{FIXED(10), FIXED(10)}, DEGREES(45)}, is_player ? '@' : 0,
                       &(View){.scale = 1 + each, .mono = true});
        int reversed = 0;
        for (int i = 0; i < canvas.width * canvas.height; i++)
            reversed += look_of(canvas.cells[i], 0, false).reverse;
        ck_assert(is_player ? reversed >= 4 : reversed == 0);
    }
    run_free(run);
}

TEST_EACH(the_minimaps_line_keeps_to_the_road_and_goes_all_the_way,
          count_levels(game_named("racer")))
{
    Catalogue catalogue = catalogue_load(game_named("racer"));
    Run *run = run_of_text(game_named("racer"), catalogue.listings[each].source.text, 1);
    const Racer *game = run->state;
    int64_t length = 0;
    for (int i = 1; i < game->course_points; i++) {
        const Point cell = cell_of(game->course[i]);
        ck_assert(mask_get(game->track.road, cell.x, cell.y));
        length += vec_length(vec_subtract(game->course[i], game->course[i - 1]));
    }
    const int percent = (int)(length * 100 / FIXED_ONE * ROUTE_UNIT / game->track.length);
    EXPECT(percent > 90 && percent < 150, "%d%% of the lap", percent);
    run_free(run);
    catalogue_free(&catalogue);
}

TEST_EACH(a_tiny_track_shows_its_finish_and_the_whole_banner, 2)
{
    char text[200];
    TEXT_SET(
        text,
        "rivals: 0\n[map]\n######################\n#                    #\n#S                 %s#\n"
        "#                    #\n#                    #\n######################",
        each ? "F " : " F");
    Run *run = run_of_text(game_named("racer"), text, 1);
    const Racer *game = run->state;
    canvas_reset(&canvas, 22, 6);
    run->art.draw_backdrop(game, &(View){.scale = 1, .sight = canvas.visible}, &canvas);
    ck_assert_uint_eq(canvas_cell(&canvas, (Point){20 - each, 2})->glyph, '#');
    let_play(run, PLAYER_BOT, 20 * TICKS_PER_SECOND);
    char banner[60];
    TEXT_SET(banner, " lap %s  FINISH ", phrase_time(run_race_status(run, 0).time).text);
    const ScreenText screen = screen_of(run, (View){0});
    EXPECT_TEXT(screen.text, banner);
    run_free(run);
}

TEST(a_player_who_stands_on_the_grid_or_at_a_wall_is_told_and_still_sees_the_course_close)
{
    Run *run = run_of_level(game_named("racer"), "sunday-park", 1);
    hold_input(run, (Input){0}, SECONDS(6));
    EXPECT_TEXT(screen_of(run, (View){0}).text, "steer to drive off");
    while (((const Racer *)run->state)->ends_at == 0)
        tick_alone(run, (Input){.x = 1});
    EXPECT_TEXT(screen_of(run, (View){0}).text, "steer away from the wall");
    EXPECT_TEXT(screen_of(run, (View){0}).text, "the course closes in");
    run_free(run);
}
