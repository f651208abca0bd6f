/* The keys and the mouse that move the cursor and paint. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

enum { STRIDE_COLUMNS = 8, STRIDE_ROWS = 4, WHEEL_ROWS = 2 };

typedef enum Stroke { STROKE_DAB, STROKE_ERASE, STROKE_FILL, STROKE_SHAPE, STROKE_CLEAR } Stroke;

static bool has_parts(const Editor *self)
{
    return editor_game(self)->editing->part_name != NULL;
}

/* The cursor stays on the map, and off the blank rows between its parts. */
void tools_put_cursor(Editor *self, Point cell)
{
    const Sheet *sheet = editor_sheet(self);
    const int step = cell.y < self->cursor.y ? -1 : 1;
    cell = (Point){int_clamp(cell.x, 0, int_max(0, sheet->width - 1)),
                   int_clamp(cell.y, 0, int_max(0, sheet->height - 1))};
    while (has_parts(self) && sheet_holds(sheet, (Point){0, cell.y + step}) &&
           sheet_row_length(sheet, cell.y) == 0)
        cell.y += step;
    self->cursor = cell;
}

void tools_paint_shape(const Editor *self, Sheet *sheet)
{
    const Paint paint = palette_paint(&self->palette);
    if (self->tool == TOOL_LINE)
        sheet_paint_line(sheet, &paint, self->anchor, self->cursor);
    else if (self->tool == TOOL_BOX)
        sheet_paint_box(sheet, &paint, self->anchor, self->cursor);
    else if (self->tool == TOOL_CARRY) {
        sheet_erase(sheet, &paint, self->anchor);
        sheet_paint(sheet, &paint, self->cursor);
    }
}

/* Takes the sheet over. The blank rows between a map's parts stay blank. */
static void adopt_painted(Editor *self, Sheet *sheet)
{
    for (int y = 0; y < sheet->height && has_parts(self); y++)
        if (sheet_row_length(editor_sheet(self), y) == 0)
            memset(sheet->cells + (size_t)y * (size_t)sheet->width, 0, (size_t)sheet->width);
    level_text_set_sheet(&self->work.text, sheet);
    sheet_free(sheet);
}

/* A level without a map gets one of open ground. */
static void give_map(Editor *self)
{
    const Legend legend = self->palette.legend;
    Sheet sheet = sheet_new(FIELD_WIDTH, FIELD_HEIGHT);
    memset(sheet.cells, legend.entries[legend_ground(legend)].glyphs[0],
           (size_t)FIELD_WIDTH * FIELD_HEIGHT);
    level_text_set_sheet(&self->work.text, &sheet);
    sheet_free(&sheet);
    tools_put_cursor(self, (Point){FIELD_WIDTH / 2, FIELD_HEIGHT / 2});
}

/* Goes from a cell to the cursor, with a brush. A single mark is placed at the cursor alone. */
static void stroke(Editor *self, Stroke kind, Point from)
{
    if (editor_sheet(self)->height == 0) {
        give_map(self);
        return;
    }
    Sheet sheet = sheet_copy(editor_sheet(self));
    Paint paint = palette_paint(&self->palette);
    const bool has_moved = !point_equal(from, self->cursor);
    if (kind == STROKE_ERASE && has_moved)
        paint.glyph = paint.legend.entries[legend_ground(paint.legend)].glyphs[0];
    if (kind == STROKE_CLEAR)
        sheet_clear(&sheet, paint.legend);
    else if (kind == STROKE_FILL)
        sheet_fill(&sheet, &paint, self->cursor);
    else if (kind == STROKE_SHAPE)
        tools_paint_shape(self, &sheet);
    else if (has_moved && paint.size.x > 0)
        sheet_paint_line(&sheet, &paint, from, self->cursor);
    else
        (kind == STROKE_ERASE ? sheet_erase : sheet_paint)(&sheet, &paint, self->cursor);
    adopt_painted(self, &sheet);
    palette_choose(&self->palette, self->palette.chosen, editor_sheet(self));
}

static bool has_brush(const Editor *self)
{
    return palette_paint(&self->palette).size.x > 0;
}

static bool check_brush(Editor *self)
{
    if (!has_brush(self))
        REMARK(self, "Each %s is placed by itself, with space.",
               palette_entry(&self->palette)->meaning);
    return has_brush(self);
}

static void choose(Editor *self, int pot)
{
    palette_choose(&self->palette, pot, editor_sheet(self));
    const LegendEntry *entry = palette_entry(&self->palette);
    if (self->tool == TOOL_PEN || self->tool == TOOL_CARRY || !has_brush(self))
        self->tool = TOOL_CURSOR;
    if (entry->note)
        REMARK(self, "%s", entry->note);
    else if (entry->spans_ground)
        REMARK(self, "Space lays the %s right across, where the cursor is.", entry->meaning);
    else if (entry->most == 1)
        REMARK(self, "Space moves the %s to the cursor.", entry->meaning);
    else if (entry->has_variants)
        REMARK(self, "Space %s, and r chooses among %s",
               has_brush(self) ? "paints it" : "places it", entry->glyphs);
    else if (has_brush(self))
        REMARK(self, "Space paints %s, l draws a line of it, and - and + change the brush.",
               entry->meaning);
    else
        REMARK(self, "Space places one %s, g picks one up, and e takes one away.", entry->meaning);
}

static void resize(Editor *self, Point way)
{
    Sheet sheet = sheet_copy(editor_sheet(self));
    const Legend legend = self->palette.legend;
    bool is_done = !self->work.text.has_size_line;
    for (int i = 0; i < abs(way.x) && is_done; i++)
        is_done = sheet_stretch_across(&sheet, legend, int_min(self->cursor.x, sheet.width - 1),
                                       way.x < 0 ? -1 : 1);
    for (int i = 0; i < abs(way.y) && is_done; i++)
        is_done = sheet_stretch_down(&sheet, legend, int_min(self->cursor.y, sheet.height - 1),
                                     way.y < 0 ? -1 : 1);
    if (self->work.text.has_size_line)
        REMARK(self, "The line of numbers above this map fixes its size.");
    else if (!is_done)
        REMARK(self, "A map has from 1 to %d columns, and from 1 to %d rows.", DRAWING_WIDTH_LIMIT,
               DRAWING_HEIGHT_LIMIT);
    level_text_set_sheet(&self->work.text, &sheet);
    sheet_free(&sheet);
}

/* The parts of a map take turns, so they have no top half and bottom half. */
static void mirror(Editor *self, Point axis)
{
    if (editor_sheet(self)->height == 0 || (axis.y && has_parts(self))) {
        REMARK(self, "This map cannot be mirrored that way.");
        return;
    }
    Sheet sheet = sheet_copy(editor_sheet(self));
    sheet_mirror(&sheet, self->palette.legend, axis, self->cursor);
    adopt_painted(self, &sheet);
    self->tool = TOOL_CURSOR;
    REMARK(self, "The other half now mirrors the cursor's; u has it back.");
}

static void add_part(Editor *self)
{
    Sheet sheet = sheet_copy(editor_sheet(self));
    const int row = sheet.height + 1;
    if (sheet_add_part(&sheet))
        level_text_set_sheet(&self->work.text, &sheet);
    sheet_free(&sheet);
    tools_put_cursor(self, (Point){self->cursor.x, row});
    REMARK(self, "Here is a copy of the last %s, to change. z and up take rows away.",
           editor_game(self)->editing->part_name);
}

static Point way_of(Key key)
{
    static const struct {
        int code;
        Point way;
    } ways[] = {{CODE_LEFT, {-1, 0}},
                {CODE_RIGHT, {1, 0}},
                {CODE_UP, {0, -1}},
                {CODE_DOWN, {0, 1}},
                {CODE_HOME, {-STRIDE_COLUMNS, 0}},
                {CODE_END, {STRIDE_COLUMNS, 0}},
                {CODE_PAGE_UP, {0, -STRIDE_ROWS}},
                {CODE_PAGE_DOWN, {0, STRIDE_ROWS}}};
    for (int i = 0; i < LENGTH(ways); i++)
        if (ways[i].code == key.code)
            return ways[i].way;
    return (Point){0, 0};
}

static void move(Editor *self, Point way)
{
    const Point from = self->cursor;
    self->is_moused = false;
    self->is_anchored = true;
    if (self->tool == TOOL_SIZE)
        resize(self, way);
    else
        tools_put_cursor(
            self, (Point){from.x + way.x * self->layout.step, from.y + way.y * self->layout.step});
    if (self->tool == TOOL_PEN)
        stroke(self, STROKE_DAB, from);
}

static bool is_shaping(const Editor *self)
{
    return self->tool == TOOL_LINE || self->tool == TOOL_BOX || self->tool == TOOL_CARRY;
}

/* A line goes on from its end, until it is ended where it stands. */
static void act(Editor *self)
{
    const bool goes_on = self->tool == TOOL_LINE && !point_equal(self->anchor, self->cursor);
    if (self->tool == TOOL_CURSOR || is_shaping(self))
        stroke(self, is_shaping(self) ? STROKE_SHAPE : STROKE_DAB, self->cursor);
    self->anchor = self->cursor;
    self->tool = goes_on ? TOOL_LINE : TOOL_CURSOR;
}

static void take_up(Editor *self, Tool tool)
{
    if (tool == self->tool) {
        act(self);
        self->tool = TOOL_CURSOR;
    } else if (tool == TOOL_SIZE || check_brush(self)) {
        self->tool = tool;
        self->anchor = self->cursor;
        self->is_anchored = false;
        if (tool == TOOL_PEN)
            stroke(self, STROKE_DAB, self->cursor);
    }
}

/* The mark stays where it is until it is put down. */
static bool pick_up(Editor *self)
{
    if (!sheet_find_mark(editor_sheet(self), self->palette.legend, &self->cursor))
        return false;
    palette_choose_glyph(&self->palette, sheet_at(editor_sheet(self), self->cursor));
    self->anchor = self->cursor;
    self->is_anchored = true;
    self->tool = TOOL_CARRY;
    return true;
}

static bool take_palette_key(Editor *self, Key key)
{
    Palette *palette = &self->palette;
    const char *meaning = palette_entry(palette)->meaning;
    const int pot = key.code == '0' ? 9 : key.code - '1';
    if (key.code >= '0' && key.code <= '9' && pot < palette->legend.count) {
        choose(self, pot);
    } else if (key.code == CODE_TAB || key.code == ']' || key.code == '[') {
        choose(self, palette->chosen + (key.code == '[' ? -1 : 1));
    } else if (key.code == 'i') {
        palette_choose_glyph(palette, sheet_at(editor_sheet(self), self->cursor));
        self->tool = TOOL_CURSOR;
    } else if (key.code == 'r') {
        if (!palette_turn(palette))
            REMARK(self, "There is only one kind of %s.", meaning);
    } else if (key.code == '-' || key.code == '+' || key.code == '=') {
        if (!palette_grow(palette, key.code == '-' ? -1 : 1))
            REMARK(self, "The brush for %s gets no %s.", meaning,
                   key.code == '-' ? "smaller" : "larger");
    } else {
        return false;
    }
    return true;
}

static bool take_painting_key(Editor *self, Key key)
{
    switch (key.code) {
    case ' ':
        act(self);
        return true;
    case 'd':
    case 'l':
    case 'b':
        take_up(self, key.code == 'd' ? TOOL_PEN : key.code == 'l' ? TOOL_LINE : TOOL_BOX);
        return true;
    case 'g':
        if (self->tool == TOOL_CARRY)
            act(self);
        else if (!pick_up(self))
            REMARK(self, "There is nothing here to move.");
        return true;
    case 'z':
        take_up(self, TOOL_SIZE);
        return true;
    case '|':
    case '_':
        mirror(self, key.code == '|' ? (Point){1, 0} : (Point){0, 1});
        return true;
    case 'f':
        if (check_brush(self))
            stroke(self, STROKE_FILL, self->cursor);
        return true;
    case 'e':
    case CODE_BACKSPACE:
        stroke(self, STROKE_ERASE, self->cursor);
        return true;
    case 'x':
        stroke(self, STROKE_CLEAR, self->cursor);
        palette_choose(&self->palette, has_parts(self) ? 1 : 0, editor_sheet(self));
        self->tool = TOOL_CURSOR;
        REMARK(self, "All cleared; u has it back. Press l, and draw the %s corner by corner.",
               palette_entry(&self->palette)->meaning);
        return true;
    default:
        return false;
    }
}

bool tools_take_key(Editor *self, Key key)
{
    self->is_dragging = false;
    if (!point_equal(way_of(key), (Point){0, 0}))
        move(self, way_of(key));
    else if (self->tool != TOOL_CURSOR && key.code == CODE_ENTER)
        act(self);
    else if (self->tool != TOOL_CURSOR && (key.code == CODE_ESCAPE || key.code == 'q'))
        self->tool = TOOL_CURSOR;
    else if (key.code == 'a' && has_parts(self))
        add_part(self);
    else
        return take_palette_key(self, key) || take_painting_key(self, key);
    return true;
}

/* A press on a mark moves it, and with a mark in hand so does one beside it. */
static void press(Editor *self, Button button)
{
    const bool would_pick_up =
        !has_brush(self) || sheet_has_mark(editor_sheet(self), self->palette.legend, self->cursor);
    if (self->tool == TOOL_PEN || self->tool == TOOL_SIZE)
        self->tool = TOOL_CURSOR;
    if (button == BUTTON_MIDDLE)
        palette_choose_glyph(&self->palette, sheet_at(editor_sheet(self), self->cursor));
    else if (button == BUTTON_RIGHT && is_shaping(self))
        self->tool = TOOL_CURSOR;
    else if (button == BUTTON_RIGHT)
        stroke(self, STROKE_ERASE, self->cursor);
    else if (is_shaping(self) && !self->is_anchored)
        self->anchor = self->cursor;
    else if (!is_shaping(self) && !(would_pick_up && pick_up(self)))
        stroke(self, STROKE_DAB, self->cursor);
    self->is_anchored = true;
}

/* A quick drag skips cells, so each report is joined to the last. */
void tools_take_mouse(Editor *self, Key key)
{
    const MapLayout *layout = &self->layout;
    const Point from = self->cursor;
    const Point cell = {(layout->corner.x + (key.at.x - layout->area.x) / layout->columns) *
                            layout->step,
                        (layout->corner.y + key.at.y - layout->area.y) * layout->step};
    self->is_moused = key.button < WHEEL_UP;
    if (key.button >= WHEEL_UP) {
        const int step = key.button == WHEEL_UP || key.button == WHEEL_LEFT ? -1 : 1;
        tools_put_cursor(self, point_add(from, key.button < WHEEL_LEFT
                                                   ? (Point){0, step * WHEEL_ROWS}
                                                   : (Point){step * STRIDE_COLUMNS, 0}));
    } else if (key.motion == MOTION_RELEASE) {
        if (self->is_dragging && is_shaping(self) &&
            (self->tool == TOOL_CARRY || !point_equal(self->anchor, self->cursor)))
            act(self);
        self->is_dragging = false;
    } else if (key.motion == MOTION_PRESS && rect_contains(self->palette_row, key.at)) {
        const int pot =
            palette_find(&self->palette, self->palette_row.w, key.at.x - self->palette_row.x);
        if (pot >= 0)
            choose(self, pot);
    } else if (key.motion == MOTION_PRESS && rect_contains(layout->area, key.at)) {
        work_settle(&self->work);
        tools_put_cursor(self, cell);
        self->is_dragging = key.button != BUTTON_MIDDLE;
        press(self, key.button);
    } else if (key.motion == MOTION_PRESS && has_parts(self)) {
        REMARK(self, "Paint on the grid of letters. The picture above it follows.");
    } else if (key.motion == MOTION_REPEAT && self->is_dragging) {
        tools_put_cursor(self, cell);
        if (!is_shaping(self) && (has_brush(self) || key.button == BUTTON_RIGHT))
            stroke(self, key.button == BUTTON_RIGHT ? STROKE_ERASE : STROKE_DAB, from);
    }
}
