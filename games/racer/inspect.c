/* How a track was understood, for `arcade check`. */
#include "racer.h"
#include "survey.h"

#include <arcade/route_draw.h>
#include <stdlib.h>

enum {
    FAR_FROM_LINE = 20 * ROUTE_UNIT,
    UNUSED_PERCENT = 20, /* of a circuit's road that may be so far from the line */
};

typedef void VisitStep(void *context, Point place, Point next);

/* Goes along the line from the back of the grid to the end of the first lap. */
static void walk_line(const Track *track, VisitStep *visit, void *context)
{
    Point place = place_of(track->grid[0].at);
    route_find_near(&track->legs[0].line, &place, 2);
    for (const Leg *leg = track->legs; leg < track->legs + track->leg_count; leg++) {
        const bool goes_round = route_distance(&leg->long_line, place) != ROUTE_NONE;
        const Routes *line = goes_round ? &leg->long_line : &leg->line;
        for (Point next; !point_equal(next = route_next(line, place), place); place = next)
            visit(context, place, next);
    }
}

static Point drawn_cell(const Track *track, Point cell)
{
    return (Point){cell.x / track->scale.x, cell.y / track->scale.y};
}

static void mark_step(void *mask, Point place, Point next)
{
    (void)next;
    mask_set(mask, place.x, place.y, true);
}

/* A lap takes the shortest way round, so half of a figure of eight may never be driven. */
static void doubt_unused_road(const Track *track, const Sketch *sketch, Doubts *doubts)
{
    Mask *line = mask_new(track->terrain.width, track->terrain.height);
    walk_line(track, mark_step, line);
    Routes to_line = routes_plan(track->road, line, NULL);
    int64_t unused = 0;
    int most = 0;
    Point farthest = {0, 0};
    for (Point cell = {0, 0}; cell.y < track->terrain.height; cell.y++)
        for (cell.x = 0; cell.x < track->terrain.width; cell.x++) {
            const int distance = route_distance(&to_line, cell);
            if (distance <= FAR_FROM_LINE || distance == ROUTE_NONE)
                continue;
            unused++;
            if (distance > most) {
                most = distance;
                farthest = cell;
            }
        }
    const int percent = (int)(unused * 100 / mask_count(track->road));
    if (percent > UNUSED_PERCENT)
        DOUBT(doubts, drawing_place(&sketch->rows, drawn_cell(track, farthest)),
              "much of the road is unused: a lap stays far from %d%% of it, and from here; draw "
              "checkpoints, 1 to 9, where a lap must go",
              percent);
    routes_free(&to_line);
    mask_free(line);
}

/* Whether a car would fit on most of the road as it is drawn. It fits nowhere in a maze. */
static bool is_mostly_wide(const Sketch *sketch)
{
    Mask *walls = terrain_mask(&sketch->terrain, GROUND_WALL, GROUND_ROCK);
    Mask *box = mask_new_full(CAR_WIDTH, CAR_HEIGHT);
    Mask *room = mask_of_room(walls, box, (Point){0, 0});
    const int road = sketch->terrain.width * sketch->terrain.height - mask_count(walls);
    const bool is_wide = 2 * mask_count(room) > road;
    mask_free(room);
    mask_free(box);
    mask_free(walls);
    return is_wide;
}

void racer_find_doubts(const void *state, const Level *level, Doubts *doubts)
{
    const Track *track = &((const Racer *)state)->track;
    Sketch sketch;
    if (!sketch_read(&sketch, level, &(Error){0}))
        return;
    if (track->is_circuit)
        doubt_unused_road(track, &sketch, doubts);
    if (track->scale.x > 1 && !sketch.square && is_mostly_wide(&sketch))
        DOUBT(doubts, survey_find_pinch(&sketch),
              "the road is too narrow here, so the whole track is enlarged to %dx%d; a car needs "
              "%d columns and %d rows",
              track->terrain.width, track->terrain.height, CAR_WIDTH, CAR_HEIGHT);
    if (!track->is_circuit && level->places[KEY_LAPS].line > 0 && level->values[KEY_LAPS] > 1)
        DOUBT(doubts, level->places[KEY_LAPS],
              "this is a sprint, with no laps; for laps, draw the line of F right across a loop, "
              "near the S");
    free(sketch.terrain.cells);
}

/* Whether a car can get to any part of a cell of the drawing. */
static bool is_reached(const Track *track, Point cell)
{
    for (int y = 0; y < track->scale.y; y++)
        for (int x = 0; x < track->scale.x; x++)
            if (mask_get(track->road, cell.x * track->scale.x + x, cell.y * track->scale.y + y))
                return true;
    return false;
}

static char route_glyph(const Track *track, const Sketch *sketch, Point cell)
{
    const Ground ground = ground_at(&sketch->terrain, cell);
    if (ground < GROUND_ROAD)
        return '#';
    if (!is_reached(track, cell))
        return UNREACHED_GLYPH;
    const bool is_plain = ground == GROUND_ROAD || ground == GROUND_RUN_IN;
    if (ground >= GROUND_CHECKPOINT && ground < GROUND_START)
        return (char)('1' + ground - GROUND_CHECKPOINT);
    static const char glyphs[] = {
        [GROUND_OIL] = 'o',   [GROUND_BOOST] = '+', [GROUND_ROUGH] = ':', [GROUND_ICE] = '%',
        [GROUND_NITRO] = 'N', [GROUND_GATE] = 'D',  [GROUND_START] = 'S', [GROUND_FINISH] = 'F'};
    return is_plain ? (char)' ' : glyphs[ground];
}

typedef struct LinePicture {
    const Track *track;
    Canvas *canvas;
} LinePicture;

static void draw_step(void *context, Point place, Point next)
{
    const LinePicture *picture = context;
    route_draw_step(picture->canvas, drawn_cell(picture->track, place),
                    drawn_cell(picture->track, next));
}

const char *racer_draw_route(const void *state, const Level *level, Canvas *canvas)
{
    const Track *track = &((const Racer *)state)->track;
    Sketch sketch;
    if (!sketch_read(&sketch, level, &(Error){0}))
        return "";
    canvas_reset(canvas, sketch.terrain.width, sketch.terrain.height);
    for (Point cell = {0, 0}; cell.y < sketch.terrain.height; cell.y++)
        for (cell.x = 0; cell.x < sketch.terrain.width; cell.x++)
            canvas_put(canvas, cell, route_glyph(track, &sketch, cell), ink(WHITE));
    walk_line(track, draw_step, &(LinePicture){track, canvas});
    free(sketch.terrain.cells);
    return "# wall, blank road, x road that no car can reach, S start, F finish, 1 to 9 "
           "checkpoints, o oil, + boost, : rough, % ice, N nitro, D gate, and > < ^ v the line and "
           "its direction";
}
