#include "menu_panel.h"

#include "hall/board_ranking.h"
#include "list.h"
#include "medals.h"
#include "session/games.h"
#include "session/roster.h"
#include "session/tour.h"
#include "sidebar.h"
#include "title.h"

#include <string.h>

enum {
    LEAST_WIDTH = TITLE_WIDTH + 3,
    WIDTH_LIMIT = 2 * TITLE_WIDTH + 5,
    ABOUT_ROWS = 4,
    HOLDER_WIDTH = SEAT_NAME_WIDTH,
    TALL_PANEL = 40
};

int menu_panel_width(Point window)
{
    const int scale =
        int_clamp(int_min((window.x - LEAST_WIDTH) / FIELD_WIDTH, (window.y - 2) / FIELD_HEIGHT), 1,
                  SCALE_LIMIT);
    return int_clamp(window.x - scale * FIELD_WIDTH, LEAST_WIDTH, WIDTH_LIMIT);
}

static bool do_tabs_fit(int first, int last, const Canvas *canvas)
{
    int width = 0;
    for (int i = first; i <= last; i++)
        width += text_width(game_at(i)->title) + 2;
    return width <= canvas->visible.w - 3;
}

/* Where there are more games than fit, the chosen one is among those shown, and < or > says so. */
static void draw_tabs(const MenuPanel *panel, Canvas *canvas, int row)
{
    int first = panel->game;
    int last = panel->game;
    while (first > 0 && do_tabs_fit(first - 1, last, canvas))
        first--;
    while (last + 1 < game_count && do_tabs_fit(first, last + 1, canvas))
        last++;
    Point at = canvas_text(canvas, (Point){0, row}, ink(CYAN), first > 0 ? "<" : " ");
    for (int i = first; i <= last; i++)
        at = canvas_format(canvas, at, i == panel->game ? (Style){BLACK, CYAN} : ink(SILVER),
                           " %s ", game_at(i)->title);
    if (last + 1 < game_count)
        canvas_text(canvas, at, ink(CYAN), ">");
}

bool menu_panel_has_row(const MenuPanel *panel, MenuRow row)
{
    if (row == MENU_ROW_RESUME)
        return panel->game_to_resume != NULL;
    if (row == MENU_ROW_NEW || row == MENU_ROW_JOURNEY)
        return game_at(panel->game)->generator != NULL;
    return row != MENU_ROW_TIME_TRIAL || game_at(panel->game)->race;
}

const MenuTour *menu_panel_tour(const MenuPanel *panel)
{
    if (panel->row == MENU_ROW_JOURNEY)
        return &panel->journey;
    return panel->row == MENU_ROW_TOUR ? &panel->tour : NULL;
}

Contest menu_panel_contest(const MenuPanel *panel)
{
    return panel->is_time_trial && game_at(panel->game)->race ? CONTEST_TIME_TRIAL : CONTEST_LEVEL;
}

TableKey menu_panel_table_key(const MenuPanel *panel, int level)
{
    const LevelListing *listing = &panel->catalogue->listings[level];
    return contest_table_key(menu_panel_contest(panel), game_at(panel->game), listing->source.name,
                             listing->fingerprint, panel->difficulty);
}

GameRecord menu_panel_record(const MenuPanel *panel)
{
    return level_record_of_game(panel->scores, game_at(panel->game), panel->catalogue,
                                menu_panel_contest(panel), panel->difficulty);
}

/* The player's own medal, and then who holds the host's record. */
static Phrase describe_holder(const MenuPanel *panel, const BoardEntry *holder, LevelRecord own)
{
    const Score score = board_score(panel->board, holder);
    char name[SEAT_NAME_SIZE];
    seat_name_cut(name,
                  holder->check.guest[0] && holder->folder->is_kiosk ? holder->check.guest
                                                                     : holder->folder->account,
                  HOLDER_WIDTH);
    Phrase note;
    TEXT_SET(note.text, "%s %s %s", medal_stars(own.medal),
             board_is_own(holder, panel->own_name) ? "you" : name, score_result(&score).text);
    return note;
}

/* The best result, after a star for each grade of medal. */
static Phrase describe_best(const MenuPanel *panel, TableKey key, bool is_next)
{
    if (panel->players > 1)
        return (Phrase){""};
    const LevelRecord record = level_record(panel->scores, key);
    const char *word = record.is_won ? "won " : "";
    const BoardTable table = board_table(panel->board, &key);
    Phrase note = {""};
    if (table.count > 0)
        note = describe_holder(panel, table.entries[0], record);
    else if (record.best.text[0])
        TEXT_SET(note.text, "%s%s %s", is_next ? "next " : word, medal_stars(record.medal),
                 record.best.text);
    else if (is_next)
        TEXT_SET(note.text, "try next");
    return note;
}

static Phrase note_on(const MenuPanel *panel, int level, bool is_next)
{
    const LevelListing *listing = &panel->catalogue->listings[level];
    if (listing->broken)
        return (Phrase){"broken"};
    Phrase note = describe_best(panel, menu_panel_table_key(panel, level), is_next);
    if (!note.text[0] && listing->source.is_in_hall)
        TEXT_SET(note.text, "by %.12s", strchr(listing->source.name, '@') + 1);
    else if (!note.text[0] && listing->kind != LEVEL_GOAL)
        TEXT_SET(note.text, "%s", level_kind_names[listing->kind]);
    else if (!note.text[0] && listing->tag)
        TEXT_SET(note.text, "%s", listing->tag);
    return note;
}

static void draw_entry(Canvas *canvas, int row, bool is_chosen, const char *title, const char *note,
                       Colour note_colour)
{
    list_draw_row(canvas, (Rect){1, row, canvas->visible.w - 2, 1},
                  (ListRow){title, note, .value_colour = note_colour, .is_chosen = is_chosen});
}

static Phrase note_on_tour(const MenuPanel *panel, const MenuTour *tour, const char *unplayed)
{
    Phrase note = describe_best(panel, tour->key, false);
    TEXT_APPEND(note.text, "%s", note.text[0] ? " pts" : unplayed);
    return tour->kept.is_found ? (Phrase){"under way"} : note;
}

/* Draws the rows above the levels, and returns the next row. */
static int draw_head_rows(const MenuPanel *panel, Canvas *canvas, int row)
{

    if (menu_panel_has_row(panel, MENU_ROW_RESUME))
        draw_entry(canvas, row++, panel->row == MENU_ROW_RESUME, "Resume", panel->game_to_resume,
                   PINK);
    draw_entry(canvas, row++, panel->row == MENU_ROW_HALL, "The hall", "daily, replays", PINK);
    Phrase rooms = {"rooms"};
    if (panel->room_count > 0)
        TEXT_SET(rooms.text, "%d room%s", panel->room_count, panel->room_count == 1 ? "" : "s");
    draw_entry(canvas, row++, panel->row == MENU_ROW_ROOMS, "Play together", rooms.text,
               panel->room_count > 0 ? GREEN : PINK);
    if (menu_panel_has_row(panel, MENU_ROW_JOURNEY))
        draw_entry(canvas, row++, panel->row == MENU_ROW_JOURNEY, "Journey",
                   note_on_tour(panel, &panel->journey, "new each time").text, PINK);
    draw_entry(canvas, row++, panel->row == MENU_ROW_TOUR, "Tour",
               note_on_tour(panel, &panel->tour, "all the levels").text, PINK);
    Phrase grade;
    TEXT_SET(grade.text, "[%s] grade %d", panel->new_level_key.text, panel->word.grade);
    if (menu_panel_has_row(panel, MENU_ROW_NEW))
        draw_entry(canvas, row++, panel->row == MENU_ROW_NEW, "New level", grade.text, PINK);

    if (menu_panel_has_row(panel, MENU_ROW_TIME_TRIAL))
        draw_entry(canvas, row++, panel->row == MENU_ROW_TIME_TRIAL, "Time trial",
                   panel->is_time_trial ? "[on]" : "[off]", PINK);
    return row;
}

/* Draws the list from `first_row`, and under it the count of medals, at `last_row` at the latest.
 * Returns the row of that count. */
static int draw_levels(const MenuPanel *panel, Canvas *canvas, int first_row, int last_row)
{
    const GameRecord record = menu_panel_record(panel);
    const int count = panel->catalogue->count;
    const int top = draw_head_rows(panel, canvas, first_row);
    const int rows = int_min(count, last_row - top);
    const int first = int_clamp(panel->level - rows / 2, 0, count - rows);
    for (int i = first; i < int_min(count, first + rows); i++)
        draw_entry(canvas, top + i - first, i == panel->level && panel->row == MENU_ROW_LEVEL,
                   panel->catalogue->listings[i].title, note_on(panel, i, i == record.next).text,
                   i == record.next ? GREEN : SAND);
    if (first + rows < count)
        canvas_format(canvas, (Point){3, top + rows}, ink(GREY), "... %d more",
                      count - first - rows);

    Phrase medals;
    TEXT_SET(medals.text, "medals %d of %d", record.medals, record.levels);
    if (panel->players == 1)
        canvas_text(canvas, (Point){canvas->visible.w - 1 - text_width(medals.text), top + rows},
                    ink(record.golds == record.levels ? YELLOW : SAND), medals.text);
    return top + rows;
}

/* Draws the title and the style hint, and returns the next row. */
static int draw_title_rows(const MenuPanel *panel, const View *view, Canvas *canvas)
{
    const Rect all = canvas->visible;
    const int scale = all.w >= WIDTH_LIMIT && all.h >= TALL_PANEL ? 2 : 1;
    const Rect title = {(all.w - 1 - TITLE_WIDTH * scale) / 2, 1, TITLE_WIDTH * scale,
                        TITLE_HEIGHT * scale};
    const int row = title.y + title.h + (all.h >= TALL_PANEL ? 1 : 0);
    title_draw(canvas, view, title);
    if (panel->players > 1)
        canvas_text(canvas, (Point){1, row}, (Style){BLACK, YELLOW}, " TWO PLAYERS ");
    hints_draw(&panel->style_hint, canvas,
               (Point){all.w - 2 - hints_width(&panel->style_hint), row});
    return row + 1;
}

void menu_panel_draw(const MenuPanel *panel, const View *view, Canvas *canvas)
{
    const Rect all = canvas->visible;
    const int gap = all.h >= TALL_PANEL ? 1 : 0;
    canvas_fill(canvas, all, ' ', (Style){SILVER, COAL});
    const int tabs_row = draw_title_rows(panel, view, canvas) + gap;
    draw_tabs(panel, canvas, tabs_row);
    const int about_row =
        draw_levels(panel, canvas, tabs_row + 1 + gap, all.h - ABOUT_ROWS - 1 - gap) + 1 + gap;
    canvas_paragraph(canvas, (Rect){1, about_row, all.w - 3, ABOUT_ROWS}, ink(ICE), panel->about);

    const MenuTour *tour = menu_panel_tour(panel);
    const TableKey key = tour ? tour->key : menu_panel_table_key(panel, panel->level);
    if (panel->players == 1 && (tour || panel->row == MENU_ROW_LEVEL))
        sidebar_draw_scores(panel->row == MENU_ROW_LEVEL ? panel->preview : NULL,
                            scores_table(panel->scores, &key), about_row + ABOUT_ROWS + 1, canvas);
    canvas_fill(canvas, (Rect){all.w - 1, 0, 1, all.h}, '|', ink(SLATE));
}
