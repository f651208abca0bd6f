#include "survey.h"

#include "grid.h"
#include "legs.h"

#include <limits.h>
#include <stdlib.h>

enum { ROOMY_CELL_LIMIT = 1 << 20, ENLARGED_WIDTH_LIMIT = 4000, ENLARGED_HEIGHT_LIMIT = 2000 };

static const Point origin = {0, 0};
static const Point anchor = {1, 0}; /* of a box: see place_of */
static const Point tight = {CAR_WIDTH, CAR_HEIGHT};
static const Point roomy = {CAR_WIDTH + 2, CAR_HEIGHT + 1};

/* Where a box of some size can go on a terrain. */
typedef struct Survey {
    Mask *box;
    Mask *room;  /* its places; in a race of laps, those off the line */
    Mask *goals; /* those that end the lap */
    Mask *starts;
    Routes from_start;
    int length; /* to the nearest goal, or ROUTE_NONE */
} Survey;

/* The places of `room` at which the box covers some of this ground. */
static Mask *places_over(const Survey *survey, const Terrain *terrain, Ground ground)
{
    Mask *cells = terrain_mask(terrain, ground, ground);
    Mask *places = mask_new(terrain->width, terrain->height);
    const Rect around = rect_grow(mask_bounds(cells), roomy);
    for (int y = around.y; y < around.y + around.h; y++)
        for (int x = around.x; x < around.x + around.w; x++)
            if (mask_get(survey->room, x, y))
                mask_set(
                    places, x, y,
                    mask_overlap(cells, survey->box, point_subtract((Point){x, y}, anchor), NULL));
    mask_free(cells);
    return places;
}

/* Surveys a circuit again with the line open. If the way to the end of the lap is then no shorter,
 * the box cannot cross the line, and the track is impassable. */
static void cross_line(Survey *survey, const Mask *walls)
{
    Mask *room = mask_of_room(walls, survey->box, anchor);
    routes_free(&survey->from_start);
    survey->from_start = routes_plan(room, survey->starts, NULL);
    if (route_nearest_of(&survey->from_start, survey->goals) == survey->length)
        survey->length = ROUTE_NONE;
    mask_free(room);
}

static Survey survey_terrain(const Terrain *terrain, Point box, bool is_circuit)
{
    Survey survey = {.box = mask_new_full(box.x, box.y)};
    Mask *walls = terrain_mask(terrain, GROUND_WALL, GROUND_ROCK);
    Mask *barriers =
        is_circuit ? terrain_mask(terrain, GROUND_FINISH, GROUND_FINISH) : mask_copy(walls);
    mask_draw(barriers, walls, origin);
    survey.room = mask_of_room(barriers, survey.box, anchor);
    survey.starts = places_over(&survey, terrain, GROUND_START);
    survey.goals = places_over(&survey, terrain, is_circuit ? GROUND_RUN_IN : GROUND_FINISH);
    survey.from_start = routes_plan(survey.room, survey.starts, NULL);
    survey.length = route_nearest_of(&survey.from_start, survey.goals);
    if (is_circuit && survey.length != ROUTE_NONE)
        cross_line(&survey, walls);
    mask_free(walls);
    mask_free(barriers);
    return survey;
}

static void survey_free(Survey *survey)
{
    mask_free(survey->box);
    mask_free(survey->room);
    mask_free(survey->goals);
    mask_free(survey->starts);
    routes_free(&survey->from_start);
}

static Routes plan_to_go(const Terrain *terrain, bool is_circuit)
{
    Mask *open = terrain_mask(terrain, GROUND_ROAD, GROUND_START);
    const Ground goal = is_circuit ? GROUND_RUN_IN : GROUND_FINISH;
    Mask *goals = terrain_mask(terrain, goal, goal);
    const Routes to_go = routes_plan(open, goals, NULL);
    mask_free(open);
    mask_free(goals);
    return to_go;
}

/* A track is too narrow at the place where the road that a car can reach comes nearest to the
 * finish. */
Place survey_find_pinch(const Sketch *sketch)
{
    const Terrain *terrain = &sketch->terrain;
    Survey survey = survey_terrain(terrain, tight, sketch->is_circuit);
    Mask *reached = routes_cover(&survey.from_start, survey.box, anchor);
    Mask *start = terrain_mask(terrain, GROUND_START, GROUND_START);
    mask_draw(reached, start, origin);
    Routes to_go = plan_to_go(terrain, sketch->is_circuit);
    const Point pinch = route_find_pinch(&to_go, reached);
    routes_free(&to_go);
    mask_free(start);
    mask_free(reached);
    survey_free(&survey);
    return drawing_place(&sketch->rows, pinch);
}

/* Road that no car can get to becomes wall, and is drawn as wall. */
static void close_unreachable(Track *track, const Survey *survey)
{
    Terrain *terrain = &track->terrain;
    track->road = routes_cover(&survey->from_start, survey->box, anchor);
    track->walls = mask_inverse(track->road);
    track->fence = mask_new_full(terrain->width + 2, terrain->height + 2);
    mask_erase(track->fence, track->road, (Point){1, 1});
    mask_erase(track->fence, track->walls, (Point){1, 1});
    for (int y = 0; y < terrain->height; y++)
        for (int x = 0; x < terrain->width; x++)
            if (mask_get(track->walls, x, y) && ground_at(terrain, (Point){x, y}) >= GROUND_ROAD)
                terrain->cells[y * terrain->width + x] = GROUND_WALL;
    track->finish = terrain_mask(terrain, GROUND_FINISH, GROUND_FINISH);
    track->finish_bounds = mask_bounds(track->finish);
}

/* Of the places over an S from which the race can be run, the one nearest their middle. */
static Point choose_start(const Track *track, const Mask *starts)
{
    const Rect bounds = mask_bounds(starts);
    const Point middle = rect_middle(bounds);
    Point best = middle;
    int least = INT_MAX;
    for (int y = bounds.y; y < bounds.y + bounds.h; y++)
        for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
            const int distance = abs(x - middle.x) + CELL_HEIGHT_UNITS * abs(y - middle.y);
            if (mask_get(starts, x, y) && distance < least &&
                legs_lead_from(track, (Point){x, y})) {
                least = distance;
                best = (Point){x, y};
            }
        }
    return best;
}

/* Leaves the track with a terrain on which a car gets through, if this scale gives one. `survey` is
 * then that of a car's own box, and is the caller's to free. */
static bool try_scale(Track *track, const Sketch *sketch, Point scale, Point box, Survey *survey)
{
    free(track->terrain.cells);
    track->terrain = terrain_enlarge(&sketch->terrain, scale);
    track->scale = scale;
    *survey = survey_terrain(&track->terrain, box, sketch->is_circuit);
    const bool passable = survey->length != ROUTE_NONE;
    if (!passable || !point_equal(box, tight))
        survey_free(survey);
    if (passable && !point_equal(box, tight))
        *survey = survey_terrain(&track->terrain, tight, sketch->is_circuit);
    return passable;
}

/* A drawing that has to be enlarged anyway is given room to steer in, unless it is vast. */
static bool enlarge_to_fit(Track *track, const Sketch *sketch, Survey *survey)
{
    const struct {
        Point scale, box;
    } attempts[] = {{{2, 1}, roomy}, {{4, 2}, roomy}, {{6, 3}, roomy},
                    {{8, 4}, roomy}, {{2, 1}, tight}, {{4, 2}, tight}};
    for (int i = 0; i < LENGTH(attempts); i++) {
        const int width = sketch->terrain.width * attempts[i].scale.x;
        const int height = sketch->terrain.height * attempts[i].scale.y;
        const bool affordable =
            point_equal(attempts[i].box, tight) || width * height <= ROOMY_CELL_LIMIT;
        if (affordable && width <= ENLARGED_WIDTH_LIMIT && height <= ENLARGED_HEIGHT_LIMIT &&
            try_scale(track, sketch, attempts[i].scale, attempts[i].box, survey))
            return true;
    }
    return false;
}

static bool build_from_sketch(Track *track, const Sketch *sketch, Error *error)
{
    Survey survey;
    const bool fits_as_drawn =
        !sketch->square && try_scale(track, sketch, (Point){1, 1}, tight, &survey);
    if (!fits_as_drawn && !enlarge_to_fit(track, sketch, &survey))
        return fail_at(error, survey_find_pinch(sketch),
                       "the road is too narrow here; a car needs %d columns and %d rows", CAR_WIDTH,
                       CAR_HEIGHT);
    close_unreachable(track, &survey);
    const bool is_planned =
        legs_plan(track, sketch, survey.room, survey.starts, survey.goals, error);
    if (is_planned)
        grid_lay_out(track, choose_start(track, survey.starts));
    survey_free(&survey);
    return is_planned;
}

bool survey_build_track(Track *track, const Level *level, Error *error)
{
    Sketch sketch;
    *track = (Track){0};
    if (!sketch_read(&sketch, level, error))
        return false;
    track->is_circuit = sketch.is_circuit;
    const bool built =
        legs_check_sketch(&sketch, error) && build_from_sketch(track, &sketch, error);
    free(sketch.terrain.cells);
    if (!built)
        track_free(track);
    return built;
}
