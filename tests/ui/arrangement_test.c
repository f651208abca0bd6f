/* How a window is shared out, and what a tight link gives up. */
#include "games/subjects.h"
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"
#include "ui/scene.h"

static Arrangement arrange(const Run *run, PictureLimits limits, int columns, int rows)
{
    return arrangement_choose(run, limits, (Point){columns, rows - 2});
}

TEST(the_scale_goes_by_the_window_and_a_chosen_one_by_what_fits)
{
    static const struct {
        int columns, rows, chosen, scale;
        bool has_sidebar;
    } cases[] = {{80, 24, 0, 1, false}, {120, 30, 0, 1, true},  {159, 46, 0, 1, true},
                 {160, 45, 0, 1, true}, {160, 46, 0, 2, false}, {200, 50, 0, 2, true},
                 {240, 67, 0, 2, true}, {240, 68, 0, 3, false}, {500, 200, 0, 3, true},
                 {200, 50, 1, 1, true}, {200, 50, 3, 2, true},  {80, 24, 2, 1, false}};
    Run *run = run_of_level(game_named("invaders"), "scouts", 1);
    for (int i = 0; i < LENGTH(cases); i++) {
        const Arrangement chosen = arrange(run, (PictureLimits){.chosen_scale = cases[i].chosen},
                                           cases[i].columns, cases[i].rows);
        EXPECT(chosen.scale == cases[i].scale && chosen.holds_world &&
                   (chosen.sidebar_width > 0) == cases[i].has_sidebar,
               "case %d", i);
    }
    run_free(run);
}

TEST_EACH(no_window_or_link_shows_less_than_80_by_24_does, subject_count())
{
    const Subject subject = subject_at(each);
    Run *run = run_of_text(subject.game, subject.source.text, 1);
    const Point least = arrange(run, (PictureLimits){0}, 80, 24).field;
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Point room = {random_between(&random, 80, 300), 0};
        room.y = random_between(&random, 22, 90);
        PictureLimits limits = {.chosen_scale = random_below(&random, 4)};
        arrangement_fit_link(run, &limits,
                             (Link){.picture_budget = random_below(&random, 3) * 6000}, round % 2,
                             room);
        const Arrangement chosen = arrangement_choose(run, limits, room);
        EXPECT(chosen.field.x >= least.x * chosen.scale &&
                   chosen.field.y >= least.y * chosen.scale &&
                   chosen.field.x + chosen.sidebar_width <= room.x && chosen.field.y <= room.y &&
                   (run->art.draws_large || chosen.scale == 1),
               "%dx%d", room.x, room.y);
    }
    run_free(run);
}

TEST(a_tightening_link_gives_up_decoration_then_scale_then_sight)
{
    const Point room = {200, 48};
    Run *run = run_of_level(game_named("blobs"), "ocean", 1);
    int stage_reached = 0;
    for (int bytes = 200000; bytes >= 1000; bytes = bytes * 9 / 10) {
        PictureLimits limits = {0};
        const bool is_lean =
            arrangement_fit_link(run, &limits, (Link){.picture_budget = bytes}, false, room);
        const Arrangement chosen = arrangement_choose(run, limits, room);
        const bool shows_least = chosen.field.x == FIELD_WIDTH * chosen.scale;
        const int stage = is_lean + (chosen.scale == 1) + shows_least;
        EXPECT(stage == stage_reached || stage == stage_reached + 1, "%d bytes a second", bytes);
        ck_assert((chosen.scale == 2 || is_lean) && (!shows_least || chosen.scale == 1));
        stage_reached = stage;
    }
    ck_assert_int_eq(stage_reached, 3);
    run_free(run);
}

TEST(two_players_share_a_smaller_picture_rather_than_split_a_larger)
{
    Run *run = run_with_seats(game_named("blobs"), "pond", 2, 1);
    const Arrangement chosen = arrange(run, (PictureLimits){0}, 200, 50);
    ck_assert(chosen.scale == 1 && chosen.holds_world);
    run_free(run);
}

TEST_EACH(a_death_shakes_the_picture_unless_the_view_is_calm, 2)
{
    Run *run = run_of_level(game_named("invaders"), "no-cover", 1);
    Scene scene = {.run = run, .view.calm = each == 1};
    Canvas canvas = {0};
    int shakes = 0;
    while (run->statuses[0].alarms == 0 && !run_is_over(run))
        tick_alone(run, (Input){0});
    for (int tick = 0; tick < SECONDS(1); tick++) {
        tick_alone(run, (Input){0});
        scene_draw_plain(&scene, &canvas);
        shakes += scene.scrolls[0].by.x != 0;
    }
    ck_assert(scene.view.calm ? shakes == 0 : shakes > 2);
    ck_assert_int_eq(scene.panes[0].corner.x, 0);
    scene_show(&scene, NULL);
    canvas_free(&canvas);
    run_free(run);
}
