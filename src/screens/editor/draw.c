/* The editor's bars round the map, and its cards. */
#include "state.h"

#include "store/scores.h"
#include "ui/card.h"
#include "ui/layout.h"

#include <ctype.h>

enum { PANEL_WIDTH = 40, KEY_COLUMN = 10, MESSAGE_ROW_LIMIT = 3 };

typedef struct KeyRow {
    const char *key, *meaning; /* without a key it is a heading */
} KeyRow;

static const KeyRow key_rows[] = {
    {NULL, "Drawing"},
    {"1-9 tab", "choose what to paint"},
    {"space", "paint it, or place one"},
    {"d", "pen down: arrows paint"},
    {"l", "line, corner by corner"},
    {"b", "the outline of a box"},
    {"f", "fill"},
    {"e", "erase"},
    {"g", "pick a thing up to move it"},
    {"| _", "mirror the cursor's half"},
    {"x", "clear the whole map"},
    {"- +", "brush size"},
    {"r", "turn it, or renumber it"},
    {"i", "paint with what is here"},
    {"u y", "undo, redo"},
    {"z", "resize the map"},
    {"home end", "stride; pgup, pgdn too"},
    {"mouse", "left paints, right erases"},
    {NULL, "Trying it"},
    {"enter", "play it; q comes back"},
    {"o", "options: title and rules"},
    {"n", "go to what is amiss"},
    {"t", "your line, or the bot's"},
    {"m", "set gold by your best win"},
    {"v", "see the map's own marks"},
    {"w", "see all of a large map"},
    {NULL, ""},
    {NULL, "Keeping it"},
    {"^S s", "save"},
    {"c", "a code to paste in a chat"},
    {"h", "put it in this host's hall"},
    {"q", "leave"},
};

enum { FIRST_COLUMN_ROWS = 18 };

static void draw_key_rows(const Editor *self, Canvas *canvas, Point at, int first, int end)
{
    for (int i = first; i < end; i++, at.y++) {
        const KeyRow *row = &key_rows[i];
        if (row->key)
            canvas_text(canvas, at, ink(YELLOW), row->key);
        canvas_text(canvas, (Point){at.x + (row->key ? KEY_COLUMN : 0), at.y},
                    ink(row->key ? SILVER : CYAN), row->meaning);
    }
    if (end == LENGTH(key_rows) && editor_game(self)->editing->part_name) {
        canvas_text(canvas, (Point){at.x, at.y + 1}, ink(YELLOW), "a");
        canvas_format(canvas, (Point){at.x + KEY_COLUMN, at.y + 1}, ink(SILVER), "add another %s",
                      editor_game(self)->editing->part_name);
    }
}

static void draw_keys(const Editor *self, Canvas *window)
{
    Canvas canvas = layout_centre(window, (Point){SCREEN_WIDTH - 2, FIRST_COLUMN_ROWS + 2});
    canvas_fill(&canvas, canvas.visible, ' ', (Style){SILVER, COAL});
    canvas_frame(&canvas, canvas.visible, ink(CYAN));
    draw_key_rows(self, &canvas, (Point){2, 1}, 0, FIRST_COLUMN_ROWS);
    draw_key_rows(self, &canvas, (Point){PANEL_WIDTH, 1}, FIRST_COLUMN_ROWS, LENGTH(key_rows));
}

static Phrase describe_result(const char *who, SeatResult result)
{
    const Score score = score_of_result(&(TableKey){0}, result);
    Phrase words;
    TEXT_SET(words.text, "%s %s", who,
             result.outcome == OUTCOME_WON ? score_result(&score).text : "lost");
    return words;
}

static void draw_verdict(const Editor *self, Canvas *canvas)
{
    const Findings *findings = &self->checker.findings;
    const bool has_failed = findings->stage == CHECK_FAILED;
    Phrase words = {""};
    if (has_failed || findings->stage < CHECK_TRIED)
        TEXT_SET(words.text, "%s", has_failed ? "  does not play yet" : "  checking");
    if (findings->grade.grade > 0)
        TEXT_APPEND(words.text, "  grade %d of %d", findings->grade.grade, GRADE_LIMIT);
    if (findings->stage >= CHECK_TRIED && findings->bot.outcome != OUTCOME_PLAYING)
        TEXT_APPEND(words.text, "  %s", describe_result("bot", findings->bot).text);
    if (editor_is_won(self))
        TEXT_APPEND(words.text, "  %s", describe_result("you", self->best).text);
    canvas_format(canvas, (Point){canvas->width - text_width(words.text) - 1, 0},
                  (Style){findings->doubts.count > 0      ? ORANGE
                          : findings->stage < CHECK_TRIED ? GREY
                                                          : GREEN,
                          ASPHALT},
                  "%s ", words.text);
}

static void draw_top_bar(const Editor *self, Canvas *canvas)
{
    const Work *work = &self->work;
    const Sheet *sheet = editor_sheet(self);
    const Legend legend = self->palette.legend;
    const char glyph = sheet_at(sheet, self->cursor);
    const int entry = glyph ? legend_find(legend, glyph) : 0;
    Phrase name;
    Phrase title;
    level_text_get_key(&work->text, "title", title.text, sizeof title.text);
    TEXT_SET(name.text, "%.20s", work->path.text[0] ? path_name(work->path.text) : title.text);
    text_clean(name.text);
    layout_draw_bar(canvas, 0);
    Point at = canvas_text(canvas, (Point){1, 0}, ink(YELLOW), "EDIT");
    at = canvas_format(canvas, at, ink(WHITE), " %s%s", name.text[0] ? name.text : "a new level",
                       work_is_unsaved(work) ? " *" : "");
    if (sheet->height > 0)
        canvas_format(canvas, at, ink(GREY), "  %d,%d %s", self->cursor.x + 1, self->cursor.y + 1,
                      entry >= 0 ? legend.entries[entry].meaning : "unknown");
    draw_verdict(self, canvas);
}

typedef struct Advice {
    char text[sizeof(Error) + 80];
    Colour colour;
} Advice;

static Advice describe_tool(const Editor *self)
{
    static const char *const texts[] = {
        [TOOL_PEN] = "The pen is down, so the arrows paint.",
        [TOOL_LINE] = "Move to the next corner, and press space. Esc ends the line.",
        [TOOL_BOX] = "Move to the opposite corner, and press space.",
        [TOOL_CARRY] = "Move it, and press space to put it down."};
    Advice message = {.colour = CYAN};
    if (self->tool == TOOL_SIZE)
        TEXT_SET(message.text,
                 "%dx%d. Right and down repeat this column or row; left and up take it out.",
                 editor_sheet(self)->width, editor_sheet(self)->height);
    else
        TEXT_SET(message.text, "%s", texts[self->tool]);
    return message;
}

static Advice choose_message(const Editor *self)
{
    const Findings *findings = &self->checker.findings;
    Advice message = {.colour = GREEN};
    if (self->remark[0]) {
        TEXT_SET(message.text, "%s", self->remark);
        message.colour = WHITE;
    } else if (self->tool != TOOL_CURSOR) {
        message = describe_tool(self);
    } else if (findings->doubts.count > 0) {
        TEXT_SET(message.text, "%s.", findings->doubts.items[self->doubt].text);
        message.text[0] = (char)toupper((unsigned char)message.text[0]);
        if (findings->doubts.count > 1)
            TEXT_APPEND(message.text, " (%d of %d: n)", self->doubt + 1, findings->doubts.count);
        message.colour = ORANGE;
    } else if (editor_sheet(self)->height == 0) {
        TEXT_SET(message.text, "This level has no map. Space gives it one, and o has its options.");
    } else if (editor_is_won(self)) {
        TEXT_SET(message.text, "You have won it. m sets gold by that, c gives a code%s.",
                 app_rights(self->screen.app).publishes ? ", h puts it in the hall" : "");
    } else if (findings->stage >= CHECK_TRIED) {
        const Medal medal = findings->bot.medal;
        const bool is_large =
            self->layout.step == 1 && (editor_sheet(self)->width > self->layout.area.w + 8 ||
                                       editor_sheet(self)->height > self->layout.area.h + 4);
        TEXT_SET(message.text, "It plays.%s%s%s Enter tries it%s.", medal ? " The bot earns " : "",
                 medal ? medal_names[medal] : "", medal ? "." : "",
                 !editor_game(self)->editing->piece_at ? ""
                 : is_large                            ? ", and w shows the whole map"
                                                       : ", and t shows the bot's line");
    }
    return message;
}

/* A long one covers the end of the map that the cursor is not at. */
static void draw_message(const Editor *self, Canvas *canvas, Rect row, Rect map)
{
    const Advice message = choose_message(self);
    const Style style = {message.colour, BLACK};
    const Rect tall = {1, 0, row.w - 2, MESSAGE_ROW_LIMIT};
    const int rows = canvas_paragraph(&(Canvas){0}, tall, style, message.text);
    Rect area = row;
    if (rows > 1) {
        const int cursor_row =
            self->layout.area.y + self->cursor.y / self->layout.step - self->layout.corner.y;
        area = (Rect){0, row.y + 1 - rows, row.w, rows};
        area.y = cursor_row >= area.y - 1 ? map.y : area.y;
    }
    canvas_fill(canvas, area, ' ', style);
    canvas_paragraph(canvas, rect_grow(area, (Point){-1, 0}), style, message.text);
}

static Hints make_hints(const Editor *self)
{
    static const KeyRow usual[] = {{"space", "paint"}, {"l", "line"},    {"e", "erase"},
                                   {"u", "undo"},      {"o", "options"}, {"enter", "play"},
                                   {"^S", "save"},     {"?", "more"}};
    Hints hints = {0};
    if (self->overlay == OVERLAY_FORM)
        return form_hints(&self->form);
    if (self->overlay == OVERLAY_KEYS) {
        hints_add(&hints, "any key", "close");
    } else if (self->tool != TOOL_CURSOR) {
        hints_add(&hints, "arrows", self->tool == TOOL_SIZE ? "resize" : "move");
        hints_add(&hints, "home end pgup pgdn", "stride");
        if (self->tool != TOOL_SIZE && self->tool != TOOL_CARRY)
            hints_add(&hints, "- +", "brush");
        if (self->tool == TOOL_LINE || self->tool == TOOL_BOX)
            hints_add(&hints, "space", "draw");
        hints_add(&hints, "esc", "done");
    } else {
        for (int i = 0; i < LENGTH(usual); i++)
            hints_add(&hints, usual[i].key, usual[i].meaning);
    }
    return hints;
}

static void draw_question(const Editor *self, Canvas *canvas)
{
    const bool is_leaving = self->overlay == OVERLAY_LEAVING;
    const View view = app_view(self->screen.app);
    Card card;
    card_begin(&card, is_leaving ? "Save it first?" : "Replace it?", YELLOW, 50);
    card_add(&card, LINE_CENTRED, SILVER, "%s",
             is_leaving ? "It has changes that are not saved."
                        : "You have a level of this title in the hall. The new one starts with an "
                          "empty board.");
    hints_add(&card.footer, "y", is_leaving ? "save" : "replace");
    hints_add(&card.footer, "n", is_leaving ? "throw them away" : "leave it");
    if (is_leaving)
        hints_add(&card.footer, "esc", "stay");
    card_draw(&card, &view, canvas);
}

/* The keys stand beside the map where that takes nothing from it. */
void editor_draw(Editor *self, Canvas *canvas)
{
    const int needed = int_max(editor_sheet(self)->width, SCREEN_WIDTH);
    const bool has_panel =
        canvas->width - PANEL_WIDTH >= needed && canvas->height - 4 >= LENGTH(key_rows) + 3;
    const Rect map = {0, 1, canvas->width - (has_panel ? PANEL_WIDTH : 0), canvas->height - 4};
    const Hints hints = make_hints(self);
    self->palette_row = (Rect){0, canvas->height - 2, canvas->width, 1};
    map_draw(self, canvas, map);
    if (has_panel) {
        canvas_fill(canvas, (Rect){map.w, map.y, PANEL_WIDTH, map.h}, ' ', (Style){SILVER, COAL});
        draw_key_rows(self, canvas, (Point){map.w + 2, map.y + 1}, 0, LENGTH(key_rows));
    }
    draw_top_bar(self, canvas);
    draw_message(self, canvas, (Rect){0, canvas->height - 3, canvas->width, 1}, map);
    palette_draw(&self->palette, canvas, self->palette_row);
    layout_draw_hint_bar(canvas, &hints);
    if (self->overlay == OVERLAY_FORM)
        form_draw(&self->form, &self->work.text, canvas, (Rect){0, map.y, canvas->width, map.h});
    else if (self->overlay == OVERLAY_KEYS)
        draw_keys(self, canvas);
    else if (self->overlay != OVERLAY_NONE)
        draw_question(self, canvas);
}
