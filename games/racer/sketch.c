#include "sketch.h"

#include <arcade/route.h>
#include <ctype.h>
#include <stdlib.h>

/* A line further than this from the start is the end of a sprint. */
enum { LAP_LINE_REACH = 6 * CAR_WIDTH * ROUTE_UNIT };

/* In the public "racetrack" files a car may pass between two walls that meet only at a corner. */
static void open_diagonals(Terrain *terrain)
{
    Mask *road = terrain_mask(terrain, GROUND_ROAD, GROUND_FINISH);
    for (int y = 0; y + 1 < terrain->height; y++)
        for (int x = 0; x + 1 < terrain->width; x++) {
            const bool corner = mask_get(road, x, y);
            if (mask_get(road, x + 1, y + 1) == corner && mask_get(road, x + 1, y) != corner &&
                mask_get(road, x, y + 1) != corner)
                terrain->cells[y * terrain->width + (corner ? x + 1 : x)] = GROUND_ROAD;
        }
    mask_free(road);
}

static bool is_beside(const Mask *finish, int x, int y)
{
    for (int i = 0; i < COMPASS_POINTS; i += 2)
        if (mask_get(finish, x + compass[i].x, y + compass[i].y))
            return true;
    return false;
}

/* How far the road beside the finish is from the start, at its nearest. */
static int distance_to_line(const Routes *from_start, const Mask *finish)
{
    const Rect around = rect_grow(mask_bounds(finish), (Point){1, 1});
    int nearest = ROUTE_NONE;
    for (int y = around.y; y < around.y + around.h; y++)
        for (int x = around.x; x < around.x + around.w; x++)
            if (is_beside(finish, x, y))
                nearest = int_min(nearest, route_distance(from_start, (Point){x, y}));
    return nearest;
}

/* With the line as a barrier, its two sides are a whole lap apart if it spans the road of a loop,
 * and at most twice its own length if there is a way round its end. Marks the far side. */
static bool mark_run_in(Terrain *terrain, const Routes *from_start, const Mask *finish, int nearest)
{
    const Rect around = rect_grow(mask_bounds(finish), (Point){1, 1});
    const int length = int_max(around.w, around.h * CELL_HEIGHT_UNITS) * ROUTE_UNIT;
    bool found = false;
    for (int y = around.y; y < around.y + around.h; y++)
        for (int x = around.x; x < around.x + around.w; x++) {
            const int distance = route_distance(from_start, (Point){x, y});
            if (is_beside(finish, x, y) && distance != ROUTE_NONE &&
                distance > nearest + 2 * length) {
                terrain->cells[y * terrain->width + x] = GROUND_RUN_IN;
                found = true;
            }
        }
    return found;
}

/* In a maze with a loop, an exit also has its two sides far apart. So without a header a finish is
 * a lap's line only if it is drawn as one: in neighbouring cells that are not B, or as one F in
 * sight of the start. */
static bool is_drawn_as_line(const Sketch *sketch, const Mask *start, const Mask *finish)
{
    const Rect bounds = mask_bounds(finish);
    Point first = {0, 0};
    mask_overlap(finish, finish, (Point){0, 0}, &first);
    const int glyph = toupper((unsigned char)drawing_at(&sketch->rows, first));
    if (mask_count(finish) > 1)
        return glyph != 'B' && mask_count(finish) >= bounds.h && 4 * mask_count(finish) >= bounds.w;
    for (int i = 0; i < COMPASS_POINTS && glyph == 'F'; i += 2)
        for (Point cell = first; ground_at(&sketch->terrain, cell) >= GROUND_ROAD;
             cell = point_add(cell, compass[i]))
            if (mask_get(start, cell.x, cell.y))
                return true;
    return false;
}

/* Decides between a circuit and a sprint. False if no road leads from the start to the finish. */
static bool choose_race(Sketch *sketch, const Mask *start, const Mask *finish)
{
    Mask *open = terrain_mask(&sketch->terrain, GROUND_ROAD, GROUND_START);
    Routes from_start = routes_plan(open, start, NULL);
    const int nearest = distance_to_line(&from_start, finish);
    sketch->is_circuit = nearest <= LAP_LINE_REACH &&
                         (!sketch->is_bare || is_drawn_as_line(sketch, start, finish)) &&
                         mark_run_in(&sketch->terrain, &from_start, finish, nearest);
    routes_free(&from_start);
    mask_free(open);
    return nearest != ROUTE_NONE;
}

static bool find_way(Sketch *sketch, const Mask *start, const Mask *finish, Error *error)
{
    const Place top = drawing_place(&sketch->rows, (Point){0, 0});
    Point first;
    if (mask_count(start) == 0)
        return fail_at(error, top,
                       "the track has no start; put an S on the road, or name your own mark for it "
                       "in a first line such as: marks: *=S");
    if (!mask_overlap(finish, finish, (Point){0, 0}, &first))
        return fail_at(error, top,
                       "the track has no finish; draw a line of F across the road, or name your "
                       "own mark for it in a first line such as: marks: X=F");
    if (choose_race(sketch, start, finish))
        return true;
    if (sketch->square) {
        open_diagonals(&sketch->terrain);
        if (choose_race(sketch, start, finish))
            return true;
    }
    return fail_at(error, drawing_place(&sketch->rows, first),
                   "there is no way through from the start to this finish; join them with road");
}

bool sketch_read(Sketch *sketch, const Level *level, Error *error)
{
    if (!reading_make_terrain(sketch, &level->document, error))
        return false;
    Mask *start = terrain_mask(&sketch->terrain, GROUND_START, GROUND_START);
    Mask *finish = terrain_mask(&sketch->terrain, GROUND_FINISH, GROUND_FINISH);
    const bool found = find_way(sketch, start, finish, error);
    mask_free(start);
    mask_free(finish);
    if (!found)
        free(sketch->terrain.cells);
    return found;
}
