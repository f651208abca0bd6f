#include "menu_panel.h"

#include "list.h"
#include "medals.h"
#include "session/games.h"
#include "session/tour.h"

enum {
    PLAYERS_ROW = 6,
    TABS_ROW = 7,
    LIST_ROW = 8,
    LIST_ROWS = 10,
    ABOUT_ROW = 19,
    ABOUT_ROWS = 4
};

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
static void draw_tabs(const MenuPanel *panel, Canvas *canvas)
{
    int end = 0;
    for (int i = 0; i <= panel->game; i++)
        end += text_width(game_at(i)->title) + 2;
    Point at = {int_min(1, MENU_PANEL_WIDTH - 1 - end), TABS_ROW};
    for (int i = 0; i < game_count; i++)
        at = canvas_format(canvas, at, i == panel->game ? (Style){BLACK, CYAN} : ink(SILVER),
                           " %s ", game_at(i)->title);
}

bool menu_panel_has_row(const MenuPanel *panel, MenuRow row)
{
    if (row == ROW_RESUME)
        return panel->game_to_resume != NULL;
    return row != ROW_TIME_TRIAL || game_at(panel->game)->timed;
}

Contest menu_panel_contest(const MenuPanel *panel)
{
    return panel->is_time_trial && game_at(panel->game)->timed ? CONTEST_TIME_TRIAL : CONTEST_LEVEL;
}

TableKey menu_panel_table_key(const MenuPanel *panel, int level)
{
    const LevelListing *listing = &panel->catalogue->listings[level];
    return contest_table_key(menu_panel_contest(panel), game_at(panel->game), listing->source.name,
                             listing->fingerprint, panel->difficulty);
}

GameRecord menu_panel_record(const MenuPanel *panel)
{
    return game_record(panel->scores, game_at(panel->game), panel->catalogue,
                       menu_panel_contest(panel), panel->difficulty);
}

/* The best result, after a star for each grade of medal. */
static Phrase describe_best(const MenuPanel *panel, TableKey key, bool is_next)
{
    const LevelRecord record = level_record(panel->scores, key);
    const char *word = record.is_won ? "won " : "";
    Phrase note = {""};
    if (panel->players == 1 && record.best.text[0])
        TEXT_SET(note.text, "%s%s %s", is_next ? "next " : word, medal_stars(record.medal),
                 record.best.text);
    else if (panel->players == 1 && is_next)
        TEXT_SET(note.text, "try next");
    return note;
}

static Phrase note_on(const MenuPanel *panel, int level, bool is_next)
{
    const LevelListing *listing = &panel->catalogue->listings[level];
    if (listing->broken)
        return (Phrase){"broken"};
    Phrase note = describe_best(panel, menu_panel_table_key(panel, level), is_next);
    if (!note.text[0] && listing->kind != LEVEL_GOAL)
        TEXT_SET(note.text, "%s", level_kind_names[listing->kind]);
    return note;
}

static void draw_entry(Canvas *canvas, int row, bool is_chosen, const char *title, const char *note,
                       Colour note_colour)
{
    list_draw_row(canvas, (Rect){1, row, MENU_PANEL_WIDTH - 2, 1},
                  (ListRow){title, note, .value_colour = note_colour, .is_chosen = is_chosen});
}

/* Returns the row below them. */
static int draw_head_rows(const MenuPanel *panel, Canvas *canvas)
{
    int row = LIST_ROW;
    Phrase best = describe_best(panel, panel->tour_key, false);
    TEXT_APPEND(best.text, "%s", best.text[0] ? " pts" : "tour");
    if (menu_panel_has_row(panel, ROW_RESUME))
        draw_entry(canvas, row++, panel->row == ROW_RESUME, "Resume", panel->game_to_resume, PINK);
    draw_entry(canvas, row++, panel->row == ROW_TOUR, tour_rules(game_at(panel->game))->title,
               best.text, PINK);
    if (menu_panel_has_row(panel, ROW_TIME_TRIAL))
        draw_entry(canvas, row++, panel->row == ROW_TIME_TRIAL, "Time trial",
                   panel->is_time_trial ? "[on]" : "[off]", PINK);
    return row;
}

static void draw_levels(const MenuPanel *panel, Canvas *canvas)
{
    const GameRecord record = menu_panel_record(panel);
    const int count = panel->catalogue->count;
    const int top = draw_head_rows(panel, canvas);
    const int rows = LIST_ROW + LIST_ROWS - top;
    const int first = int_clamp(panel->level - rows / 2, 0, count - rows);
    for (int i = first; i < int_min(count, first + rows); i++)
        draw_entry(canvas, top + i - first, i == panel->level && panel->row == ROW_LEVEL,
                   panel->catalogue->listings[i].title, note_on(panel, i, i == record.next).text,
                   i == record.next ? GREEN : SAND);
    if (first + rows < count)
        canvas_format(canvas, (Point){3, top + rows}, ink(GREY), "... %d more",
                      count - first - rows);

    Phrase medals;
    TEXT_SET(medals.text, "medals %d of %d", record.medals, record.levels);
    if (panel->players == 1)
        canvas_text(canvas, (Point){MENU_PANEL_WIDTH - 1 - text_width(medals.text), top + rows},
                    ink(record.golds == record.levels ? YELLOW : SAND), medals.text);
}

void menu_panel_draw(const MenuPanel *panel, Canvas *canvas)
{
    canvas_fill(canvas, canvas->visible, ' ', (Style){SILVER, COAL});
    canvas_fill(canvas, (Rect){MENU_PANEL_WIDTH - 1, 0, 1, canvas->visible.h}, '|', ink(SLATE));
    draw_title(canvas);
    if (panel->players > 1)
        canvas_centred(canvas, (Point){MENU_PANEL_WIDTH / 2, PLAYERS_ROW}, (Style){BLACK, YELLOW},
                       " TWO PLAYERS ");
    draw_tabs(panel, canvas);
    draw_levels(panel, canvas);
    canvas_paragraph(canvas, (Rect){1, ABOUT_ROW, MENU_PANEL_WIDTH - 2, ABOUT_ROWS}, ink(ICE),
                     panel->about);
}
