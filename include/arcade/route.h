/* The cheapest way from every cell of a map to the nearest goal. Bots find their way with it, and a
 * level is checked with it for a way through. */
#ifndef ARCADE_ROUTE_H
#define ARCADE_ROUTE_H

#include <arcade/slide.h>

enum {
    ROUTE_NONE = INT32_MAX, /* the distance where there is no way */
    ROUTE_UNIT = 4,         /* the distance of one unit at a cost of 1 */
    ROUTE_COST_LIMIT = 40,
};

typedef struct Routes {
    int width, height;
    int32_t *distances;
    uint8_t *moves;
} Routes;

/* Ways lead through the set cells of `open`, and never cut a corner. `goals` is as large, and its
 * cells need not be open. `costs` holds 1 to ROUTE_COST_LIMIT for each cell, row by row; NULL makes
 * them all 1. The time is proportional to the number of cells. */
Routes routes_plan(const Mask *open, const Mask *goals, const uint8_t *costs);
void routes_free(Routes *routes);

int route_distance(const Routes *routes, Point cell);

/* The least distance of the set cells of a mask. */
int route_nearest_of(const Routes *routes, const Mask *cells);

/* The next cell on the way, one or two columns on at most. At a goal, or with no way, the same. */
Point route_next(const Routes *routes, Point cell);

/* Finds a cell with a way that is within `reach` of this one; false if there is none. */
bool route_find_near(const Routes *routes, Point *cell, int reach);

/* Where the way to the goals leaves the cells of `reached`, from the one that is nearest to them.
 */
Point route_find_pinch(const Routes *to_goals, const Mask *reached);

/* The cells that `shape` covers with its cell `anchor` at any cell that has a way. */
Mask *routes_cover(const Routes *routes, const Mask *shape, Point anchor);

/* Ways to one cell for the middle of `shape`, which may go through breakable tiles. */
Routes routes_for_shape(const Tiles *tiles, const Mask *shape, Point goal);

/* Where `shape` is clear of `walls`, and inside their rectangle, when its cell `anchor` is there.
 */
Mask *mask_of_room(const Mask *walls, const Mask *shape, Point anchor);

#endif
