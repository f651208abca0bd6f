#include <arcade/disc.h>

#include <stdlib.h>
#include <string.h>

/* By coverage: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
static const char edge_glyphs[] = " '`\".)/P.\\(Yobd#";

#define SMALLEST_DISC FIXED_RATIO(11, 10)
#define LARGE_DISC FIXED(5)
#define RIM_WIDTH FIXED_RATIO(3, 2)

enum { LEFT_HALF = 5, RIGHT_HALF = 10 }; /* as coverage */

static Fixed snap(Fixed value, Fixed step)
{
    return value + step / 2 - int_wrap(value + step / 2, step);
}

static int coverage_of(Vec from_centre, Fixed radius)
{
    int coverage = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        const Vec middle = {quarter & 1 ? FIXED_ONE / 4 : -FIXED_ONE / 4,
                            quarter & 2 ? FIXED_ONE / 2 : -FIXED_ONE / 2};
        coverage |= vec_within(vec_add(from_centre, middle), radius) << quarter;
    }
    return coverage;
}

/* A large disc has a rim, and a glint toward the upper left. */
static char inner_glyph(Vec from_centre, Fixed radius, DiscLook look)
{
    const Vec from_glint = vec_add(from_centre, (Vec){radius * 2 / 5, radius * 2 / 5});
    if (radius >= FIXED(5) && vec_within(from_glint, radius / 5))
        return ' ';
    if (radius > 2 * RIM_WIDTH && !vec_within(from_centre, radius - RIM_WIDTH))
        return look.rim;
    return look.fill;
}

static void draw_reach(Canvas *canvas, Circle circle, Colour colour)
{
    const Rect cells = cells_around(circle.at, circle.radius);
    Mask *mask = mask_new(cells.w, cells.h);
    circle.at = vec_subtract(circle.at, (Vec){FIXED(cells.x), FIXED(cells.y * CELL_HEIGHT_UNITS)});
    mask_cover_circle(mask, circle);
    draw_mask(canvas, mask, (Point){cells.x, cells.y}, colour);
    mask_free(mask);
}

/* Every step of a disc redraws its whole edge. So on a tight link a large one is made of whole
 * cells and moves two columns at a time. It is drawn a little large, to cover the cells that it is
 * in. */
static void draw_coarse(Canvas *canvas, Rect seen, Circle circle, DiscLook look)
{
    const Vec centre = {snap(circle.at.x, FIXED(2)), snap(circle.at.y, FIXED_ONE)};
    const Fixed radius = snap(circle.radius, FIXED_ONE / 4) + FIXED_ONE / 4;
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Point cell = {x, y};
            if (!vec_within(vec_subtract(cell_centre(cell), centre), radius))
                continue;
            canvas_put(canvas, cell, look.fill, ink(look.ink));
            canvas_cell(canvas, cell)->coverage = COVERAGE_FULL;
        }
}

void disc_draw(Canvas *canvas, const View *view, Circle circle, DiscLook look)
{
    const Rect seen =
        rect_intersect(cells_around(circle.at, circle.radius + FIXED(2)), canvas->visible);
    if (seen.w == 0 || seen.h == 0)
        return;
    if (view->collisions) {
        draw_reach(canvas, circle, look.ink);
        return;
    }
    if (circle.radius < SMALLEST_DISC) {
        canvas_put(canvas, cell_of(circle.at), look.fill, ink(look.ink));
        return;
    }
    if (view->lean && circle.radius >= LARGE_DISC) {
        draw_coarse(canvas, seen, circle, look);
        return;
    }

    /* With its centre on a corner of the quarters, a disc keeps one shape and does not shimmer. On
     * a tight link it moves by whole columns, and saves the changes of paper. */
    const Vec centre = {snap(circle.at.x, view->lean ? FIXED_ONE : FIXED_ONE / 2),
                        snap(circle.at.y, FIXED_ONE)};
    const Style inside = {look.ink, view->lean ? CLEAR : look.shade};
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Point cell = {x, y};
            const Vec from_centre = vec_subtract(cell_centre(cell), centre);
            const int coverage = coverage_of(from_centre, circle.radius);
            if (coverage == 0)
                continue;
            if (coverage == COVERAGE_FULL)
                canvas_put(canvas, cell, inner_glyph(from_centre, circle.radius, look), inside);
            else
                canvas_put(canvas, cell, look.edge ? look.edge : edge_glyphs[coverage],
                           ink(look.ink));
            canvas_cell(canvas, cell)->coverage = (uint8_t)coverage;
        }
}

/* A cell is face if all of it is inside the circle. The middle cell always is. */
static bool is_face(Vec from_centre, Fixed radius)
{
    const Vec corner = {abs(from_centre.x) + FIXED_ONE / 2, abs(from_centre.y) + FIXED_ONE};
    return vec_within(corner, radius) || (from_centre.x == 0 && from_centre.y == 0);
}

/* The middle row has a side next to its face, even where the circle hardly reaches that cell. */
static int solid_coverage_of(Vec from_centre, Fixed radius)
{
    const int coverage = coverage_of(from_centre, radius);
    const Vec inward = {abs(from_centre.x) - FIXED_ONE, 0};
    if (coverage == 0 && from_centre.y == 0 && is_face(inward, radius))
        return from_centre.x < 0 ? RIGHT_HALF : LEFT_HALF;
    return coverage;
}

/* Round brackets are the sides of even the smallest, and the ends of a flat cap are tapered. */
static char solid_edge_glyph(Vec from_centre, Fixed radius, int coverage)
{
    const Vec outward = {abs(from_centre.x) + FIXED_ONE, from_centre.y};
    const bool is_end = from_centre.x != 0 && coverage_of(outward, radius) == 0;
    if (is_end && from_centre.y == 0)
        return from_centre.x < 0 ? '(' : ')';
    if (is_end && strchr("o\"`", edge_glyphs[coverage]))
        return from_centre.y < 0 ? '.' : '\'';
    return edge_glyphs[coverage];
}

void disc_draw_solid(Canvas *canvas, const View *view, Circle circle, SolidLook look, DiscPart part)
{
    const Rect seen =
        rect_intersect(cells_around(circle.at, circle.radius + FIXED(2)), canvas->visible);
    if (view->collisions && part == DISC_EDGE && seen.w > 0 && seen.h > 0)
        draw_reach(canvas, circle, look.edge);
    const Point middle = cell_of(circle.at);
    const int label_reach = (int)strlen(look.label) / 2;
    for (int y = seen.y; y < seen.y + seen.h && !view->collisions; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Point cell = {x, y};
            const Vec from_centre = vec_subtract(cell_centre(cell), cell_centre(middle));
            const bool is_labelled = y == middle.y && abs(x - middle.x) <= label_reach;
            const int coverage = solid_coverage_of(from_centre, circle.radius);
            if (coverage == 0 || is_face(from_centre, circle.radius) != (part == DISC_FACE))
                continue;
            if (part == DISC_FACE) {
                canvas_put(canvas, cell, is_labelled ? look.label[label_reach + x - middle.x] : ' ',
                           look.face);
            } else {
                canvas_put(canvas, cell, solid_edge_glyph(from_centre, circle.radius, coverage),
                           ink(look.edge));
                canvas_cell(canvas, cell)->coverage = (uint8_t)coverage;
            }
        }
}
