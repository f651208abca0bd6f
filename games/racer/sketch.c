#include "sketch.h"

#include <arcade/legend.h>
#include <arcade/route.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A line further than this from the start is the end of a sprint. */
enum { LAP_LINE_REACH = 6 * CAR_WIDTH * ROUTE_UNIT };

/* The checkpoints share one entry of the legend, and each ground before them has its own. */
enum { ENTRY_START = GROUND_CHECKPOINT + 1, ENTRY_FINISH };

/* x, i and g are the wall, road and goal of the public "racetrack" files. */
static const LegendEntry ground_entries[] = {
    [GROUND_WALL] = {.glyphs = "#X", "wall"},
    [GROUND_WATER] = {.glyphs = "~", "water"},
    [GROUND_TREE] = {.glyphs = "T", "tree"},
    [GROUND_HOUSE] = {.glyphs = "H", "house"},
    [GROUND_ROCK] = {.glyphs = "*", "rock"},
    [GROUND_ROAD] = {.glyphs = ". I", "road"},
    [GROUND_OIL] = {.glyphs = "o", "oil"},
    [GROUND_BOOST] = {.glyphs = "><^v", "boost"},
    [GROUND_ROUGH] = {.glyphs = ":", "rough"},
    [GROUND_ICE] = {.glyphs = "%", "ice"},
    [GROUND_NITRO] = {.glyphs = "N", "nitro"},
    [GROUND_GATE] = {.glyphs = "D", "gate"},
    [GROUND_CHECKPOINT] = {.glyphs = "123456789", "to 9 checkpoints"},
    [ENTRY_START] = {.glyphs = "S", "start"},
    [ENTRY_FINISH] = {.glyphs = "FG", "finish"},
};
static const Legend ground_legend = {ground_entries, LENGTH(ground_entries)};

/* Reads a line that holds only numbers, after an optional "dim:". Returns how many. */
static int read_numbers(const Line *line, long numbers[2])
{
    const char *text = line->text + strspn(line->text, " ");
    text += strncasecmp(text, "dim", 3) == 0 ? 3 : 0;
    for (int count = 0;; count++) {
        text += strspn(text, " ,:=");
        if (count == 2 || !isdigit((unsigned char)*text))
            return *text == '\0' ? count : 0;
        char *end = NULL;
        numbers[count] = strtol(text, &end, 10);
        text = end;
    }
}

static void skip_rows(Drawing *rows, int count)
{
    rows->rows += count;
    rows->height -= count;
}

/* The public files begin with "ROWS,COLS", with "dim: ROWS COLS", or with COLS and ROWS on a line
 * each. That fixes the size, and so makes trailing spaces road. */
static bool take_size(Sketch *sketch, Point *size, Error *error)
{
    Drawing *rows = &sketch->rows;
    const Place place = drawing_place(rows, (Point){0, 0});
    long first[2] = {0};
    long second[2] = {0};
    const int count = rows->height > 1 ? read_numbers(&rows->rows[0], first) : 0;
    const bool two_lines = count == 1 && read_numbers(&rows->rows[1], second) == 1;
    *size = (Point){rows->width, rows->height};
    sketch->square = count == 2 || two_lines;
    if (!sketch->square)
        return true;

    const long width = two_lines ? first[0] : first[1];
    const long height = two_lines ? second[0] : first[0];
    if (width < 1 || height < 1 || width > DRAWING_WIDTH_LIMIT || height > DRAWING_HEIGHT_LIMIT)
        return fail_at(error, place, "a track may be from 1x1 to %dx%d cells", DRAWING_WIDTH_LIMIT,
                       DRAWING_HEIGHT_LIMIT);
    *size = (Point){(int)width, (int)height};
    skip_rows(rows, two_lines ? 2 : 1);
    while (rows->height > size->y && rows->rows[0].length == 0)
        skip_rows(rows, 1);
    for (int y = 0; y < rows->height; y++)
        if (y == size->y || rows->rows[y].length > size->x)
            return fail_at(error, drawing_place(rows, (Point){y == size->y ? 0 : size->x, y}),
                           "this is past the %d columns and %d rows that the size line gives",
                           size->x, size->y);
    return true;
}

static int ground_of_glyph(char glyph)
{
    const int entry = legend_find(ground_legend, glyph);
    if (entry == GROUND_CHECKPOINT)
        return GROUND_CHECKPOINT + glyph - '1';
    return entry < ENTRY_START ? entry : GROUND_START + entry - ENTRY_START;
}

static bool read_terrain(Sketch *sketch, Error *error)
{
    Point size;
    if (!take_size(sketch, &size, error) || !legend_check(ground_legend, &sketch->rows, error))
        return false;

    /* By glyph. Past the end of a row, drawing_at gives 0. */
    uint8_t grounds['~' + 1] = {sketch->square ? GROUND_ROAD : GROUND_WALL};
    for (int glyph = ' '; glyph <= '~'; glyph++)
        grounds[glyph] = (uint8_t)ground_of_glyph((char)glyph);
    sketch->terrain = terrain_new(size.x, size.y);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            sketch->terrain.cells[y * size.x + x] =
                grounds[(unsigned char)drawing_at(&sketch->rows, (Point){x, y})];
    return true;
}

/* In the public files a car may pass between two walls that meet only at a corner. */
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

/* False if no road at all leads from the start to the finish. */
static bool choose_race(Sketch *sketch, const Mask *start, const Mask *finish)
{
    Mask *open = terrain_mask(&sketch->terrain, GROUND_ROAD, GROUND_START);
    Routes from_start = routes_plan(open, start, NULL);
    const int nearest = distance_to_line(&from_start, finish);
    sketch->laps =
        nearest <= LAP_LINE_REACH && mark_run_in(&sketch->terrain, &from_start, finish, nearest);
    routes_free(&from_start);
    mask_free(open);
    return nearest != ROUTE_NONE;
}

static bool find_way(Sketch *sketch, const Mask *start, const Mask *finish, Error *error)
{
    const Place top = drawing_place(&sketch->rows, (Point){0, 0});
    Point first;
    if (mask_count(start) == 0)
        return fail_at(error, top, "the track has no start; put an S on the road");
    if (!mask_overlap(finish, finish, (Point){0, 0}, &first))
        return fail_at(error, top, "the track has no finish; draw a line of F across the road");
    if (choose_race(sketch, start, finish))
        return true;
    if (sketch->square)
        open_diagonals(&sketch->terrain);
    return (sketch->square && choose_race(sketch, start, finish)) ||
           fail_at(error, drawing_place(&sketch->rows, first),
                   "there is no way through from the start to this finish; join them with road");
}

bool sketch_read(Sketch *sketch, const Level *level, Error *error)
{
    *sketch = (Sketch){.rows = level->document.drawings[0]};
    if (!read_terrain(sketch, error))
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
