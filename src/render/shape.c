#include <arcade/shape.h>

#include <stdlib.h>

/* From a place on the canvas to the place that a shape is asked about. */
typedef struct Mapping {
    Vec origin;
    Point times, over;
} Mapping;

/* The string is indexed by coverage, which has a bit for each quarter of the cell. */
char shape_edge_glyph(int coverage)
{
    return " '`\".)//.\\(\\o\\/#"[coverage];
}

static Fixed snap(Fixed value, Fixed step)
{
    return value + step / 2 - int_wrap(value + step / 2, step);
}

Vec shape_snap(const View *view, Vec at)
{
    const Vec large = view_enlarge(view, at);
    const bool by_columns = view->lean || view->scale > 1;
    return (Vec){snap(large.x, by_columns ? FIXED_ONE : FIXED_ONE / 2),
                 snap(large.y, view->scale > 1 ? FIXED(CELL_HEIGHT_UNITS) : FIXED_ONE)};
}

static Vec map_place(const Mapping *mapping, Vec at)
{
    const Vec offset = vec_subtract(at, mapping->origin);
    return (Vec){(Fixed)((int64_t)offset.x * mapping->times.x / mapping->over.x),
                 (Fixed)((int64_t)offset.y * mapping->times.y / mapping->over.y)};
}

static void draw_cell(Canvas *canvas, const View *view, Shape shape, const Mapping *mapping,
                      Point cell)
{
    const Vec to_quarter = {FIXED_ONE / 4, FIXED_ONE / 2};
    const Vec first = map_place(mapping, vec_subtract(cell_centre(cell), to_quarter));
    const Vec last = map_place(mapping, vec_add(cell_centre(cell), to_quarter));
    Colour colours[QUARTERS];
    Paint any = {0};
    int coverage = 0;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        const Vec at = {quarter & 1 ? last.x : first.x, quarter & 2 ? last.y : first.y};
        const Paint paint = shape.paint_at(shape.context, at);
        colours[quarter] = paint.colour;
        if (paint.colour != CLEAR) {
            coverage |= 1 << quarter;
            any = paint;
        }
    }
    if (coverage == 0)
        return;
    if (view->blocks) {
        canvas_put_quarters(canvas, cell, colours);
    } else if (coverage != COVERAGE_FULL) {
        canvas_put(canvas, cell, any.edge ? any.edge : shape_edge_glyph(coverage), ink(any.colour));
    } else {
        const Paint middle = shape.paint_at(shape.context, map_place(mapping, cell_centre(cell)));
        const Paint paint = middle.colour == CLEAR ? any : middle;
        canvas_put(canvas, cell, paint.glyph, paint.style);
    }
}

static void draw_area(Canvas *canvas, const View *view, Shape shape, Mapping mapping, Rect area)
{
    const Rect seen = rect_intersect(area, canvas->visible);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            draw_cell(canvas, view, shape, &mapping, (Point){x, y});
}

void shape_draw(Canvas *canvas, const View *view, Shape shape, Vec middle, Fixed reach)
{
    const int scale = view_scale(view);
    draw_area(canvas, view, shape, (Mapping){middle, {1, 1}, {scale, scale}},
              cells_around(middle, reach * scale));
}

static void draw_whole_cells(Canvas *canvas, const View *view, Shape shape, Vec origin, Rect area)
{
    const int scale = view_scale(view);
    const Mapping mapping = {origin, {1, 1}, {scale, scale}};
    const Rect seen = rect_intersect(area, canvas->visible);
    if (view->blocks) {
        draw_area(canvas, view, shape, mapping, seen);
        return;
    }
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Paint paint =
                shape.paint_at(shape.context, map_place(&mapping, cell_centre((Point){x, y})));
            if (paint.colour != CLEAR)
                canvas_put(canvas, (Point){x, y}, paint.glyph, paint.style);
        }
}

void shape_draw_whole_cells(Canvas *canvas, const View *view, Shape shape, Vec middle, Fixed reach)
{
    draw_whole_cells(canvas, view, shape, middle, cells_around(middle, reach * view_scale(view)));
}

void shape_fill(Canvas *canvas, const View *view, Shape shape, Rect cells)
{
    draw_whole_cells(canvas, view, shape, (Vec){0, 0}, view_area(view, cells));
}

void shape_fill_mask(Canvas *canvas, const View *view, Shape shape, const Mask *mask)
{
    const Rect seen = view_seen(view, canvas);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if (mask_get(mask, x, y))
                shape_fill(canvas, view, shape, (Rect){x, y, 1, 1});
}

void shape_stretch(Canvas *canvas, const View *view, Shape shape, Point pixels, Rect area)
{
    const Vec corner = {FIXED(area.x), FIXED(area.y * CELL_HEIGHT_UNITS)};
    draw_area(canvas, view, shape, (Mapping){corner, pixels, {area.w, area.h * CELL_HEIGHT_UNITS}},
              area);
}

static int half_of_cell(Vec at)
{
    return fixed_floor(at.y) & 1 ? COVERAGE_BOTTOM : COVERAGE_TOP;
}

void shape_dot(Canvas *canvas, const View *view, Vec at, char glyph, Colour colour)
{
    if (view->blocks)
        canvas_put_coverage(canvas, cell_of(at), half_of_cell(at), colour);
    else
        canvas_put(canvas, cell_of(at), glyph, ink(colour));
}

/* In ASCII a steep line has a glyph in each row, and any other in each column. */
static bool is_steep(Vec way)
{
    return abs(way.y) / 4 > abs(way.x) / 3;
}

static char line_glyph(Vec way, Vec at)
{
    if (!is_steep(way))
        return "\"-_"[int_wrap(at.y, FIXED(2)) * 3 / FIXED(2)];
    if (abs(way.y) / 4 > abs(way.x))
        return '|';
    return (way.x > 0) == (way.y > 0) ? '\\' : '/';
}

void shape_line(Canvas *canvas, const View *view, Vec from, Vec to, Colour colour)
{
    const Vec way = vec_subtract(to, from);
    Fixed length = int_max(abs(way.x), abs(way.y));
    if (!view->blocks)
        length = is_steep(way) ? abs(way.y) / CELL_HEIGHT_UNITS : abs(way.x);
    const int steps = fixed_floor(length) + 1;
    for (int step = 0; step <= steps; step++) {
        const Vec at = {from.x + (Fixed)((int64_t)way.x * step / steps),
                        from.y + (Fixed)((int64_t)way.y * step / steps)};
        shape_dot(canvas, view, at, line_glyph(way, at), colour);
    }
}
