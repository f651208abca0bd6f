#include "scroll.h"

#include <stdlib.h>
#include <string.h>

/* Typical sizes in bytes. */
enum {
    COST_OF_JUMP = 6,
    COST_OF_COLOUR = 11,
    COST_OF_MOVE_AT_EDGE = 5,
    COST_OF_MOVE_WITHIN = 18,
    COST_OF_MOVING_ROWS = 20,
};

static const Look unknown = {.glyph = GLYPH_UNKNOWN};

static Look *row_of(Looks looks, int y)
{
    return &looks.cells[(ptrdiff_t)y * looks.size.x];
}

/* The cost of drawing a row over `before`, once the part of that within `area` has moved by `dx`.
 * With no `before`, nothing of the row is known. */
static int cost_of_row(const Look *before, const Look *wanted, int width, Rect area, int dx)
{
    int cost = 0;
    for (int x = 0, last = -1; x < width; x++) {
        const bool moves = x >= area.x && x < area.x + area.w;
        const int from = moves ? x - dx : x;
        const bool is_known = before && (!moves || (from >= area.x && from < area.x + area.w));
        if (is_known && look_equal(before[from], wanted[x]))
            continue;
        cost += 1 + (last < 0 || last < x - 1 ? COST_OF_JUMP : 0);
        if (last < 0 || wanted[last].ink != wanted[x].ink || wanted[last].paper != wanted[x].paper)
            cost += COST_OF_COLOUR;
        last = x;
    }
    return cost;
}

/* The cheapest way to deal with a row: which part of it to move sideways, if any. */
typedef struct RowPlan {
    Rect part; /* without width for none */
    int cost;
} RowPlan;

static void consider(RowPlan *plan, const Look *before, const Look *wanted, int width, Rect part,
                     int dx)
{
    if (dx == 0 || part.w <= abs(dx))
        return;
    const int cost = (part.x + part.w == width ? COST_OF_MOVE_AT_EDGE : COST_OF_MOVE_WITHIN) +
                     cost_of_row(before, wanted, width, part, dx);
    if (cost < plan->cost)
        *plan = (RowPlan){part, cost};
}

/* The ends of a row that have not changed, such as a minimap, may be better left where they are. */
static RowPlan plan_row(const Look *before, const Look *wanted, int width, Scroll scroll)
{
    RowPlan plan = {.cost = cost_of_row(before, wanted, width, scroll.area, 0)};
    if (!before || plan.cost == 0)
        return plan;
    int left = scroll.area.x;
    int right = left + scroll.area.w;
    while (left < right && look_equal(before[left], wanted[left]))
        left++;
    while (left < right && look_equal(before[right - 1], wanted[right - 1]))
        right--;
    consider(&plan, before, wanted, width, scroll.area, scroll.by.x);
    consider(&plan, before, wanted, width, (Rect){.x = left, .w = right - left}, scroll.by.x);
    return plan;
}

static int cost_of_area(Scroll scroll, Looks shown, Looks wanted, int dy)
{
    const Rect area = scroll.area;
    int cost = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        const bool is_known = y - dy >= area.y && y - dy < area.y + area.h;
        const Look *before = is_known ? row_of(shown, y - dy) : NULL;
        cost += plan_row(before, row_of(wanted, y), shown.size.x, scroll).cost;
    }
    return cost;
}

/* Moves `count` looks along by `by` places, and forgets those that come in. */
static void shift(Look *looks, int count, int by)
{
    const int kept = count - abs(by);
    memmove(looks + int_max(0, by), looks + int_max(0, -by), (size_t)kept * sizeof *looks);
    for (int i = 0; i < abs(by); i++)
        looks[by > 0 ? i : kept + i] = unknown;
}

static void add_counted(Buffer *output, int count, char final)
{
    if (count == 1)
        buffer_format(output, "\033[%c", final);
    else
        buffer_format(output, "\033[%d%c", count, final);
}

/* Whole rows move, inside margins that are set for the purpose: DECSTBM, then IL or DL. */
static void move_rows(Scroll scroll, Looks shown, Buffer *output)
{
    const Rect area = scroll.area;
    buffer_format(output, "\033[%d;%dr\033[%dH", area.y + 1, area.y + area.h, area.y + 1);
    add_counted(output, abs(scroll.by.y), scroll.by.y > 0 ? 'L' : 'M');
    buffer_add_text(output, "\033[r");
    shift(row_of(shown, area.y), area.h * shown.size.x, scroll.by.y * shown.size.x);
}

/* Cells are deleted at one end of the part (DCH) and inserted at the other (ICH), so that what is
 * to its right ends up where it was. At the screen's right edge one of the two is enough. Returns
 * the cursor's cell. */
static Point move_along_row(Rect part, int dx, int width, Point cursor, Buffer *output)
{
    const int count = abs(dx);
    const int far_end = part.x + part.w - count;
    const bool at_edge = part.x + part.w == width;
    const Point start = {dx < 0 || at_edge ? part.x : far_end, part.y};
    if (point_equal(start, (Point){cursor.x, cursor.y + 1}))
        buffer_add_text(output, "\n");
    else
        buffer_format(output, "\033[%d;%dH", start.y + 1, start.x + 1);
    add_counted(output, count, at_edge && dx > 0 ? '@' : 'P');
    if (at_edge)
        return start;
    add_counted(output, far_end - part.x, dx < 0 ? 'C' : 'D');
    add_counted(output, count, '@');
    return (Point){dx < 0 ? far_end : part.x, part.y};
}

static bool has_wide_glyph(Looks looks, Rect area)
{
    for (const Look *look = row_of(looks, area.y); look < row_of(looks, area.y + area.h); look++)
        if (look->glyph == GLYPH_CONTINUED)
            return true;
    return false;
}

void scroll_apply(Scroll scroll, Looks shown, Looks wanted, Buffer *output)
{
    const Rect area = scroll.area;
    if (point_equal(scroll.by, (Point){0, 0}) || abs(scroll.by.x) >= area.w ||
        abs(scroll.by.y) >= area.h || has_wide_glyph(shown, area))
        return;

    if (scroll.by.y != 0 && COST_OF_MOVING_ROWS + cost_of_area(scroll, shown, wanted, scroll.by.y) <
                                cost_of_area(scroll, shown, wanted, 0))
        move_rows(scroll, shown, output);
    Point cursor = {-1, -1};
    for (int y = area.y; y < area.y + area.h; y++) {
        Rect part = plan_row(row_of(shown, y), row_of(wanted, y), shown.size.x, scroll).part;
        if (part.w == 0)
            continue;
        part.y = y;
        cursor = move_along_row(part, scroll.by.x, shown.size.x, cursor, output);
        shift(row_of(shown, y) + part.x, part.w, scroll.by.x);
    }
}
