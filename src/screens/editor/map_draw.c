/* The map under edit, as it will look in play wherever that is known. */
#include "state.h"

enum { PART_CELL_COLUMNS = 3, PART_ROWS = 7, MARGIN_COLUMNS = 8, MARGIN_ROWS = 3 };

/* Scrolls by no more than keeps the cursor clear of the edges. A smaller map is centred. */
static int follow(int corner, int cursor, int sight, int size, int margin)
{
    if (size <= sight)
        return (size - sight) / 2;
    margin = int_min(margin, (sight - 1) / 2);
    return int_clamp(int_clamp(corner, cursor + margin + 1 - sight, cursor - margin), 0,
                     size - sight);
}

static int parts_of(int size, int part)
{
    return (size + part - 1) / part;
}

/* The map does not slide away under the mouse. */
static void lay_out(Editor *self, Rect area, int columns)
{
    const Sheet *sheet = editor_sheet(self);
    const Point corner = self->layout.corner;
    const int clearance = self->is_moused ? 0 : 1;
    const int step = self->shows_whole && columns == 1
                         ? int_max(parts_of(sheet->width, area.w), parts_of(sheet->height, area.h))
                         : 1;
    self->layout = (MapLayout){area,
                               {follow(corner.x, self->cursor.x / step, area.w / columns,
                                       parts_of(sheet->width, step), clearance * MARGIN_COLUMNS),
                                follow(corner.y, self->cursor.y / step, area.h,
                                       parts_of(sheet->height, step), clearance * MARGIN_ROWS)},
                               columns,
                               step};
}

/* A world may be its map enlarged. False if the two do not match cell for cell. */
static bool find_in_world(const Sheet *sheet, Point world, Point cell, Rect *cells)
{
    if (sheet->width == 0 || sheet->height == 0 || world.x < sheet->width ||
        world.y < sheet->height)
        return false;
    const Point scale = {world.x / sheet->width, world.y / sheet->height};
    *cells = (Rect){cell.x * scale.x, cell.y * scale.y, scale.x, scale.y};
    return true;
}

/* Play does not show where these were put, or which is which. */
static bool is_shown_as_glyph(Legend legend, char glyph)
{
    const int entry = legend_find(legend, glyph);
    return glyph && entry >= 0 && legend.entries[entry].brush.x == 0 &&
           (legend.entries[entry].most == 1 || legend.entries[entry].has_variants);
}

/* The picture serves for the cells that have not changed since it was made. */
static Cell choose_look(const Editor *self, const Sheet *sheet, Point cell)
{
    const Canvas *picture = &self->checker.picture;
    const Sheet *pictured = &self->pictured_sheet;
    const char glyph = sheet_at(sheet, cell);
    Rect cells;
    if (self->shows_glyphs || self->layout.step > 1 || editor_game(self)->editing->part_name ||
        pictured->width != sheet->width || pictured->height != sheet->height ||
        sheet_at(pictured, cell) != glyph || is_shown_as_glyph(self->palette.legend, glyph) ||
        !find_in_world(sheet, (Point){picture->width, picture->height}, cell, &cells))
        return palette_look(self->palette.legend, glyph);
    return *canvas_cell(picture, rect_middle(cells));
}

static bool is_on_line(const Editor *self, const Sheet *line, Point cell)
{
    Rect cells;
    if (!find_in_world(editor_sheet(self), (Point){line->width, line->height}, cell, &cells))
        return false;
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (sheet_at(line, (Point){x, y}))
                return true;
    return false;
}

static Cell mark(Cell cell, char glyph, Colour colour)
{
    return (Cell){.glyph = (unsigned char)glyph, .ink = (uint8_t)colour, .paper = cell.paper};
}

/* The line lies only on plain ground, and the brush shows as its rim. */
static Cell annotate(const Editor *self, const Sheet *sheet, Point at, Cell cell)
{
    const Legend legend = self->palette.legend;
    const Paint paint = palette_paint(&self->palette);
    const bool is_own = self->shown_line == SHOWS_OWN_LINE;
    if (self->shown_line != SHOWS_NO_LINE && cell.glyph == ' ' && cell.coverage == 0 &&
        legend_find(legend, sheet_at(sheet, at)) == legend_ground(legend) &&
        is_on_line(self, is_own ? &self->own.line : &self->checker.bot.line, at))
        cell = mark(cell, '.', is_own ? YELLOW : CYAN);
    if (self->tool == TOOL_SIZE && (at.x == self->cursor.x || at.y == self->cursor.y))
        return mark(cell, at.x == self->cursor.x ? '|' : '-', WHITE);
    if (self->tool == TOOL_SIZE || paint.size.x < 3 || !paint_covers(&paint, self->cursor, at))
        return cell;
    if (!paint_covers(&paint, self->cursor, (Point){at.x - 1, at.y}))
        return mark(cell, '(', WHITE);
    return paint_covers(&paint, self->cursor, (Point){at.x + 1, at.y}) ? cell
                                                                       : mark(cell, ')', WHITE);
}

static void put(const MapLayout *layout, Canvas *canvas, Point at, Cell cell)
{
    for (int i = 0; i < layout->columns; i++) {
        Cell *place = canvas_cell(canvas, (Point){at.x * layout->columns + i, at.y});
        if (place)
            *place = i == layout->columns / 2 ? cell : mark(cell, ' ', cell.ink);
    }
}

static void draw_cursor(const Editor *self, const Sheet *sheet, Canvas *canvas)
{
    const MapLayout *layout = &self->layout;
    const Point at = {self->cursor.x / layout->step * layout->columns,
                      self->cursor.y / layout->step};
    const char glyph =
        (char)palette_look(self->palette.legend, sheet_at(sheet, self->cursor)).glyph;
    if (layout->columns > 1) {
        canvas_format(canvas, at, (Style){BLACK, WHITE}, "[%c]", glyph);
        return;
    }
    if (palette_paint(&self->palette).size.x < 3)
        canvas_text(canvas, (Point){at.x - 1, at.y}, (Style){WHITE, BLACK}, "[ ]");
    canvas_put(canvas, at,
               sheet_has_mark(sheet, self->palette.legend, self->cursor) ? glyph : (char)'+',
               (Style){BLACK, WHITE});
}

/* Of the cells that are shown as one, a mark that the level needs comes first. */
static Point choose_cell(const Editor *self, const Sheet *sheet, Point place)
{
    const Legend legend = self->palette.legend;
    const int step = self->layout.step;
    for (int i = 0; i < step * step && step > 1; i++) {
        const Point cell = {place.x * step + i % step, place.y * step + i / step};
        const int entry = sheet_at(sheet, cell) ? legend_find(legend, sheet_at(sheet, cell)) : -1;
        if (entry >= 0 && legend.entries[entry].is_needed)
            return cell;
    }
    return (Point){place.x * step, place.y * step};
}

static void draw_sheet(Editor *self, Canvas *window, Rect area, int columns)
{
    lay_out(self, area, columns);
    const MapLayout *layout = &self->layout;
    const Doubts *doubts = &self->checker.findings.doubts;
    Canvas canvas =
        canvas_window(window, area, (Point){layout->corner.x * columns, layout->corner.y});
    Sheet sheet = sheet_copy(editor_sheet(self));
    tools_paint_shape(self, &sheet);
    const Rect seen = rect_intersect(
        (Rect){layout->corner.x, layout->corner.y, area.w / columns + 1, area.h},
        (Rect){0, 0, parts_of(sheet.width, layout->step), parts_of(sheet.height, layout->step)});
    for (Point at = {0, seen.y}; at.y < seen.y + seen.h; at.y++)
        for (at.x = seen.x; at.x < seen.x + seen.w; at.x++) {
            const Point cell = choose_cell(self, &sheet, at);
            if (columns == 1 || sheet_row_length(editor_sheet(self), at.y) > 0)
                put(layout, &canvas, at,
                    annotate(self, &sheet, cell, choose_look(self, &sheet, cell)));
        }
    for (int i = 0; i < doubts->count; i++) {
        Point at;
        if (editor_find_doubt(self, i, &at))
            canvas_text(
                &canvas,
                (Point){at.x / layout->step * columns + columns / 2 - 1, at.y / layout->step},
                (Style){WHITE, RED}, ">!<");
    }
    draw_cursor(self, &sheet, &canvas);
    sheet_free(&sheet);
}

/* From its top, and in the middle. */
static void draw_picture(const Canvas *picture, Canvas *window, Rect area)
{
    Canvas canvas = canvas_window(window, area, (Point){(picture->width - area.w) / 2, 0});
    const Rect seen = rect_intersect(canvas.visible, picture->visible);
    for (Point at = {0, seen.y}; at.y < seen.y + seen.h; at.y++)
        for (at.x = seen.x; at.x < seen.x + seen.w; at.x++)
            *canvas_cell(&canvas, at) = *canvas_cell(picture, at);
}

/* A map of parts is a grid of its own, under a picture of the part that the cursor is in. */
void map_draw(Editor *self, Canvas *canvas, Rect area)
{
    if (editor_sheet(self)->height == 0) {
        self->layout = (MapLayout){area, .columns = 1, .step = 1};
        draw_picture(&self->checker.picture, canvas, area);
    } else if (editor_game(self)->editing->part_name) {
        const int rows = int_min(area.h - PART_ROWS, FIELD_HEIGHT + 1);
        const Rect grid = {area.x, area.y + rows, area.w,
                           int_min(area.h - rows, int_max(PART_ROWS, editor_sheet(self)->height))};
        draw_picture(&self->checker.picture, canvas, (Rect){area.x, area.y, area.w, rows});
        draw_sheet(self, canvas, grid, PART_CELL_COLUMNS);
    } else {
        draw_sheet(self, canvas, area, 1);
    }
}
