#include <arcade/canvas.h>

#include <arcade/memory.h>
#include <arcade/text.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void canvas_reset(Canvas *canvas, int width, int height)
{
    const int count = width * height;
    Cell *cells = canvas->cells;
    if (!cells || count != canvas->width * canvas->height) {
        free(cells);
        cells = allocate(count, sizeof(Cell));
    }
    *canvas = (Canvas){width, height, cells, {0, 0}, {0, 0, width, height}};
    for (int i = 0; i < count; i++)
        cells[i] = cell_blank(BLACK);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Canvas canvas_window(const Canvas *canvas, Rect area, Point corner)
{
    const Point shift = point_subtract((Point){area.x, area.y}, corner);
    Canvas window = *canvas;
    window.origin = point_add(canvas->origin, shift);
    window.visible = rect_intersect(canvas->visible, area);
    window.visible.x -= shift.x;
    window.visible.y -= shift.y;
    return window;
}

Cell *canvas_cell(const Canvas *canvas, Point at)
{
    if (!rect_contains(canvas->visible, at))
        return NULL;
    return &canvas->cells[(at.y + canvas->origin.y) * canvas->width + at.x + canvas->origin.x];
}

static void paint(Cell *cell, uint32_t glyph, Style style)
{
    if (cell)
        *cell = (Cell){.glyph = glyph,
                       .ink = (uint8_t)style.ink,
                       .paper = style.paper == CLEAR ? cell->paper : (uint8_t)style.paper};
}

void canvas_put(Canvas *canvas, Point at, char glyph, Style style)
{
    paint(canvas_cell(canvas, at), (unsigned char)glyph, style);
}

void canvas_fill(Canvas *canvas, Rect area, char glyph, Style style)
{
    const Rect seen = rect_intersect(area, canvas->visible);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            canvas_put(canvas, (Point){x, y}, glyph, style);
}

/* The colour that most quarters have, other than CLEAR and `other`; CLEAR if there is none. */
static Colour commonest(const Colour colours[QUARTERS], Colour other)
{
    Colour best = CLEAR;
    for (int i = 0, most = 0; i < QUARTERS; i++) {
        int count = 0;
        for (int j = i; j < QUARTERS; j++)
            if (colours[j] == colours[i])
                count++;
        if (count > most && colours[i] != CLEAR && colours[i] != other) {
            most = count;
            best = colours[i];
        }
    }
    return best;
}

void canvas_put_quarters(Canvas *canvas, Point at, const Colour colours[QUARTERS])
{
    Cell *cell = canvas_cell(canvas, at);
    const Colour ink = commonest(colours, CLEAR);
    if (!cell || ink == CLEAR)
        return;
    Colour left[QUARTERS]; /* what still shows of the old cell */
    for (int i = 0; i < QUARTERS; i++)
        left[i] = colours[i] != CLEAR ? CLEAR
                                      : (Colour)(cell->coverage >> i & 1 ? cell->ink : cell->paper);

    /* A thing's outline matters more than a second colour within it. */
    Colour paper = commonest(left, ink);
    if (paper == CLEAR)
        paper = commonest(colours, ink);
    int coverage = 0;
    for (int i = 0; i < QUARTERS; i++)
        if (colours[i] == CLEAR ? left[i] == ink : colours[i] != paper)
            coverage |= 1 << i;
    if (coverage == COVERAGE_FULL)
        *cell = cell_blank(ink);
    else
        *cell = (Cell){' ', (uint8_t)ink, (uint8_t)paper, (uint8_t)coverage, {0}};
}

void canvas_put_coverage(Canvas *canvas, Point at, int coverage, Colour colour)
{
    Colour colours[QUARTERS];
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        colours[quarter] = coverage >> quarter & 1 ? colour : CLEAR;
    canvas_put_quarters(canvas, at, colours);
}

void canvas_frame(Canvas *canvas, Rect area, Style style)
{
    const int right = area.x + area.w - 1;
    const int bottom = area.y + area.h - 1;
    canvas_fill(canvas, (Rect){area.x, area.y, area.w, 1}, '-', style);
    canvas_fill(canvas, (Rect){area.x, bottom, area.w, 1}, '-', style);
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.h}, '|', style);
    canvas_fill(canvas, (Rect){right, area.y, 1, area.h}, '|', style);
    canvas_put(canvas, (Point){area.x, area.y}, '.', style);
    canvas_put(canvas, (Point){right, area.y}, '.', style);
    canvas_put(canvas, (Point){area.x, bottom}, '\'', style);
    canvas_put(canvas, (Point){right, bottom}, '\'', style);
}

/* Of the characters that have no width, these would change the direction or the width of others. */
static bool is_formatting(uint32_t character)
{
    return character == 0x061c || (character >= 0x2000 && character <= 0x206f) ||
           character >= 0xfe00;
}

static void add_accent(Cell *cell, uint32_t accent)
{
    if (!cell || cell->glyph == ' ' || is_formatting(accent))
        return;
    for (int i = 0; i < ACCENT_LIMIT; i++)
        if (cell->accents[i] == 0) {
            cell->accents[i] = (uint16_t)accent;
            return;
        }
}

Point canvas_text(Canvas *canvas, Point at, Style style, const char *text)
{
    Cell *last = NULL;
    while (*text) {
        const uint32_t glyph = text_next(&text);
        const int width = wcwidth((wchar_t)glyph);
        if (width == 0)
            add_accent(last, glyph);
        else
            last = canvas_cell(canvas, at);
        for (int i = 0; i < width; i++, at.x++)
            paint(canvas_cell(canvas, at), i == 0 ? glyph : GLYPH_CONTINUED, style);
    }
    return at;
}

Point canvas_format(Canvas *canvas, Point at, Style style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, style, text);
}

void canvas_centred(Canvas *canvas, Point middle, Style style, const char *text)
{
    canvas_text(canvas, (Point){middle.x - text_width(text) / 2, middle.y}, style, text);
}

/* Where to end a row of at most `width` cells: at a space if there is one. */
static const char *row_end(const char *text, int width)
{
    const char *last_space = NULL;
    for (const char *next = text; *next && *next != '\n';) {
        const char *start = next;
        if (*next == ' ')
            last_space = next;
        width -= wcwidth((wchar_t)text_next(&next));
        if (width < 0 && start > text)
            return last_space ? last_space : start;
    }
    return text + strcspn(text, "\n");
}

static int draw_paragraph(Canvas *canvas, Rect area, Style style, const char *text, bool is_centred)
{
    int rows = 0;
    for (; *text && rows < area.h; rows++) {
        const char *end = row_end(text, area.w);
        char row[512];
        TEXT_SET(row, "%.*s", (int)(end - text), text);
        canvas_text(
            canvas,
            (Point){area.x + (is_centred ? (area.w - text_width(row)) / 2 : 0), area.y + rows},
            style, row);
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    }
    return rows;
}

int canvas_paragraph(Canvas *canvas, Rect area, Style style, const char *text)
{
    return draw_paragraph(canvas, area, style, text, false);
}

int canvas_paragraph_centred(Canvas *canvas, Rect area, Style style, const char *text)
{
    return draw_paragraph(canvas, area, style, text, true);
}
