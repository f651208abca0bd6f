/* The cabinets and the preview of the menu. */
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"
#include "ui/cabinet.h"
#include "ui/preview.h"

static bool shows(const Canvas *canvas, const char *text)
{
    const int length = (int)strlen(text);
    for (int i = 0; i + length <= canvas->width * canvas->height; i++) {
        int same = 0;
        while (same < length && canvas->cells[i + same].glyph == (uint32_t)text[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

TEST_EACH(each_of_nine_games_is_shown_when_it_is_chosen_and_the_rest_are_counted, 3)
{
    const int width = (const int[]){80, 120, 200}[each];
    Cabinet cabinets[9] = {0};
    for (int i = 0; i < LENGTH(cabinets); i++) {
        cabinets[i].game = game_at(i % game_count);
        TEXT_SET(cabinets[i].next_title, "level %c", 'a' + i);
    }
    Canvas canvas = {0};
    for (int chosen = 0; chosen < LENGTH(cabinets); chosen++) {
        canvas_reset(&canvas, width, 14);
        cabinet_row_draw(&(CabinetRow){cabinets, LENGTH(cabinets), chosen, .line = CABINET_PLAY},
                         &(View){0}, &canvas, (Rect){0, 1, width, 12});
        Phrase line;
        TEXT_SET(line.text, "> Play level %c", 'a' + chosen);
        ck_assert(shows(&canvas, line.text));
        ck_assert(shows(&canvas, "level a") != shows(&canvas, "< "));
        ck_assert(shows(&canvas, "level i") != shows(&canvas, " more >"));
    }
    canvas_free(&canvas);
}

TEST_EACH(every_cabinet_moves, 2 * game_count)
{
    Catalogue catalogue = catalogue_of_built_in(game_at(each / 2));
    Cabinet cabinet = {.game = game_at(each / 2)};
    cabinet_start(&cabinet, &(RunPlan){cabinet.game, catalogue.listings[1 % catalogue.count].source,
                                       .seed = 1});
    const Point size = each % 2 ? (Point){82, 27} : (Point){20, 12};
    Canvas canvases[2] = {0};
    int changes = 0;
    for (int look = 0; look < 10; look++) {
        Canvas *canvas = &canvases[look % 2];
        canvas_reset(canvas, size.x, size.y);
        cabinet_row_draw(&(CabinetRow){&cabinet, .count = 1}, &(View){0}, canvas, canvas->visible);
        for (int i = 0; i < size.x * size.y && look > 0; i++)
            changes += canvases[0].cells[i].glyph != canvases[1].cells[i].glyph;
        for (int tick = 0; tick < 30; tick++)
            cabinet_tick(&cabinet);
    }
    ck_assert_int_gt(changes, 0);
    cabinet_free(&cabinet);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
    catalogue_free(&catalogue);
}

/* The player starts at one end of the maze, and the exit is at the other. */
TEST(a_preview_of_a_large_level_shows_both_its_ends)
{
    Run *run = run_of_level(game_named("blobs"), "maze", 1);
    Scene scene = {.run = run};
    Preview preview = {0};
    Canvas canvas = {0};
    canvas_reset(&canvas, 44, 15);
    preview_draw(&preview, &scene, &canvas, canvas.visible);
    int eyes = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        eyes += canvas.cells[i].paper == WHITE ||
                (canvas.cells[i].ink == WHITE && canvas.cells[i].glyph == 'o');
    ck_assert(eyes > 0 && shows(&canvas, "e"));
    preview_free(&preview);
    canvas_free(&canvas);
    run_free(run);
}
