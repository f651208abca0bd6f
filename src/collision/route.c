/* Dijkstra's algorithm. Steps cost small whole numbers, so the queue is a ring of buckets. */
#include <arcade/route.h>

#include <arcade/memory.h>
#include <limits.h>
#include <stdlib.h>

enum { BUCKET_COUNT = 512 };

/* A cell is twice as tall as wide, so 45 degrees is two columns and a row. Move 0 is no move. */
static const struct {
    Point step;
    int length;
} moves[] = {
    {{0, 0}, 0},   {{1, 0}, 4},   {{-1, 0}, 4},   {{0, 1}, 8},   {{0, -1}, 8},
    {{1, 1}, 9},   {{-1, 1}, 9},  {{1, -1}, 9},   {{-1, -1}, 9}, {{2, 1}, 11},
    {{-2, 1}, 11}, {{2, -1}, 11}, {{-2, -1}, 11},
};

_Static_assert(11 * ROUTE_COST_LIMIT < BUCKET_COUNT, "the longest step must fit in the ring");

typedef struct Bucket {
    Point *cells;
    int count, capacity;
} Bucket;

typedef struct Search {
    Routes routes;
    const Mask *open;
    const uint8_t *costs;
    Bucket buckets[BUCKET_COUNT];
    int waiting;
} Search;

static void reach(Search *search, Point cell, int distance, int move)
{
    const int index = cell.y * search->routes.width + cell.x;
    Bucket *bucket = &search->buckets[distance % BUCKET_COUNT];
    search->routes.distances[index] = distance;
    search->routes.moves[index] = (uint8_t)move;
    bucket->cells = reserve(bucket->cells, &bucket->capacity, bucket->count + 1, sizeof cell);
    bucket->cells[bucket->count++] = cell;
    search->waiting++;
}

/* Every cell of the rectangle that a move spans must be open. */
static bool is_passable(const Mask *open, Point from, Point step)
{
    for (int x = abs(step.x); x >= 0; x--)
        for (int y = abs(step.y); y >= (x == 0); y--)
            if (!mask_get(open, from.x + x * int_sign(step.x), from.y + y * step.y))
                return false;
    return true;
}

static void spread_from(Search *search, Point cell, int distance)
{
    const Routes *routes = &search->routes;
    for (int move = 1; move < LENGTH(moves); move++) {
        const Point next = point_add(cell, moves[move].step);
        if (!rect_contains((Rect){0, 0, routes->width, routes->height}, next))
            continue;
        const int index = next.y * routes->width + next.x;
        const int further =
            distance + moves[move].length * (search->costs ? search->costs[index] : 1);
        if (further < routes->distances[index] && is_passable(search->open, cell, moves[move].step))
            reach(search, next, further, move);
    }
}

Routes routes_plan(const Mask *open, const Mask *goals, const uint8_t *costs)
{
    const Rect map = mask_extent(open);
    Search search = {
        .routes = {map.w, map.h, allocate(map.w * map.h, sizeof(int32_t)),
                   allocate(map.w * map.h, 1)},
        .open = open,
        .costs = costs,
    };
    for (int y = 0; y < map.h; y++)
        for (int x = 0; x < map.w; x++) {
            search.routes.distances[y * map.w + x] = ROUTE_NONE;
            if (mask_get(goals, x, y))
                reach(&search, (Point){x, y}, 0, 0);
        }

    for (int distance = 0; search.waiting > 0; distance++) {
        Bucket *bucket = &search.buckets[distance % BUCKET_COUNT];
        for (int i = 0; i < bucket->count; i++)
            if (route_distance(&search.routes, bucket->cells[i]) == distance)
                spread_from(&search, bucket->cells[i], distance);
        search.waiting -= bucket->count;
        bucket->count = 0;
    }
    for (int i = 0; i < BUCKET_COUNT; i++)
        free(search.buckets[i].cells);
    return search.routes;
}

void routes_free(Routes *routes)
{
    free(routes->distances);
    free(routes->moves);
    *routes = (Routes){0};
}

int route_distance(const Routes *routes, Point cell)
{
    if (!rect_contains((Rect){0, 0, routes->width, routes->height}, cell))
        return ROUTE_NONE;
    return routes->distances[cell.y * routes->width + cell.x];
}

int route_nearest_of(const Routes *routes, const Mask *cells)
{
    const Rect bounds = mask_bounds(cells);
    int nearest = ROUTE_NONE;
    for (int y = bounds.y; y < bounds.y + bounds.h; y++)
        for (int x = bounds.x; x < bounds.x + bounds.w; x++)
            if (mask_get(cells, x, y))
                nearest = int_min(nearest, route_distance(routes, (Point){x, y}));
    return nearest;
}

Point route_next(const Routes *routes, Point cell)
{
    if (route_distance(routes, cell) == ROUTE_NONE)
        return cell;
    return point_subtract(cell, moves[routes->moves[cell.y * routes->width + cell.x]].step);
}

bool route_find_near(const Routes *routes, Point *cell, int reach)
{
    if (route_distance(routes, *cell) != ROUTE_NONE)
        return true;
    const Point centre = *cell;
    int least = INT_MAX;
    for (int y = -reach / CELL_HEIGHT_UNITS; y <= reach / CELL_HEIGHT_UNITS; y++)
        for (int x = -reach; x <= reach; x++) {
            const Point near = {centre.x + x, centre.y + y};
            const int squared = x * x + y * y * CELL_HEIGHT_UNITS * CELL_HEIGHT_UNITS;
            if (squared < least && route_distance(routes, near) != ROUTE_NONE) {
                least = squared;
                *cell = near;
            }
        }
    return least != INT_MAX;
}

Point route_find_pinch(const Routes *to_goals, const Mask *reached)
{
    Point nearest = {0, 0};
    int least = ROUTE_NONE;
    for (int y = 0; y < to_goals->height; y++)
        for (int x = 0; x < to_goals->width; x++) {
            const Point cell = {x, y};
            if (mask_get(reached, x, y) && route_distance(to_goals, cell) < least) {
                least = route_distance(to_goals, cell);
                nearest = cell;
            }
        }
    return route_next(to_goals, nearest);
}

Mask *mask_of_room(const Mask *walls, const Mask *shape, Point anchor)
{
    const Rect map = mask_extent(walls);
    const Rect size = mask_extent(shape);
    Mask *room = mask_new(map.w, map.h);
    for (int y = 0; y + size.h <= map.h; y++)
        for (int x = 0; x + size.w <= map.w; x++)
            if (!mask_overlap(walls, shape, (Point){x, y}, NULL))
                mask_set(room, x + anchor.x, y + anchor.y, true);
    return room;
}

Mask *routes_cover(const Routes *routes, const Mask *shape, Point anchor)
{
    Mask *covered = mask_new(routes->width, routes->height);
    for (int y = 0; y < routes->height; y++)
        for (int x = 0; x < routes->width; x++)
            if (route_distance(routes, (Point){x, y}) != ROUTE_NONE)
                mask_draw(covered, shape, point_subtract((Point){x, y}, anchor));
    return covered;
}

Routes routes_for_shape(const Tiles *tiles, const Mask *shape, Point goal)
{
    const Rect map = mask_extent(tiles->walls);
    Mask *solid = mask_copy(tiles->walls);
    mask_erase(solid, tiles->breakable, (Point){0, 0});
    Mask *room = mask_of_room(solid, shape, rect_middle(mask_extent(shape)));
    Mask *goals = mask_new(map.w, map.h);
    mask_set(goals, goal.x, goal.y, true);
    const Routes routes = routes_plan(room, goals, NULL);
    mask_free(goals);
    mask_free(room);
    mask_free(solid);
    return routes;
}
