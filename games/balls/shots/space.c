#include "space.h"

#include <stdlib.h>

#define BALL_CLEARANCE FIXED_RATIO(1, 4)

enum { SEARCH_COLUMNS = 60 };

bool space_is_free(const Roll *roll, Vec at)
{
    const Table *table = roll->table;
    const Circle circle = {at, SHOT_BALL_RADIUS};
    const Point cell = cell_of(at);
    const Rect inside = rect_grow(mask_extent(table->barred), (Point){-2, -1});
    if (!rect_contains(inside, cell) || mask_get(table->barred, cell.x, cell.y) ||
        circle_touches_mask(circle, roll->tiles.walls, NULL) ||
        vec_within(table_toward_hole(table, at), HOLE_RADIUS + BALL_CLEARANCE))
        return false;
    for (int i = 0; i < roll->count; i++) {
        const Circle other = roll->bodies[i].circle;
        if (vec_within(wrapped_offset(at, other.at, table_wrap(table)),
                       circle.radius + other.radius + BALL_CLEARANCE))
            return false;
    }
    return true;
}

/* On a table with no room at all it gives the place that was wanted. The balls there push each
 * other apart at the next stroke. */
Vec space_find_near(const Roll *roll, Vec wanted)
{
    const Rect cells = cells_around(wanted, FIXED(SEARCH_COLUMNS));
    Vec best = wanted;
    int64_t least = space_is_free(roll, wanted) ? 0 : INT64_MAX;
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            const Vec at = cell_centre((Point){x, y});
            const Vec apart = vec_subtract(at, wanted);
            if (vec_dot(apart, apart) < least && space_is_free(roll, at)) {
                least = vec_dot(apart, apart);
                best = at;
            }
        }
    return best;
}

/* The ball is taken a little small, so that one which lies on a cushion can run along it. */
static bool is_walled(const Roll *roll, Vec from, Vec direction, Fixed range)
{
    if (!roll->arena.walls)
        return false;
    for (Fixed gone = SHOT_BALL_RADIUS; gone < range; gone += SHOT_BALL_RADIUS) {
        const Vec at = table_fold(roll->table, vec_add(from, vec_scale(direction, gone)));
        if (circle_touches_mask((Circle){at, SHOT_BALL_RADIUS - BALL_CLEARANCE}, roll->tiles.walls,
                                NULL))
            return true;
    }
    return false;
}

/* Finds the first body in a line, ignoring walls, and shortens `*range` to where they meet. */
static int find_body_in_line(const Roll *roll, Vec from, Vec direction, Fixed *range)
{
    const Vec wrap = table_wrap(roll->table);
    int first = NO_BALL;
    for (int i = 0; i < roll->count; i++) {
        const Circle circle = roll->bodies[i].circle;
        const Vec ways[] = {vec_subtract(circle.at, from), wrapped_offset(from, circle.at, wrap)};
        for (int way = 0; way < (wrap.x > 0 ? 2 : 1); way++) {
            const Fixed distance =
                circle_distance_to_meet(ways[way], direction, circle.radius + SHOT_BALL_RADIUS);
            if (distance < *range) {
                *range = distance;
                first = i;
            }
        }
    }
    return first;
}

int space_first_in_line(const Roll *roll, Vec from, Vec direction, Fixed range)
{
    const int first = find_body_in_line(roll, from, direction, &range);
    return first == NO_BALL || is_walled(roll, from, direction, range) ? NO_BALL : first;
}

bool space_is_open(const Roll *roll, Vec from, Vec direction, Fixed range)
{
    return find_body_in_line(roll, from, direction, &range) == NO_BALL &&
           !is_walled(roll, from, direction, range);
}
