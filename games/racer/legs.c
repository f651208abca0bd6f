#include "legs.h"

#include "line.h"

#include <arcade/memory.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHECKPOINT_REACH = 16,    /* units to either side of its digit */
    LEG_CELL_LIMIT = 1 << 22, /* cells times legs, where there are checkpoints or gates */
};

/* Says where in the drawing the last cell of some ground is, and returns how many there are. */
static int find_ground(const Sketch *sketch, int ground, Place *place)
{
    int count = 0;
    for (int y = 0; y < sketch->terrain.height; y++)
        for (int x = 0; x < sketch->terrain.width; x++)
            if ((int)ground_at(&sketch->terrain, (Point){x, y}) == ground) {
                *place = drawing_place(&sketch->rows, (Point){x, y});
                count++;
            }
    return count;
}

static int count_checkpoints(const Terrain *terrain)
{
    int count = 0;
    for (int i = 0; i < terrain->width * terrain->height; i++)
        if (terrain->cells[i] < GROUND_START)
            count = int_max(count, terrain->cells[i] - GROUND_CHECKPOINT + 1);
    return count;
}

/* The road just before the line has been made plain, so a checkpoint, gate or pickup that is drawn
 * there would be lost. */
static bool check_run_in(const Sketch *sketch, Error *error)
{
    const Terrain *terrain = &sketch->terrain;
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        const Point cell = {i % terrain->width, i / terrain->width};
        const char glyph = terrain->cells[i] == GROUND_RUN_IN ? drawing_at(&sketch->rows, cell) : 0;
        if (glyph && strchr("123456789DdNn", glyph))
            return fail_at(error, drawing_place(&sketch->rows, cell),
                           "this '%c' touches the finish line; move it a cell away", glyph);
    }
    return true;
}

bool legs_check_sketch(const Sketch *sketch, Error *error)
{
    const int count = count_checkpoints(&sketch->terrain);
    Place place = {0, 0};
    if (!check_run_in(sketch, error))
        return false;
    if (find_ground(sketch, GROUND_NITRO, &place) > PICKUP_LIMIT)
        return fail_at(error, place, "a track may have at most %d N for nitro", PICKUP_LIMIT);
    for (int number = count; number > 0; number--)
        if (find_ground(sketch, GROUND_CHECKPOINT + number - 1, &place) == 0)
            return fail_at(error, place,
                           "checkpoint %d is missing; number them from 1, with no gap", number);
    return true;
}

/* The cells of road from one cell to the walls on either side, along an axis. */
static Rect span_of_road(const Mask *road, Point cell, Point step)
{
    const int reach = CHECKPOINT_REACH / (step.x + step.y * CELL_HEIGHT_UNITS);
    int back = 0;
    int on = 0;
    while (back < reach &&
           mask_get(road, cell.x - (back + 1) * step.x, cell.y - (back + 1) * step.y))
        back++;
    while (on < reach && mask_get(road, cell.x + (on + 1) * step.x, cell.y + (on + 1) * step.y))
        on++;
    return (Rect){cell.x - back * step.x, cell.y - back * step.y, 1 + (back + on) * step.x,
                  1 + (back + on) * step.y};
}

/* Each digit stands for a line across the road, by the shorter way. */
static Mask *checkpoint_cells(const Track *track, int index)
{
    const Terrain *terrain = &track->terrain;
    Mask *mask = mask_new(terrain->width, terrain->height);
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        if (terrain->cells[i] != GROUND_CHECKPOINT + index)
            continue;
        const Point cell = {i % terrain->width, i / terrain->width};
        const Rect across = span_of_road(track->road, cell, (Point){1, 0});
        const Rect down = span_of_road(track->road, cell, (Point){0, 1});
        const Rect line = across.w < down.h * CELL_HEIGHT_UNITS ? across : down;
        for (int y = line.y; y < line.y + line.h; y++)
            for (int x = line.x; x < line.x + line.w; x++)
                mask_set(mask, x, y, true);
    }
    return mask;
}

/* Whether every cell that has a way to the goals also has one that is not through a gate. */
static bool has_way_round_gates(const Track *track, const Mask *open, const Mask *goals,
                                const Routes *through)
{
    Mask *ungated = mask_copy(open);
    mask_erase(ungated, track->gates, (Point){0, 0});
    Routes round = routes_plan(ungated, goals, NULL);
    bool has_way = true;
    for (int y = 0; y < track->terrain.height; y++)
        for (int x = 0; x < track->terrain.width; x++)
            if (mask_get(ungated, x, y) && route_distance(&round, (Point){x, y}) == ROUTE_NONE &&
                route_distance(through, (Point){x, y}) != ROUTE_NONE)
                has_way = false;
    routes_free(&round);
    mask_free(ungated);
    return has_way;
}

/* Where there is a way round the gates they count as far to go, so that the long way is progress
 * all along. */
static Routes plan_distances(const Track *track, const Mask *goals)
{
    const Terrain *terrain = &track->terrain;
    Mask *open = terrain_mask(terrain, GROUND_ROAD, GROUND_START);
    Routes routes = routes_plan(open, goals, NULL);
    if (track->gates && has_way_round_gates(track, open, goals, &routes)) {
        uint8_t *costs = allocate(terrain->width * terrain->height, 1);
        for (int i = 0; i < terrain->width * terrain->height; i++)
            costs[i] = terrain->cells[i] == GROUND_GATE ? ROUTE_COST_LIMIT : 1;
        routes_free(&routes);
        routes = routes_plan(open, goals, costs);
        free(costs);
    }
    mask_free(open);
    return routes;
}

static void plan_leg(Track *track, int index, const Mask *room, const Mask *lap_goals)
{
    Leg *leg = &track->legs[index];
    if (index == track->leg_count - 1) {
        const Ground goal = track->is_circuit ? GROUND_RUN_IN : GROUND_FINISH;
        Mask *cells = terrain_mask(&track->terrain, goal, goal);
        line_plan(track, leg, room, lap_goals);
        leg->to_go = plan_distances(track, cells);
        mask_free(cells);
        return;
    }
    leg->checkpoint = checkpoint_cells(track, index);
    Mask *goals = line_places_on(leg->checkpoint, room);
    line_plan(track, leg, room, goals);
    leg->to_go = plan_distances(track, leg->checkpoint);
    const int onward = route_nearest_of(&leg[1].to_go, leg->checkpoint);
    const bool leads_on =
        onward != ROUTE_NONE && route_nearest_of(&leg[1].line, goals) != ROUTE_NONE;
    leg->after = leads_on ? onward + leg[1].after : ROUTE_NONE;
    mask_free(goals);
}

static void find_gates_and_pickups(Track *track)
{
    const Terrain *terrain = &track->terrain;
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        if (terrain->cells[i] == GROUND_NITRO)
            track->pickups[track->pickup_count++] =
                cell_centre((Point){i % terrain->width, i / terrain->width});
        if (terrain->cells[i] == GROUND_GATE && !track->gates)
            track->gates = terrain_mask(terrain, GROUND_GATE, GROUND_GATE);
    }
}

bool legs_lead_from(const Track *track, Point place)
{
    return route_distance(&track->legs[0].line, place) != ROUTE_NONE &&
           route_distance(&track->legs[0].to_go, place) != ROUTE_NONE;
}

static bool has_start(const Track *track, const Mask *starts)
{
    const Rect bounds = mask_bounds(starts);
    for (int y = bounds.y; y < bounds.y + bounds.h; y++)
        for (int x = bounds.x; x < bounds.x + bounds.w; x++)
            if (mask_get(starts, x, y) && legs_lead_from(track, (Point){x, y}))
                return true;
    return false;
}

bool legs_plan(Track *track, const Sketch *sketch, const Mask *room, const Mask *starts,
               const Mask *goals, Error *error)
{
    const int cells = track->terrain.width * track->terrain.height;
    Place place = drawing_place(&sketch->rows, (Point){0, 0});
    find_gates_and_pickups(track);
    track->leg_count = 1 + count_checkpoints(&sketch->terrain);
    if ((track->leg_count > 1 || track->gates) && cells > LEG_CELL_LIMIT / track->leg_count)
        return fail_at(error, place,
                       "with these checkpoints and gates a track may have at most %d cells",
                       LEG_CELL_LIMIT / track->leg_count);
    for (int i = track->leg_count - 1; i >= 0; i--) {
        plan_leg(track, i, room, goals);
        const Leg *leg = &track->legs[i];
        const bool is_cut_off = i == 0 && leg->checkpoint && !has_start(track, starts);
        if (leg->after == ROUTE_NONE || is_cut_off) {
            find_ground(sketch, GROUND_CHECKPOINT + i, &place);
            return fail_at(error, place,
                           "no car can get to checkpoint %d; put it on the road, before the finish",
                           i + 1);
        }
    }
    return true;
}
