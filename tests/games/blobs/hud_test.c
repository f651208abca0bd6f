/* What is drawn over the world of Blobs. */
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"
#include "ui/pane.h"

/* The picture with the heads-up display is compared with one without it, wherever that differs from
 * the backdrop. Only the warnings at the very edge may cover anything. */
TEST_EACH(the_minimap_hides_no_blob_and_no_food, 2)
{
    Run *run = run_of_level(game_named("blobs"), each ? "ocean" : "feeding-frenzy", 3);
    Pane panes[2] = {{.has_no_hud = true}, {.has_no_hud = false}};
    Canvas canvases[2] = {0};
    int under_map = 0;
    for (int look = 0; look < 60 && run->statuses[0].alarms == 0; look++) {
        let_play(run, PLAYER_BOT, 10);
        for (int i = 0; i < 2; i++) {
            canvas_reset(&canvases[i], FIELD_WIDTH, FIELD_HEIGHT);
            pane_draw(&panes[i], run, NULL, (View){.scale = 1}, &canvases[i], canvases[i].visible);
        }
        for (int i = FIELD_WIDTH; i < FIELD_WIDTH * (FIELD_HEIGHT - 1) && !run->statuses[0].alarms;
             i++) {
            const Cell plain = canvases[0].cells[i];
            const int column = i % FIELD_WIDTH;
            if (plain.ink != GREEN || column < 2 || column >= FIELD_WIDTH - 2)
                continue;
            EXPECT(canvases[1].cells[i].glyph == plain.glyph, "look %d, cell %d", look, i);
            under_map += canvases[1].cells[i].paper != plain.paper;
        }
    }
    ck_assert_int_gt(under_map, 0);
    for (int i = 0; i < 2; i++) {
        pane_free(&panes[i]);
        canvas_free(&canvases[i]);
    }
    run_free(run);
}
