#include "sheet.h"

#include <arcade/memory.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Sheet sheet_new(int width, int height)
{
    return (Sheet){width, height, allocate(width * height + 1, 1)};
}

Sheet sheet_copy(const Sheet *sheet)
{
    return (Sheet){sheet->width, sheet->height,
                   duplicate(sheet->cells, (size_t)sheet->width * (size_t)sheet->height)};
}

void sheet_free(Sheet *sheet)
{
    free(sheet->cells);
    *sheet = (Sheet){0};
}

static char *row_of(const Sheet *sheet, int y)
{
    return sheet->cells + (size_t)y * (size_t)sheet->width;
}

int sheet_row_length(const Sheet *sheet, int y)
{
    return (int)strnlen(row_of(sheet, y), (size_t)sheet->width);
}

int legend_ground(Legend legend)
{
    return legend_find(legend, ' ') >= 0 ? legend_find(legend, ' ') : legend.count - 1;
}

static char glyph_of(Legend legend, int entry)
{
    return legend.entries[entry].glyphs[0];
}

/* What lies past a row's end counts as the first entry. A glyph that the legend lacks has none. */
static int entry_at(const Sheet *sheet, Legend legend, Point cell)
{
    return sheet_at(sheet, cell) ? legend_find(legend, sheet_at(sheet, cell)) : 0;
}

static bool is_single(Legend legend, int entry)
{
    return entry > 0 && entry != legend_ground(legend) && legend.entries[entry].brush.x == 0 &&
           !legend.entries[entry].spans_ground;
}

/* A cell that means the same already keeps its glyph. */
static void put(Sheet *sheet, Legend legend, Point cell, char glyph)
{
    const int entry = legend_find(legend, glyph);
    if (!sheet_holds(sheet, cell) ||
        (entry == entry_at(sheet, legend, cell) && !legend.entries[entry].has_variants))
        return;
    char *row = row_of(sheet, cell.y);
    for (int x = cell.x - 1; x >= 0 && row[x] == '\0'; x--)
        row[x] = glyph_of(legend, 0);
    row[cell.x] = glyph;
}

/* The commonest of what is round a cell, but for single marks. */
static char find_surroundings(const Sheet *sheet, Legend legend, Point cell)
{
    int best = legend_ground(legend);
    int most = 0;
    for (int entry = 0; entry < legend.count; entry++) {
        int count = entry == legend_ground(legend) ? 2 : 0;
        for (int i = 0; i < COMPASS_POINTS; i++)
            count += entry_at(sheet, legend, point_add(cell, compass[i])) == entry ? 1 : 0;
        if (count > most && !is_single(legend, entry) && !legend.entries[entry].has_variants) {
            best = entry;
            most = count;
        }
    }
    return glyph_of(legend, best);
}

static void remove_all(Sheet *sheet, Legend legend, int entry)
{
    for (Point cell = {0, 0}; cell.y < sheet->height; cell.y++)
        for (cell.x = 0; cell.x < sheet->width; cell.x++)
            if (entry_at(sheet, legend, cell) == entry)
                put(sheet, legend, cell, glyph_of(legend, legend_ground(legend)));
}

static bool is_open(const Sheet *sheet, Legend legend, Point cell)
{
    const int entry = entry_at(sheet, legend, cell);
    return entry >= 0 && sheet_at(sheet, cell) && legend.entries[entry].tile == TILE_OPEN;
}

/* The open cells in a line with one. */
static Rect find_span(const Sheet *sheet, Legend legend, Point at, Point step)
{
    Point first = at;
    Point last = at;
    while (is_open(sheet, legend, point_subtract(first, step)))
        first = point_subtract(first, step);
    while (is_open(sheet, legend, point_add(last, step)))
        last = point_add(last, step);
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static void place_mark(Sheet *sheet, const Paint *paint, Point at)
{
    const int index = legend_find(paint->legend, paint->glyph);
    const LegendEntry *entry = &paint->legend.entries[index];
    if (entry->most == 1 || (entry->spans_ground && entry->is_needed))
        remove_all(sheet, paint->legend, index);
    Rect area = {at.x, at.y, 1, 1};
    if (entry->spans_ground && is_open(sheet, paint->legend, at)) {
        const Rect across = find_span(sheet, paint->legend, at, (Point){1, 0});
        const Rect down = find_span(sheet, paint->legend, at, (Point){0, 1});
        area = across.w < down.h * CELL_HEIGHT_UNITS ? across : down;
    }
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            put(sheet, paint->legend, (Point){x, y}, paint->glyph);
}

static bool is_spared(const Sheet *sheet, const Paint *paint, Point cell)
{
    const Legend legend = paint->legend;
    const int painted = legend_find(legend, paint->glyph);
    const int entry = entry_at(sheet, legend, cell);
    if (paint->size.x <= 1 || legend.entries[painted].tile != TILE_OPEN ||
        legend_ground(legend) == 0)
        return false;
    return !rect_contains((Rect){1, 1, sheet->width - 2, sheet->height - 2}, cell) ||
           (entry >= 0 && (legend.entries[entry].is_needed ||
                           (is_single(legend, entry) && legend.entries[entry].tile == TILE_OPEN)));
}

bool paint_covers(const Paint *paint, Point at, Point cell)
{
    const Point size = paint->size;
    const int64_t across = (int64_t)(2 * (cell.x - at.x) - (size.x + 1) % 2) * size.y;
    const int64_t down = (int64_t)(2 * (cell.y - at.y) - (size.y + 1) % 2) * size.x;
    const int64_t area = (int64_t)size.x * size.y;
    return area > 0 && across * across + down * down <= area * area;
}

void sheet_paint(Sheet *sheet, const Paint *paint, Point at)
{
    const Point size = paint->size;
    if (size.x == 0)
        place_mark(sheet, paint, at);
    for (Point cell = {0, at.y - size.y / 2}; cell.y <= at.y + size.y / 2; cell.y++)
        for (cell.x = at.x - size.x / 2; cell.x <= at.x + size.x / 2; cell.x++)
            if (paint_covers(paint, at, cell) && !is_spared(sheet, paint, cell))
                put(sheet, paint->legend, cell, paint->glyph);
}

/* A slanting line also takes the cells at its steps, so nothing slips through a thin one. */
void sheet_paint_line(Sheet *sheet, const Paint *paint, Point from, Point to)
{
    const Point way = point_subtract(to, from);
    const int steps = int_max(1, int_max(abs(way.x), abs(way.y)));
    Paint stroke = *paint;
    stroke.size = (Point){int_max(1, paint->size.x), int_max(1, paint->size.y)};
    Point last = from;
    for (int i = 0; i <= steps; i++) {
        const Point at = {from.x + (int)divide_rounded((int64_t)way.x * i, steps),
                          from.y + (int)divide_rounded((int64_t)way.y * i, steps)};
        if (at.x != last.x && at.y != last.y && stroke.size.x == 1)
            sheet_paint(sheet, &stroke, (Point){at.x, last.y});
        sheet_paint(sheet, &stroke, at);
        last = at;
    }
}

void sheet_paint_box(Sheet *sheet, const Paint *paint, Point corner, Point opposite)
{
    const Point corners[] = {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
    for (int i = 0; i < LENGTH(corners); i++)
        sheet_paint_line(sheet, paint, corners[i], corners[(i + 1) % LENGTH(corners)]);
}

void sheet_fill(Sheet *sheet, const Paint *paint, Point at)
{
    const int entry = entry_at(sheet, paint->legend, at);
    Sheet joined = sheet_new(sheet->width, sheet->height);
    Point *queue = allocate(sheet->width * sheet->height + 1, sizeof *queue);
    int count = 0;
    if (sheet_holds(sheet, at)) {
        queue[count++] = at;
        row_of(&joined, at.y)[at.x] = true;
    }
    for (int next = 0; next < count; next++)
        for (int i = 0; i < COMPASS_POINTS; i += 2) {
            const Point cell = point_add(queue[next], compass[i]);
            if (sheet_holds(sheet, cell) && !sheet_at(&joined, cell) &&
                entry_at(sheet, paint->legend, cell) == entry) {
                row_of(&joined, cell.y)[cell.x] = true;
                queue[count++] = cell;
            }
        }
    for (int i = 0; i < count; i++)
        put(sheet, paint->legend, queue[i], paint->glyph);
    free(queue);
    sheet_free(&joined);
}

bool sheet_has_mark(const Sheet *sheet, Legend legend, Point cell)
{
    return is_single(legend, entry_at(sheet, legend, cell));
}

bool sheet_find_mark(const Sheet *sheet, Legend legend, Point *cell)
{
    static const Point near[] = {{0, 0}, {-1, 0},  {1, 0},  {-2, 0}, {2, 0}, {0, -1},
                                 {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int i = 0; i < LENGTH(near); i++)
        if (sheet_has_mark(sheet, legend, point_add(*cell, near[i]))) {
            *cell = point_add(*cell, near[i]);
            return true;
        }
    return false;
}

void sheet_erase(Sheet *sheet, const Paint *paint, Point at)
{
    const Legend legend = paint->legend;
    const Paint ground = {legend,
                          glyph_of(legend, legend_ground(legend)),
                          {int_max(1, paint->size.x), int_max(1, paint->size.y)}};
    const int entry = entry_at(sheet, legend, at);
    if (sheet_find_mark(sheet, legend, &at))
        put(sheet, legend, at, find_surroundings(sheet, legend, at));
    else if (entry >= 0 && legend.entries[entry].spans_ground)
        sheet_fill(sheet, &ground, at);
    else
        sheet_paint(sheet, &ground, at);
}

void sheet_clear(Sheet *sheet, Legend legend)
{
    for (int y = 0; y < sheet->height; y++)
        memset(row_of(sheet, y), glyph_of(legend, 0), (size_t)sheet_row_length(sheet, y));
}

static bool is_one_of_a_kind(Legend legend, int index)
{
    const LegendEntry *entry = &legend.entries[index];
    return entry->most == 1 || (entry->spans_ground && entry->is_needed) ||
           (is_single(legend, index) && entry->has_variants);
}

/* An arrow or a slope turns round, if the legend has it both ways. */
static char reflect(Legend legend, char glyph, Point axis)
{
    const char *pairs = axis.x ? "<>/\\" : "^v/\\";
    const char *found = strchr(pairs, tolower((unsigned char)glyph));
    if (!found)
        return glyph;
    const char other = pairs[(found - pairs) ^ 1];
    return legend_find(legend, other) == legend_find(legend, glyph) ? other : glyph;
}

void sheet_mirror(Sheet *sheet, Legend legend, Point axis, Point at)
{
    const int last = (axis.x ? sheet->width : sheet->height) - 1;
    const bool is_from_first = 2 * (axis.x ? at.x : at.y) <= last;
    for (Point cell = {0, 0}; cell.y < sheet->height; cell.y++)
        for (cell.x = 0; cell.x < sheet->width; cell.x++) {
            const int shift = last - 2 * (axis.x ? cell.x : cell.y);
            const Point image = {cell.x + axis.x * shift, cell.y + axis.y * shift};
            const int entry = entry_at(sheet, legend, cell);
            const int covered = entry_at(sheet, legend, image);
            if ((is_from_first ? shift <= 0 : shift >= 0) || entry < 0 ||
                (covered >= 0 && is_one_of_a_kind(legend, covered)))
                continue;
            if (is_one_of_a_kind(legend, entry))
                put(sheet, legend, image, glyph_of(legend, legend_ground(legend)));
            else if (sheet_at(sheet, cell))
                put(sheet, legend, image, reflect(legend, sheet_at(sheet, cell), axis));
            else
                put(sheet, legend, image, glyph_of(legend, 0));
        }
}

bool sheet_only_adds(const Sheet *earlier, const Sheet *sheet, Legend legend)
{
    if (earlier->width != sheet->width || earlier->height != sheet->height)
        return false;
    for (Point cell = {0, 0}; cell.y < sheet->height; cell.y++)
        for (cell.x = 0; cell.x < sheet->width; cell.x++)
            if (sheet_at(earlier, cell) != sheet_at(sheet, cell) &&
                entry_at(earlier, legend, cell) != legend_ground(legend))
                return false;
    return true;
}

/* `axis` is a step along the way that the sheet is stretched. */
static bool stretch(Sheet *sheet, Legend legend, Point axis, int at, int step)
{
    const Point size = {sheet->width + axis.x * step, sheet->height + axis.y * step};
    if (size.x < 1 || size.y < 1 || size.x > DRAWING_WIDTH_LIMIT || size.y > DRAWING_HEIGHT_LIMIT)
        return false;
    Sheet stretched = sheet_new(size.x, size.y);
    for (Point cell = {0, 0}; cell.y < size.y; cell.y++)
        for (cell.x = 0; cell.x < size.x; cell.x++) {
            const int along = axis.x ? cell.x : cell.y;
            const int shift = along > at || (along == at && step < 0) ? step : 0;
            const Point from = {cell.x - axis.x * shift, cell.y - axis.y * shift};
            const bool is_repeated_mark =
                step > 0 && along == at + 1 && is_single(legend, entry_at(sheet, legend, from));
            row_of(&stretched, cell.y)[cell.x] =
                is_repeated_mark ? find_surroundings(sheet, legend, from) : sheet_at(sheet, from);
        }
    sheet_free(sheet);
    *sheet = stretched;
    return true;
}

bool sheet_stretch_across(Sheet *sheet, Legend legend, int x, int step)
{
    return stretch(sheet, legend, (Point){1, 0}, x, step);
}

bool sheet_stretch_down(Sheet *sheet, Legend legend, int y, int step)
{
    return stretch(sheet, legend, (Point){0, 1}, y, step);
}

bool sheet_add_part(Sheet *sheet)
{
    int first = sheet->height;
    while (first > 0 && sheet_row_length(sheet, first - 1) > 0)
        first--;
    const int rows = sheet->height - first;
    if (sheet->height + 1 + rows > DRAWING_HEIGHT_LIMIT)
        return false;
    Sheet longer = sheet_new(sheet->width, sheet->height + 1 + rows);
    memcpy(longer.cells, sheet->cells, (size_t)sheet->width * (size_t)sheet->height);
    memcpy(row_of(&longer, sheet->height + 1), row_of(sheet, first),
           (size_t)sheet->width * (size_t)rows);
    sheet_free(sheet);
    *sheet = longer;
    return true;
}
