/* The picture of the menu: a panel on the left, and the demo beside it. */
#include "menu.h"

#include "session/games.h"
#include "ui/card.h"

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

/* The best result, after a star for each grade of medal. */
static Phrase note_on(const Menu *menu, int level)
{
    const LevelListing *listing = &menu->catalogue.listings[level];
    const TableKey key = menu_table_key(menu, level);
    const ScoreTable table = scores_table(&menu->app->records.scores, &key);
    Phrase note = {""};
    if (listing->broken)
        TEXT_SET(note.text, "broken");
    else if (table.count > 0)
        TEXT_SET(note.text, "%s%s %s", table.won ? "won " : "", &"***"[MEDAL_GOLD - table.medal],
                 score_result(table.top).text);
    else if (listing->kind != LEVEL_GOAL)
        note = choice_name(LEVEL_KINDS, (int)listing->kind);
    return note;
}

static void draw_entry(Canvas *canvas, int row, bool chosen, const char *title, const char *note)
{
    Canvas line = canvas_window(canvas, (Rect){1, row, PANEL_WIDTH - 2, 1}, (Point){0, 0});
    canvas_fill(&line, line.visible, ' ', (Style){BLACK, chosen ? WHITE : COAL});
    canvas_format(&line, (Point){0, 0}, ink(chosen ? BLACK : SILVER), "%c %s", chosen ? '>' : ' ',
                  title);
    canvas_format(&line, (Point){PANEL_WIDTH - 3 - text_width(note), 0}, ink(chosen ? BLACK : SAND),
                  " %s", note);
}

static void draw_levels(const Menu *menu, Canvas *canvas)
{
    const int count = menu->catalogue.count;
    const int top = LIST_ROW + menu->interrupted.is_found;
    const int rows = LIST_ROWS - menu->interrupted.is_found;
    const int first = int_clamp(menu->level - rows / 2, 0, count - rows);
    if (menu->interrupted.is_found)
        draw_entry(canvas, LIST_ROW, menu->on_resume, "Resume", menu->interrupted.header.key.game);
    for (int i = first; i < int_min(count, first + rows); i++)
        draw_entry(canvas, top + i - first, i == menu->level && !menu->on_resume,
                   menu->catalogue.listings[i].title, note_on(menu, i).text);
    if (first + rows < count)
        canvas_format(canvas, (Point){3, top + rows}, ink(GREY), "... %d more",
                      count - first - rows);
}

static void draw_about(const Menu *menu, Canvas *canvas)
{
    const LevelListing *listing = &menu->catalogue.listings[menu->level];
    char text[sizeof listing->about];
    TEXT_SET(text, "%s", listing->broken ? "" : listing->about);
    if (menu->on_resume)
        TEXT_SET(text,
                 menu->interrupted.is_live
                     ? "Another arcade has a run of %s open, at %s. End that one, and go on here."
                     : "A run of %s was interrupted at %s. Go on from there.",
                 menu->interrupted.header.key.level,
                 phrase_clock(menu->interrupted.ticks / TICKS_PER_SECOND).text);
    canvas_paragraph(canvas, (Rect){1, ABOUT_ROW, PANEL_WIDTH - 2, SCREEN_HEIGHT - 1 - ABOUT_ROW},
                     ink(ICE), text);
}

static void draw_help(const Game *game, Canvas *canvas)
{
    Card card = {.colour = CYAN, .width = 66};
    TEXT_SET(card.title, "Help: %s", game->title);
    card_add(&card, LINE_LEFT, WHITE, "%s", game->help);
    card_draw(&card, canvas);
}

static void draw_demo(Menu *menu, Canvas *canvas, Rect area)
{
    if (!menu->demo.run) {
        canvas_paragraph(canvas, rect_grow(area, (Point){-2, -4}), ink(ORANGE), menu->trouble.text);
        return;
    }
    Scene *scene = &menu->demo.scene;
    scene_fit_link(scene, terminal_link(menu->app->terminal), (Point){area.w, area.h});
    scene_draw_field(scene, canvas, (Rect){area.x, area.y + 1, area.w, area.h - 1});
    terminal_note_scroll(menu->app->terminal, scene->scroll);
    canvas_centred(canvas, (Point){rect_middle(area).x, area.y}, ink(GREY),
                   run_report(menu->demo.run).status);
}

void menu_draw(Menu *menu, Canvas *canvas)
{
    Canvas stage = centre_stage(canvas, (Point){PANEL_WIDTH + FIELD_WIDTH, SCREEN_HEIGHT});
    const Rect side = {0, 0, PANEL_WIDTH, SCREEN_HEIGHT - 1};
    draw_demo(menu, &stage, (Rect){side.w, 0, stage.visible.w - side.w, side.h});

    Canvas panel = canvas_window(&stage, side, (Point){0, 0});
    canvas_fill(&panel, side, ' ', (Style){SILVER, COAL});
    canvas_fill(&panel, (Rect){side.w - 1, 0, 1, side.h}, '|', ink(SLATE));
    draw_title(&panel);
    draw_tabs(menu, &panel);
    draw_levels(menu, &panel);
    draw_about(menu, &panel);

    Hints hints = {{{"<- ->", "game"}, {"^ v", "level"}, {"enter", "play"}}, 3};
    hints_add(&hints, key_name(menu->scores_key).text, "top ten");
    hints_add(&hints, key_name(menu->settings_key).text, "settings");
    app_hint(menu->app, &hints, ACTION_HELP, "help");
    app_hint(menu->app, &hints, ACTION_QUIT, "quit");
    draw_hint_bar(&stage, &hints);
    if (menu->helping)
        draw_help(game_at(menu->game), canvas);
    app_show(menu->app, canvas);
}
