#include "scroll.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Typical sizes in bytes. */
enum {
    COST_OF_JUMP = 6,
    COST_OF_COLOUR = 11,
    COST_OF_REVERSING = 5,
    COST_OF_MOVE_AT_EDGE = 5,
    COST_OF_MOVE_WITHIN = 18,
    COST_OF_MOVING_ROWS = 20,
    LEAST_SAVING = 6, /* for a move that is only a guess */
};

enum { ROWS_SAMPLED = 24, OWN_MOVE_LIMIT = 2 };

static Look *row_of(Looks looks, int y)
{
    return &looks.cells[(ptrdiff_t)y * looks.size.x];
}

/* One row: what is there, if anything is known of it, and what should be. */
typedef struct Row {
    const Look *before, *wanted;
    int width;
    Look blank;
} Row;

static int cost_of_colours(Look last, Look next)
{
    const bool shows_ink = last.glyph != ' ' && next.glyph != ' ';
    if (last.paper == next.paper)
        return shows_ink && last.ink != next.ink ? COST_OF_COLOUR : 0;
    return last.paper == next.ink || last.ink == next.paper ? COST_OF_REVERSING : COST_OF_COLOUR;
}

/* The cost of drawing a row, once `part` of it has moved by `dx`. It stops counting at `limit`. */
static int cost_of_row(const Row *row, Rect part, int dx, int limit)
{
    int cost = 0;
    for (int x = 0, last = -1; x < row->width && cost < limit; x++) {
        const bool moves = x >= part.x && x < part.x + part.w;
        const int from = moves ? x - dx : x;
        const bool has_come_in =
            !row->before || (moves && (from < part.x || from >= part.x + part.w));
        const Look *wanted = &row->wanted[x];
        if (look_equal(has_come_in ? &row->blank : &row->before[from], wanted))
            continue;
        cost += 1 + (last < 0 || last < x - 1 ? COST_OF_JUMP : 0);
        cost += last < 0 ? COST_OF_COLOUR : cost_of_colours(row->wanted[last], *wanted);
        last = x;
    }
    return cost;
}

/* The cheapest way to deal with a row: which part of it to move sideways, if any. */
typedef struct RowPlan {
    Rect part; /* without width for none */
    int dx, cost;
} RowPlan;

static void consider(RowPlan *plan, const Row *row, Rect part, int dx)
{
    const int moving = part.x + part.w == row->width ? COST_OF_MOVE_AT_EDGE : COST_OF_MOVE_WITHIN;
    if (dx == 0 || part.w <= abs(dx))
        return;
    const int cost = moving + cost_of_row(row, part, dx, plan->cost - moving);
    if (cost < plan->cost)
        *plan = (RowPlan){part, dx, cost};
}

/* From the first cell that differs to the last, of those in `area`. */
static Rect changed_part(const Row *row, Rect area)
{
    int left = area.x;
    int right = left + area.w;
    while (left < right && look_equal(&row->before[left], &row->wanted[left]))
        left++;
    while (left < right && look_equal(&row->before[right - 1], &row->wanted[right - 1]))
        right--;
    return (Rect){.x = left, .w = right - left};
}

/* The ends of a row that have not changed, such as a minimap, may be better left where they are. */
static RowPlan plan_row(const Row *row, Scroll scroll)
{
    RowPlan plan = {.cost = cost_of_row(row, scroll.area, 0, INT_MAX)};
    if (!row->before || plan.cost == 0)
        return plan;
    if (scroll.by.x != 0) {
        consider(&plan, row, scroll.area, scroll.by.x);
        consider(&plan, row, changed_part(row, scroll.area), scroll.by.x);
        return plan;
    }

    /* The camera has not moved sideways, but something in the row may have. */
    const Rect part = changed_part(row, scroll.area);
    for (int dx = -OWN_MOVE_LIMIT;
         dx <= OWN_MOVE_LIMIT && plan.cost > LEAST_SAVING + COST_OF_MOVE_WITHIN; dx++) {
        RowPlan tried = {.cost = plan.cost - (plan.dx == 0 ? LEAST_SAVING : 0)};
        consider(&tried, row, part, dx);
        if (tried.dx != 0)
            plan = tried;
    }
    return plan;
}

/* The cost of drawing the area once it has moved by `dy`, estimated from a sample of its rows. */
static int cost_of_area(Scroll scroll, Look blank, Looks shown, Looks wanted, int dy)
{
    const Rect area = scroll.area;
    const int stride = 1 + area.h / ROWS_SAMPLED;
    int cost = 0;
    for (int y = area.y; y < area.y + area.h; y += stride) {
        const bool is_known = y - dy >= area.y && y - dy < area.y + area.h;
        const Row row = {is_known ? row_of(shown, y - dy) : NULL, row_of(wanted, y), shown.size.x,
                         blank};
        cost += stride * plan_row(&row, scroll).cost;
    }
    return cost;
}

/* Moves `count` looks along by `by` places. */
static void shift(Look *looks, int count, int by, Look blank)
{
    const int kept = count - abs(by);
    memmove(looks + int_max(0, by), looks + int_max(0, -by), (size_t)kept * sizeof *looks);
    for (int i = 0; i < abs(by); i++)
        looks[by > 0 ? i : kept + i] = blank;
}

static void add_counted(Buffer *output, int count, char final)
{
    if (count == 1)
        buffer_format(output, "\033[%c", final);
    else
        buffer_format(output, "\033[%d%c", count, final);
}

/* Whole rows move, inside margins that are set for the purpose: DECSTBM, then IL or DL. */
static void move_rows(Scroll scroll, Look blank, Looks shown, Buffer *output)
{
    const Rect area = scroll.area;
    buffer_format(output, "\033[%d;%dr\033[%dH", area.y + 1, area.y + area.h, area.y + 1);
    add_counted(output, abs(scroll.by.y), scroll.by.y > 0 ? 'L' : 'M');
    buffer_add_text(output, "\033[r");
    shift(row_of(shown, area.y), area.h * shown.size.x, scroll.by.y * shown.size.x, blank);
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

/* The start of the column or row that comes in. If the camera is still, a row inside the area
 * stands for whatever moves by itself. */
static Point first_cell_to_sample(Scroll scroll)
{
    const Rect area = scroll.area;
    if (scroll.by.x != 0)
        return (Point){scroll.by.x < 0 ? area.x + area.w - 1 : area.x, area.y};
    if (scroll.by.y != 0)
        return (Point){area.x, scroll.by.y < 0 ? area.y + area.h - 1 : area.y};
    return (Point){area.x, area.y + area.h / 3};
}

Look scroll_usual_blank(Scroll scroll, Looks wanted)
{
    const Rect area = scroll.area;
    const bool is_sideways = scroll.by.x != 0;
    const Point first = first_cell_to_sample(scroll);
    int counts[UINT8_MAX + 1] = {0};
    Look usual = {.glyph = GLYPH_UNKNOWN};
    for (int i = 0, most = 0; i < (is_sideways ? area.h : area.w); i++) {
        const Look look =
            row_of(wanted, first.y + (is_sideways ? i : 0))[first.x + (is_sideways ? 0 : i)];
        if (look.glyph == ' ' && ++counts[look.paper] > most) {
            most = counts[look.paper];
            usual = look;
        }
    }
    return usual;
}

void scroll_apply(Scroll scroll, Look blank, Looks shown, Looks wanted, Buffer *output)
{
    const Rect area = scroll.area;
    if (abs(scroll.by.x) >= area.w || abs(scroll.by.y) >= area.h || has_wide_glyph(shown, area))
        return;

    if (scroll.by.y != 0 &&
        COST_OF_MOVING_ROWS + cost_of_area(scroll, blank, shown, wanted, scroll.by.y) <
            cost_of_area(scroll, blank, shown, wanted, 0))
        move_rows(scroll, blank, shown, output);
    Point cursor = {-1, -1};
    for (int y = area.y; y < area.y + area.h; y++) {
        const Row row = {row_of(shown, y), row_of(wanted, y), shown.size.x, blank};
        if (memcmp(row_of(shown, y), row.wanted, (size_t)row.width * sizeof(Look)) == 0)
            continue;
        RowPlan plan = plan_row(&row, scroll);
        if (plan.dx == 0)
            continue;
        plan.part.y = y;
        cursor = move_along_row(plan.part, plan.dx, shown.size.x, cursor, output);
        shift(row_of(shown, y) + plan.part.x, plan.part.w, plan.dx, blank);
    }
}
