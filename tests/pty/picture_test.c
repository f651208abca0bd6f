/* Whatever short cuts the screen takes, a terminal ends up showing exactly the canvas. */
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"
#include "term/display.h"
#include "ui/scene.h"

#include <vterm.h>

static const struct {
    const char *term, *game, *level;
    Point size;
    int colours, byte_limit, room, seats;
    bool blocks;
} cases[] = {
    {"xterm-256color", "racer", "grand-prix", {80, 24}, 256, 0, 0, 1, false},
    {"xterm-256color", "blobs", "ocean", {120, 30}, 256, 0, 0, 1, false},
    {"xterm-256color", "racer", "hill-climb", {120, 30}, 256, 0, 6000, 1, false},
    {"xterm-256color", "blobs", "maze", {80, 24}, 256, 450, 1000, 1, false},
    {"xterm-256color", "racer", "wildwood", {80, 24}, 0, 0, 0, 1, false},
    {"tmux-256color", "racer", "wildwood", {100, 40}, 256, 1400, 6000, 1, false},
    {"screen", "racer", "grand-prix", {81, 25}, 8, 0, 0, 1, false},
    {"linux", "blobs", "leviathan", {80, 25}, 8, 450, 0, 1, false},
    {"xterm-256color", "racer", "grand-prix", {80, 24}, 256, 0, 0, 2, false},
    {"tmux-256color", "blobs", "ocean", {121, 30}, 256, 1400, 6000, 2, false},
    {"vt100", "racer", "grand-prix", {80, 24}, 0, 0, 0, 1, false},
    {"xterm-256color", "blobs", "pond", {200, 50}, 256, 0, 0, 1, true},
    {"xterm-256color", "racer", "wildwood", {160, 46}, 256, 0, 0, 1, true},
    {"xterm-256color", "invaders", "armada", {200, 50}, 256, 0, 0, 1, false},
    {"xterm-256color", "balls", "bumpers", {160, 46}, 16, 0, 0, 1, true},
    {"screen-256color", "blobs", "maze", {160, 46}, 256, 0, 0, 1, false},
};

static int number_of(VTermColor colour)
{
    return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : -1;
}

/* In colour, reverse video may stand in for ink and paper changing places. */
static void expect_shown(VTerm *vterm, const Canvas *canvas, int colours, bool blocks, int tick)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const VTermPos at = {i / canvas->width, i % canvas->width};
        const Look look = look_of(canvas->cells[i], colours, blocks);
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(vterm), at, &cell);
        const uint32_t glyph = cell.chars[0] ? cell.chars[0] : ' ';
        const bool is_reversed = cell.attrs.reverse;
        const bool has_paper = colours == 0
                                   ? is_reversed == look.reverse
                                   : number_of(is_reversed ? cell.fg : cell.bg) == look.paper;
        const bool has_ink =
            colours == 0 || glyph == ' ' || number_of(is_reversed ? cell.bg : cell.fg) == look.ink;
        EXPECT(glyph == look.glyph && has_paper && has_ink,
               "tick %d, column %d, row %d: glyph %u for %u, paper %d, ink %d", tick, at.col,
               at.row, glyph, look.glyph, has_paper, has_ink);
    }
}

TEST_EACH(the_terminal_shows_the_canvas_however_it_scrolls, LENGTH(cases))
{
    const Point size = cases[each].size;
    setenv("TERM", cases[each].term, 1);
    Display *display = display_open(cases[each].colours, true, &(Error){0});
    VTerm *vterm = vterm_new(size.y, size.x);
    vterm_set_utf8(vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    Run *run =
        run_with_seats(game_named(cases[each].game), cases[each].level, cases[each].seats, 1);
    Scene scene = {.run = run, .view.blocks = cases[each].blocks};
    Canvas canvas = {0};
    Buffer output = {0};
    Random random = {1};
    int scrolls = 0;
    while (run->ticks < SECONDS(size.x < 160 ? 25 : 12) && !run_is_over(run)) {
        let_play(run, PLAYER_BOT, random_between(&random, 1, 9));
        canvas_reset(&canvas, size.x, size.y);
        scene_fit_link(&scene, (Link){.picture_budget = cases[each].room}, size);
        scene_draw(&scene, &canvas);
        scrolls += !point_equal(scene.scrolls[0].by, (Point){0, 0});
        const int limit = cases[each].byte_limit;
        output.size = 0;
        const bool is_whole = display_render(
            display, &canvas, (Rendering){cases[each].blocks, scene.scrolls, limit}, &output);
        vterm_input_write(vterm, (const char *)output.bytes, (size_t)output.size);
        EXPECT(limit == 0 || output.size < limit + 250, "%d bytes", output.size);
        if (is_whole)
            expect_shown(vterm, &canvas, cases[each].colours, cases[each].blocks, run->ticks);
    }
    ck_assert(scrolls > 5 || run->statuses[0].world.x == FIELD_WIDTH);
    scene_show(&scene, NULL);
    display_close(display);
    vterm_free(vterm);
    canvas_free(&canvas);
    buffer_free(&output);
    run_free(run);
}
