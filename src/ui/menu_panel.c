#include "menu_panel.h"

#include "hall/board_ranking.h"
#include "list.h"
#include "medals.h"
#include "session/games.h"
#include "session/roster.h"
#include "session/tour.h"
#include "sidebar.h"
#include "store/recent.h"

#include <string.h>

enum { LEAST_WIDTH = 36, WIDTH_LIMIT = 48, HOLDER_WIDTH = 10, TABS_ROW = 1, SCORE_ROWS = 10 };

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

PlayKind menu_panel_play_kind(const MenuPanel *panel)
{
    return panel->is_time_trial && game_at(panel->game)->race ? PLAY_TIME_TRIAL : PLAY_LEVEL;
}

TableKey menu_panel_table_key(const MenuPanel *panel, int level)
{
    const LevelListing *listing = &panel->catalogue->listings[level];
    return table_key_for(menu_panel_play_kind(panel), game_at(panel->game), listing->source.name,
                         listing->fingerprint, panel->difficulty);
}

GameRecord menu_panel_record(const MenuPanel *panel)
{
    const Game *game = game_at(panel->game);
    return level_record_of_game(panel->scores, game, panel->catalogue, menu_panel_play_kind(panel),
                                panel->difficulty, recent_level(game->name).text);
}

/* The player's own medal, and then who holds the host's record. */
static Phrase describe_holder(const MenuPanel *panel, const BoardEntry *holder, LevelRecord own)
{
    const Score score = board_score(panel->board, holder);
    char name[SEAT_NAME_SIZE];
    seat_name_cut(name, board_short_author(holder), HOLDER_WIDTH);
    Phrase note;
    TEXT_SET(note.text, "%s %s %s", medal_stars(own.medal),
             board_is_own(holder, panel->own_name) ? "you" : name, score_result(&score).text);
    return note;
}

/* The best result, after a star for each grade of medal. */
static Phrase describe_best(const MenuPanel *panel, TableKey key)
{
    if (panel->players > 1)
        return (Phrase){""};
    const LevelRecord record = level_record(panel->scores, key);

    const BoardTable table = board_table(panel->board, &key);
    Phrase note = {""};
    if (table.count > 0)
        note = describe_holder(panel, table.entries[0], record);
    else if (record.best.text[0])
        TEXT_SET(note.text, "%s %s",
                 record.medal == MEDAL_NONE && record.is_won ? "won" : medal_stars(record.medal),
                 record.best.text);
    return note;
}

static Phrase note_on(const MenuPanel *panel, int level)
{
    const LevelListing *listing = &panel->catalogue->listings[level];
    if (listing->broken)
        return (Phrase){"broken"};
    Phrase note = describe_best(panel, menu_panel_table_key(panel, level));
    if (!note.text[0] && listing->source.is_in_hall)
        TEXT_SET(note.text, "by %.12s", strchr(listing->source.name, '@') + 1);
    else if (!note.text[0] && listing->kind != LEVEL_GOAL)
        TEXT_SET(note.text, "%s", level_kind_names[listing->kind]);
    else if (!note.text[0] && listing->tag && !listing->source.text)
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
    Phrase note = describe_best(panel, tour->key);
    TEXT_APPEND(note.text, "%s", note.text[0] ? " pts" : unplayed);
    return tour->kept.is_found ? (Phrase){"under way"} : note;
}

/* Draws the rows above the levels, and returns the next row. */
static int draw_head_rows(const MenuPanel *panel, Canvas *canvas, int row)
{

    if (menu_panel_has_row(panel, MENU_ROW_JOURNEY))
        draw_entry(canvas, row++, panel->row == MENU_ROW_JOURNEY, "Journey",
                   note_on_tour(panel, &panel->journey, "new stages and powers").text, PINK);
    draw_entry(canvas, row++, panel->row == MENU_ROW_TOUR, "Tour",
               note_on_tour(panel, &panel->tour, "all levels in a row").text, PINK);
    Phrase grade;
    TEXT_SET(grade.text, "grade %d of %d  [%s]", panel->word.grade, GRADE_LIMIT,
             panel->new_level_key.text);
    if (menu_panel_has_row(panel, MENU_ROW_NEW))
        draw_entry(canvas, row++, panel->row == MENU_ROW_NEW, "Random level", grade.text, PINK);

    if (menu_panel_has_row(panel, MENU_ROW_TIME_TRIAL))
        draw_entry(canvas, row++, panel->row == MENU_ROW_TIME_TRIAL, "Time trial",
                   panel->is_time_trial ? "[on]" : "[off]", PINK);
    return row;
}

static const char *heading_of(const LevelListing *listing)
{
    if (!listing->source.text)
        return listing->source.is_in_hall ? "By others here" : "Your own";
    return listing->tag ? listing->tag : "Levels";
}

static bool begins_group(const Catalogue *catalogue, int level)
{
    return level == 0 || strcmp(heading_of(&catalogue->listings[level]),
                                heading_of(&catalogue->listings[level - 1])) != 0;
}

/* Each level has a line of the list, and so has each heading. */
static int line_of(const Catalogue *catalogue, int level)
{
    int line = level;
    for (int i = 0; i <= level; i++)
        line += begins_group(catalogue, i);
    return line;
}

/* Returns the row after the list. Its last row says what is still to come, if anything is. */
static int draw_levels(const MenuPanel *panel, Canvas *canvas, int top)
{
    const Catalogue *catalogue = panel->catalogue;
    const int lines = line_of(catalogue, catalogue->count - 1) + 1;
    const int room = canvas->visible.h - top;
    const int rows = lines <= room ? lines : room - 1;
    const int first = int_clamp(line_of(catalogue, panel->level) - rows / 2, 0, lines - rows);
    Canvas list = canvas_window(canvas, (Rect){0, top, canvas->visible.w, rows}, (Point){0, first});
    Phrase below = {""};
    int hidden = 0;
    for (int i = 0, line = 0; i < catalogue->count; i++, line++) {
        const char *heading = heading_of(&catalogue->listings[i]);
        if (begins_group(catalogue, i) && line >= first + rows)
            TEXT_APPEND(below.text, "%s%s", below.text[0] ? ", " : ": ", heading);
        if (begins_group(catalogue, i))
            canvas_text(&list, (Point){1, line++}, ink(CYAN), heading);
        if (line >= first + rows)
            hidden++;
        else if (line >= first)
            draw_entry(&list, line, i == panel->level && panel->row == MENU_ROW_LEVEL,
                       catalogue->listings[i].title, note_on(panel, i).text, SAND);
    }
    if (hidden > 0)
        canvas_format(canvas, (Point){1, top + rows}, ink(GREY), "... %d more%s", hidden,
                      below.text);
    return top + rows + 1;
}

void menu_panel_draw(const MenuPanel *panel, Canvas *canvas)
{
    const Rect all = canvas->visible;
    canvas_fill(canvas, all, ' ', (Style){SILVER, COAL});
    draw_tabs(panel, canvas, TABS_ROW);
    if (panel->players > 1)
        canvas_text(canvas, (Point){1, TABS_ROW + 1}, (Style){BLACK, YELLOW}, " TWO PLAYERS ");
    const int row = draw_levels(panel, canvas, draw_head_rows(panel, canvas, TABS_ROW + 2) + 1);

    const MenuTour *tour = menu_panel_tour(panel);
    const TableKey key = tour ? tour->key : menu_panel_table_key(panel, panel->level);
    if (panel->players == 1 && (tour || panel->row == MENU_ROW_LEVEL) && row + SCORE_ROWS <= all.h)
        sidebar_draw_scores(panel->row == MENU_ROW_LEVEL ? panel->preview : NULL,
                            scores_table(panel->scores, &key), row, canvas);
    canvas_fill(canvas, (Rect){all.w - 1, 0, 1, all.h}, '|', ink(SLATE));
}
