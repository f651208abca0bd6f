#include <arcade/plot.h>

#include <stdlib.h>
#include <string.h>

/* Pairs of glyphs that are each other's mirror image. */
#define PAIRS_ACROSS "/\\<>()[]{}"
#define PAIRS_DOWN "/\\^v"

Plot plot_new(Point size, char glyph)
{
    Plot plot = {size, allocate(size.x * size.y, 1)};
    plot_fill(&plot, plot_extent(&plot), glyph);
    return plot;
}

void plot_free(Plot *plot)
{
    free(plot->cells);
    *plot = (Plot){0};
}

char plot_at(const Plot *plot, Point cell)
{
    if (!rect_contains(plot_extent(plot), cell))
        return '\0';
    return plot->cells[cell.y * plot->size.x + cell.x];
}

void plot_put(Plot *plot, Point cell, char glyph)
{
    if (rect_contains(plot_extent(plot), cell))
        plot->cells[cell.y * plot->size.x + cell.x] = glyph;
}

void plot_fill(Plot *plot, Rect cells, char glyph)
{
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            plot_put(plot, (Point){x, y}, glyph);
}

bool plot_has(const Plot *plot, char glyph)
{
    return memchr(plot->cells, glyph, (size_t)plot->size.x * (size_t)plot->size.y) != NULL;
}

void plot_replace(Plot *plot, char old_glyph, char new_glyph)
{
    for (int i = 0; i < plot->size.x * plot->size.y; i++)
        if (plot->cells[i] == old_glyph)
            plot->cells[i] = new_glyph;
}

void plot_trim(Plot *plot, char blank)
{
    Point least = plot->size;
    Point most = {0, 0};
    for (Point cell = {0, 0}; cell.y < plot->size.y; cell.y++)
        for (cell.x = 0; cell.x < plot->size.x; cell.x++)
            if (plot_at(plot, cell) != blank) {
                least = (Point){int_min(least.x, cell.x), int_min(least.y, cell.y)};
                most = (Point){int_max(most.x, cell.x + 1), int_max(most.y, cell.y + 1)};
            }
    Plot trimmed = plot_new(point_subtract(most, least), blank);
    for (Point cell = least; cell.y < most.y; cell.y++)
        for (cell.x = least.x; cell.x < most.x; cell.x++)
            plot_put(&trimmed, point_subtract(cell, least), plot_at(plot, cell));
    plot_free(plot);
    *plot = trimmed;
}

void plot_text(Plot *plot, Point cell, const char *text)
{
    for (; *text; text++, cell.x++)
        if (*text != ' ')
            plot_put(plot, cell, *text);
}

static bool is_one_of(char glyph, const char *glyphs)
{
    return glyph && strchr(glyphs, glyph);
}

void plot_stroke(Plot *plot, Brush brush, Vec from, Vec to)
{
    const Fixed length = vec_length(vec_subtract(to, from));
    const Vec axis = vec_resize(vec_subtract(to, from), FIXED_ONE);
    const Rect near = rect_intersect(
        plot_extent(plot), cells_around(vec_blend(from, to, 2), length / 2 + brush.radius + 1));
    for (Point cell = {near.x, near.y}; cell.y < near.y + near.h; cell.y++)
        for (cell.x = near.x; cell.x < near.x + near.w; cell.x++) {
            const Vec offset = vec_subtract(cell_centre(cell), from);
            const Vec nearest = vec_scale(axis, int_clamp(vec_along(offset, axis), 0, length));
            if (vec_within(vec_subtract(offset, nearest), brush.radius) &&
                (!brush.over || is_one_of(plot_at(plot, cell), brush.over)))
                plot_put(plot, cell, brush.glyph);
        }
}

void plot_dab(Plot *plot, Brush brush, Vec at)
{
    plot_stroke(plot, brush, at, at);
}

bool plot_is_clear(const Plot *plot, Vec at, Fixed radius, const char *glyphs)
{
    const Rect near = cells_around(at, radius);
    for (Point cell = {near.x, near.y}; cell.y < near.y + near.h; cell.y++)
        for (cell.x = near.x; cell.x < near.x + near.w; cell.x++)
            if (vec_within(vec_subtract(cell_centre(cell), at), radius) &&
                !is_one_of(plot_at(plot, cell), glyphs))
                return false;
    return true;
}

static char image_of(char glyph, const char *pairs)
{
    if (!is_one_of(glyph, pairs))
        return glyph;
    return pairs[(strchr(pairs, glyph) - pairs) ^ 1];
}

static void swap_images(Plot *plot, Point a, Point b, const char *pairs)
{
    const char first = plot_at(plot, a);
    plot_put(plot, a, image_of(plot_at(plot, b), pairs));
    plot_put(plot, b, image_of(first, pairs));
}

void plot_flip_across(Plot *plot)
{
    for (int y = 0; y < plot->size.y; y++)
        for (int x = 0; 2 * x < plot->size.x; x++)
            swap_images(plot, (Point){x, y}, (Point){plot->size.x - 1 - x, y}, PAIRS_ACROSS);
}

void plot_flip_down(Plot *plot)
{
    for (int y = 0; 2 * y < plot->size.y; y++)
        for (int x = 0; x < plot->size.x; x++)
            swap_images(plot, (Point){x, y}, (Point){x, plot->size.y - 1 - y}, PAIRS_DOWN);
}

void plot_mirror(Plot *plot)
{
    for (int y = 0; y < plot->size.y; y++)
        for (int x = 0; x < plot->size.x / 2; x++)
            plot_put(plot, (Point){plot->size.x - 1 - x, y},
                     image_of(plot_at(plot, (Point){x, y}), PAIRS_ACROSS));
}

void plot_write(const Plot *plot, Buffer *text)
{
    const char *row = plot->cells;
    for (int y = 0; y < plot->size.y; y++, row += plot->size.x) {
        size_t length = (size_t)plot->size.x;
        while (length > 0 && row[length - 1] == ' ')
            length--;
        buffer_add(text, row, length);
        buffer_add_byte(text, '\n');
    }
}
