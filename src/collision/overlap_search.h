/* Mask against mask, the innermost loop of every game. It takes four rows at a step.
 *
 * The file that includes this first defines TARGET, the attributes of a function for its
 * instructions; the type FourRows; and these:
 *
 *     FourRows shared(const Window *, ptrdiff_t row)    the cells that are set in both masks
 *     bool any_set(FourRows)
 *     Point first_set(FourRows)                         in reading order
 *     int count_set(FourRows)
 */
#ifndef COLLISION_OVERLAP_SEARCH_H
#define COLLISION_OVERLAP_SEARCH_H

#include "overlap_window.h"

/* A test is so short that each jump in it counts, so the usual path is laid out straight. */
#define LIKELY(condition) __builtin_expect((condition), 1)

/* `first` may be NULL. */
TARGET static inline bool overlap_in(Window window, Point *first)
{
    ptrdiff_t row = 0;
    do {
        const FourRows cells = shared(&window, row);
        if (any_set(cells)) {
            if (first)
                *first = point_add(first_set(cells),
                                   (Point){window.corner.x, window.corner.y + (int)row});
            return true;
        }
        row += ROWS_AT_ONCE;
    } while (row < window.rows);
    return false;
}

/* This and the next are out of line, so that a small mask has no registers to save. */
TARGET __attribute__((noinline)) static bool overlap_wide(const Mask *a, const Mask *b,
                                                          Point offset, Point *first)
{
    bool found = false;
    for (int stripe = first_stripe(offset); stripe < end_stripe(a, b, offset); stripe++) {
        Window window = window_at(a, b, offset, stripe);
        Point cell;
        if (found) /* a stripe further right wins only from a higher row */
            window.rows = first->y - window.corner.y;
        if (!overlap_in(window, &cell))
            continue;
        if (!first)
            return true;
        if (!found || cell.y < first->y)
            *first = cell;
        found = true;
    }
    return found;
}

TARGET __attribute__((noinline)) static bool overlap_narrow(const Mask *a, const Mask *b,
                                                            Point offset, Point *first)
{
    return overlap_in(window_at(a, b, offset, 0), first);
}

TARGET static inline bool search_overlap(const Mask *a, const Mask *b, Point offset, Point *first)
{
    if (!LIKELY(rectangles_overlap(a, b, offset)))
        return false;
    if (!LIKELY(b->is_small))
        return b->stripes == 1 ? overlap_narrow(a, b, offset, first)
                               : overlap_wide(a, b, offset, first);
    const Window window = window_of_small(a, b, offset);
    const FourRows cells = shared(&window, 0);
    if (first && any_set(cells))
        *first = point_add(first_set(cells), offset);
    return any_set(cells);
}

TARGET static inline int area_in(Window window)
{
    int area = 0;
    ptrdiff_t row = 0;
    do {
        const FourRows cells = shared(&window, row);
        if (any_set(cells))
            area += count_set(cells);
        row += ROWS_AT_ONCE;
    } while (row < window.rows);
    return area;
}

TARGET __attribute__((noinline)) static int area_wide(const Mask *a, const Mask *b, Point offset)
{
    int area = 0;
    for (int stripe = first_stripe(offset); stripe < end_stripe(a, b, offset); stripe++)
        area += area_in(window_at(a, b, offset, stripe));
    return area;
}

TARGET static inline int search_area(const Mask *a, const Mask *b, Point offset)
{
    if (!LIKELY(rectangles_overlap(a, b, offset)))
        return 0;
    if (LIKELY(b->is_small)) {
        const Window window = window_of_small(a, b, offset);
        return count_set(shared(&window, 0));
    }
    return b->stripes == 1 ? area_in(window_at(a, b, offset, 0)) : area_wide(a, b, offset);
}

#endif
