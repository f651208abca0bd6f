#include "menu_panel.h"

#include "list.h"
#include "session/games.h"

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

TableKey menu_panel_table_key(const MenuPanel *panel, int level)
{
    const Game *game = game_at(panel->game);
    const LevelListing *listing = &panel->catalogue->listings[level];
    TableKey key = {.fingerprint = listing->fingerprint,
                    .difficulty = panel->difficulty,
                    .rules_version = game->rules_version};
    TEXT_SET(key.game, "%s", game->name);
    TEXT_SET(key.level, "%s", listing->source.name);
    return key;
}

/* The best result, after a star for each grade of medal. A win or a medal under earlier rules still
 * counts, and if the only result is from then, it is in brackets. */
static Phrase describe_best(const Scores *scores, TableKey key)
{
    ScoreTable all = scores_table(scores, &key);
    Phrase result = all.count > 0 ? score_result(all.top) : (Phrase){""};
    for (TableKey page = key; scores_find_earlier(scores, &key, &page);) {
        const ScoreTable earlier = scores_table(scores, &page);
        all.won = all.won || earlier.won;
        all.medal = (Medal)int_max((int)all.medal, (int)earlier.medal);
        if (!result.text[0] && earlier.count > 0)
            TEXT_SET(result.text, "(%s)", score_result(earlier.top).text);
    }
    Phrase note = {""};
    if (result.text[0])
        TEXT_SET(note.text, "%s%s %s", all.won ? "won " : "", &"***"[MEDAL_GOLD - all.medal],
                 result.text);
    return note;
}

static Phrase note_on(const MenuPanel *panel, int level)
{
    const LevelListing *listing = &panel->catalogue->listings[level];
    if (listing->broken)
        return (Phrase){"broken"};
    Phrase note = {""};
    if (panel->players == 1)
        note = describe_best(panel->scores, menu_panel_table_key(panel, level));
    if (!note.text[0] && listing->kind != LEVEL_GOAL)
        TEXT_SET(note.text, "%s", level_kind_names[listing->kind]);
    return note;
}

static void draw_entry(Canvas *canvas, int row, bool is_chosen, const char *title, const char *note)
{
    list_draw_row(canvas, (Rect){1, row, MENU_PANEL_WIDTH - 2, 1},
                  (ListRow){title, note, .value_colour = SAND, .is_chosen = is_chosen});
}

static void draw_levels(const MenuPanel *panel, Canvas *canvas)
{
    const int count = panel->catalogue->count;
    const int top = panel->game_to_resume ? LIST_ROW + 1 : LIST_ROW;
    const int rows = LIST_ROW + LIST_ROWS - top;
    const int first = int_clamp(panel->level - rows / 2, 0, count - rows);
    if (panel->game_to_resume)
        draw_entry(canvas, LIST_ROW, panel->is_on_resume, "Resume", panel->game_to_resume);
    for (int i = first; i < int_min(count, first + rows); i++)
        draw_entry(canvas, top + i - first, i == panel->level && !panel->is_on_resume,
                   panel->catalogue->listings[i].title, note_on(panel, i).text);
    if (first + rows < count)
        canvas_format(canvas, (Point){3, top + rows}, ink(GREY), "... %d more",
                      count - first - rows);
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
