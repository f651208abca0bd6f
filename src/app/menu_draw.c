/* The picture of the menu: a panel on the left, and the demo beside it. */
#include "menu.h"

#include "games.h"

enum { PANEL_WIDTH = 33, TABS_ROW = 7, LIST_ROW = 8, LIST_ROWS = 10, ABOUT_ROW = 19 };

static void draw_title(Canvas *canvas)
{
    static const char *const art[] = {
        "d##b ###b d### d##b ###b ####", "#  # #  # #    #  # #  # #   ",
        "#### ###P #    #### #  # ### ", "#  # # Yb #    #  # #  # #   ",
        "#  # #  # Y### #  # ###P ####",
    };
    static const Style sunset[] = {
        {WHITE, YELLOW}, {YELLOW, ORANGE}, {ORANGE, RED}, {WHITE, PINK}, {PINK, VIOLET}};
    for (int y = 0; y < LENGTH(art); y++)
        for (int x = 0; art[y][x]; x++)
            canvas_put(canvas, (Point){2 + x, 1 + y}, art[y][x],
                       art[y][x] == '#' ? sunset[y] : ink(sunset[y].paper));
}

/* The tabs slide left when there are more games than fit. */
static void draw_tabs(const Menu *menu, Canvas *canvas)
{
    int end = 0;
    for (int i = 0; i <= menu->game; i++)
        end += text_width(game_at(i)->title) + 2;
    Point at = {int_min(1, PANEL_WIDTH - 1 - end), TABS_ROW};
    for (int i = 0; i < game_count; i++)
        at = canvas_format(canvas, at, i == menu->game ? (Style){BLACK, CYAN} : ink(SILVER), " %s ",
                           game_at(i)->title);
}

static Phrase note_on(const Listing *listing)
{
    Phrase note = {""};
    if (listing->broken)
        TEXT_SET(note.text, "broken");
    else if (listing->kind != LEVEL_GOAL)
        note = choice_name(LEVEL_KINDS, (int)listing->kind);
    return note;
}

static void draw_levels(const Menu *menu, Canvas *canvas)
{
    const int count = menu->catalogue.count;
    const int first = int_clamp(menu->level - LIST_ROWS / 2, 0, count - LIST_ROWS);
    for (int i = first; i < int_min(count, first + LIST_ROWS); i++) {
        const Listing *listing = &menu->catalogue.listings[i];
        const bool chosen = i == menu->level;
        const Rect row = {1, LIST_ROW + i - first, PANEL_WIDTH - 2, 1};
        const Phrase note = note_on(listing);
        Canvas line = canvas_window(canvas, row, (Point){0, 0});
        canvas_fill(&line, line.visible, ' ', (Style){BLACK, chosen ? WHITE : COAL});
        canvas_format(&line, (Point){0, 0}, ink(chosen ? BLACK : SILVER), "%c %s",
                      chosen ? '>' : ' ', listing->title);
        canvas_format(&line, (Point){row.w - 2 - text_width(note.text), 0},
                      ink(chosen ? BLACK : GREY), " %s ", note.text);
    }
    if (first + LIST_ROWS < count)
        canvas_format(canvas, (Point){3, LIST_ROW + LIST_ROWS}, ink(GREY), "... %d more",
                      count - first - LIST_ROWS);
}

static void draw_demo(Menu *menu, Canvas *canvas, Rect area)
{
    if (!menu->demo.run) {
        canvas_paragraph(canvas, rect_grow(area, (Point){-2, -4}), ink(ORANGE), menu->trouble.text);
        return;
    }
    menu->demo.scene.view.lean = terminal_link(menu->app->terminal).tight;
    scene_draw_field(&menu->demo.scene, canvas, (Rect){area.x, area.y + 1, area.w, area.h - 1});
    canvas_centred(canvas, (Point){rect_middle(area).x, area.y}, ink(GREY),
                   run_report(menu->demo.run).status);
}

void menu_draw(Menu *menu, Canvas *canvas)
{
    Canvas stage = centre_stage(canvas, (Point){PANEL_WIDTH + FIELD_WIDTH, SCREEN_HEIGHT});
    const Rect side = {0, 0, PANEL_WIDTH, SCREEN_HEIGHT - 1};
    draw_demo(menu, &stage, (Rect){side.w, 0, stage.visible.w - side.w, side.h});

    const Listing *listing = &menu->catalogue.listings[menu->level];
    Canvas panel = canvas_window(&stage, side, (Point){0, 0});
    canvas_fill(&panel, side, ' ', (Style){SILVER, COAL});
    canvas_fill(&panel, (Rect){side.w - 1, 0, 1, side.h}, '|', ink(SLATE));
    draw_title(&panel);
    draw_tabs(menu, &panel);
    draw_levels(menu, &panel);
    if (!listing->broken)
        canvas_paragraph(&panel, (Rect){1, ABOUT_ROW, side.w - 2, side.h - ABOUT_ROW}, ink(ICE),
                         listing->about);

    char hints[200];
    TEXT_SET(hints, "<- ->|game|^ v|level|enter|play|%s|quit",
             app_key_name(menu->app, ACTION_QUIT).text);
    draw_hint_bar(&stage, hints);
    app_show(menu->app, canvas);
}
