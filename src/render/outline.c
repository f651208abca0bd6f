#include <arcade/outline.h>

#include <stdlib.h>

enum { LONGEST_RUN = 100 }; /* cells that a lane is followed for, to either side */
enum { LONGEST_STAIR = 8 }; /* a longer one slopes only near its end */

static bool is_set(const Mask *mask, Point cell)
{
    return mask_get(mask, cell.x, cell.y);
}

/* How an edge goes on from a cell, one way along it. */
typedef struct EdgeEnd {
    int cells;     /* beyond the first */
    bool is_stair; /* it then steps in by one cell, and no further */
} EdgeEnd;

static EdgeEnd follow_edge(const Mask *mask, Point cell, Point along, Point outward)
{
    const bool inside = is_set(mask, cell);
    EdgeEnd end = {0, false};
    for (; end.cells < LONGEST_STAIR; end.cells++) {
        cell = point_add(cell, along);
        if (is_set(mask, cell) != inside) {
            end.is_stair = is_set(mask, point_subtract(cell, outward)) == inside;
            break;
        }
        if (is_set(mask, point_add(cell, outward)) == inside)
            break;
    }
    return end;
}

/* The slope over a stair runs from the middle of its tread to the middle of its riser. `along` and
 * `across` are where the position is within its cell, from 0 to 1. */
static bool is_cut_off(const Mask *mask, Point cell, Point axis, Fixed along, Fixed across)
{
    const int side = across < FIXED_ONE / 2 ? -1 : 1;
    const Point outward = {axis.y * side, axis.x * side};
    if (is_set(mask, point_add(cell, outward)) == is_set(mask, cell))
        return false;
    const EdgeEnd back = follow_edge(mask, cell, (Point){-axis.x, -axis.y}, outward);
    const EdgeEnd on = follow_edge(mask, cell, axis, outward);
    const int tread = int_min(back.cells + 1 + on.cells, LONGEST_STAIR);
    const Fixed depth = side < 0 ? across : FIXED_ONE - across;
    return (back.is_stair && depth + (FIXED(back.cells) + along) / tread < FIXED_ONE / 2) ||
           (on.is_stair && depth + (FIXED(on.cells + 1) - along) / tread < FIXED_ONE / 2);
}

bool outline_covers(const Mask *mask, Vec at)
{
    const Point cell = cell_of(at);
    const Vec within = {int_wrap(at.x, FIXED_ONE),
                        int_wrap(at.y, FIXED(CELL_HEIGHT_UNITS)) / CELL_HEIGHT_UNITS};
    const bool is_cut = is_cut_off(mask, cell, (Point){1, 0}, within.x, within.y) ||
                        is_cut_off(mask, cell, (Point){0, 1}, within.y, within.x);
    return is_set(mask, cell) != is_cut;
}

bool outline_is_near(const Mask *mask, Vec at, Fixed distance)
{
    const bool inside = outline_covers(mask, at);
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Fixed step = i % 2 == 0 ? distance : distance / 10 * 7;
        const Vec probe = {at.x + compass[i].x * step, at.y + compass[i].y * step};
        if (rect_contains(mask_extent(mask), cell_of(probe)) &&
            outline_covers(mask, probe) != inside)
            return true;
    }
    return false;
}

Fixed outline_from_lane_middle(const Mask *mask, Vec at, Point axis, Fixed width)
{
    Point first = cell_of(at);
    Point last = first;
    for (int i = 0; i < LONGEST_RUN && is_set(mask, point_subtract(first, axis)); i++)
        first = point_subtract(first, axis);
    for (int i = 0; i < LONGEST_RUN && is_set(mask, point_add(last, axis)); i++)
        last = point_add(last, axis);
    const Fixed start = axis.x != 0 ? FIXED(first.x) : FIXED(first.y * CELL_HEIGHT_UNITS);
    const Fixed end = axis.x != 0 ? FIXED(last.x + 1) : FIXED((last.y + 1) * CELL_HEIGHT_UNITS);
    const Fixed lane = (end - start) / int_max(1, (end - start) / width);
    return abs(((axis.x != 0 ? at.x : at.y) - start) % lane - lane / 2);
}

char outline_glyph(const Mask *mask, Vec at, int scale, OutlineGlyphs glyphs)
{
    const Fixed step = FIXED_ONE / scale;
    bool is_open[4];
    for (int side = 0; side < LENGTH(is_open); side++) {
        const Vec next = {at.x + compass[2 * side].x * step, at.y + compass[2 * side].y * 2 * step};
        is_open[side] =
            rect_contains(mask_extent(mask), cell_of(next)) && !outline_covers(mask, next);
    }
    const bool right = is_open[0];
    const bool below = is_open[1];
    const bool left = is_open[2];
    const bool above = is_open[3];
    if (right != left && below != above)
        return right == below ? '/' : '\\';
    if (below != above)
        return below ? glyphs.bottom : glyphs.top;
    if (below)
        return glyphs.flat;
    if (right && left)
        return glyphs.upright;
    return right || left ? '|' : 0;
}
