#include "runs.h"

#include "session/roster.h"
#include "test.h"
#include "ui/scene.h"

Run *try_text(const Game *game, const char *text, uint64_t seed, Error *error)
{
    const RunPlan plan = {
        game, {"test", text, .path = {"test"}}, seed, .difficulty = DIFFICULTY_NORMAL};
    return run_start(&plan, error);
}

Run *run_of_text(const Game *game, const char *text, uint64_t seed)
{
    Error error;
    Run *run = try_text(game, text, seed, &error);
    EXPECT(run, "%s", error.text);
    return run;
}

void expect_refused(const Game *game, const char *text, Place place, const char *cause)
{
    Error error;
    char where[32];
    TEXT_SET(where, "test:%d:%d: ", place.line, place.column);
    ck_assert_msg(!try_text(game, text, 1, &error), "loaded: %.2000s", text);
    EXPECT_TEXT(error.text, where);
    EXPECT_TEXT(error.text, cause);
}

Run *run_of_level(const Game *game, const char *name, uint64_t seed)
{
    Catalogue catalogue = catalogue_load(game);
    const int index = catalogue_find(&catalogue, name);
    EXPECT(index >= 0, "no level %s", name);
    const char *text = catalogue.listings[index].source.text;
    catalogue_free(&catalogue);
    return run_of_text(game, text, seed);
}

Run *run_with_seats(const Game *game, const char *level, int seats, uint64_t seed)
{
    RunPlan plan = {game,
                    {"test", level, .path = {"test"}},
                    seed,
                    DIFFICULTY_NORMAL,
                    .roster = roster_new(seats)};
    Catalogue catalogue = catalogue_load(game);
    const int index = catalogue_find(&catalogue, level);
    if (index >= 0)
        plan.source = catalogue.listings[index].source;
    catalogue_free(&catalogue);
    Error error;
    Run *run = run_start(&plan, &error);
    EXPECT(run, "%s", error.text);
    return run;
}

Run *run_of_tour(const Game *game, int seats, uint64_t seed)
{
    Error error;
    Run *run = run_start(
        &(RunPlan){game, .seed = seed, DIFFICULTY_NORMAL, .roster = roster_new(seats), PLAY_TOUR},
        &error);
    EXPECT(run, "%s", error.text);
    return run;
}

int count_levels(const Game *game)
{
    Catalogue catalogue = catalogue_load(game);
    const int count = catalogue.count;
    catalogue_free(&catalogue);
    return count;
}

void hold_input(Run *run, Input input, int ticks)
{
    for (int i = 0; i < ticks && !run_is_over(run); i++)
        run_tick(run, (Input[SEAT_LIMIT]){input});
}

void let_play(Run *run, AutoPlayerKind kind, int ticks)
{
    AutoPlayer player = auto_player_new(kind, run->plan.seed, false);
    for (int i = 0; i < ticks && !run_is_over(run); i++)
        run_tick(run, auto_player_inputs(&player, run));
}

ScreenText screen_of(const Run *run, View view)
{
    Scene scene = {.run = run, .view = view};
    Canvas canvas = {0};
    ScreenText shot = {""};
    scene_draw_plain(&scene, &canvas);
    scene_show(&scene, NULL);
    char *next = shot.text;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        *next++ = (char)canvas.cells[i].glyph;
        if (i % SCREEN_WIDTH == SCREEN_WIDTH - 1)
            *next++ = '\n';
    }
    canvas_free(&canvas);
    return shot;
}
