#include "track.h"

#include <stdlib.h>

void track_free(Track *track)
{
    free(track->terrain.cells);
    mask_free(track->walls);
    mask_free(track->road);
    mask_free(track->finish);
    mask_free(track->fence);
    mask_free(track->gates);
    for (Leg *leg = track->legs; leg < track->legs + track->leg_count; leg++) {
        mask_free(leg->checkpoint);
        routes_free(&leg->line);
        routes_free(&leg->long_line);
        routes_free(&leg->to_go);
    }
    *track = (Track){0};
}

int track_to_go(const Track *track, int leg, Point cell)
{
    const int distance = route_distance(&track->legs[leg].to_go, cell);
    return distance == ROUTE_NONE ? ROUTE_NONE : distance + track->legs[leg].after;
}

/* From the end of a lap, or from on the line, to the first place of the next lap. */
static bool step_over_line(const Track *track, Point *place)
{
    const Rect line = track->finish_bounds;
    const int reach = 2 * CAR_WIDTH + int_min(line.w, line.h * CELL_HEIGHT_UNITS);
    for (int units = 1; units <= reach && track->is_circuit; units++) {
        Point beyond = place_of(vec_add(place_centre(*place), vec_times(track->over_line, units)));
        if (route_find_near(&track->legs[0].line, &beyond, 2) &&
            route_distance(&last_leg(track)->to_go, beyond) > track->loop_length / 2) {
            *place = beyond;
            return true;
        }
    }
    return false;
}

static bool step_on(const Track *track, Spot *spot)
{
    const Leg *leg = &track->legs[spot->leg];
    const bool goes_round =
        spot->avoids_gates && route_distance(&leg->long_line, spot->place) != ROUTE_NONE;
    const Routes *line = goes_round ? &leg->long_line : &leg->line;
    const Point next = route_next(line, spot->place);
    if (!point_equal(next, spot->place)) {
        spot->place = next;
    } else if (leg->checkpoint && route_distance(line, next) == 0) {
        spot->leg++;
    } else if (step_over_line(track, &spot->place)) {
        spot->leg = leg->checkpoint ? spot->leg : 0;
    } else {
        return false;
    }
    return true;
}

Spot track_ahead(const Track *track, Spot spot, int units)
{
    /* Lengths are in halves of a unit, and near enough. */
    for (int left = 2 * units; left > 0;) {
        const Point from = spot.place;
        if (!step_on(track, &spot))
            break;
        const int across = abs(spot.place.x - from.x);
        const int down = abs(spot.place.y - from.y) * CELL_HEIGHT_UNITS;
        left -= int_max(1, 2 * int_max(across, down) + int_min(across, down) * 3 / 4);
    }
    return spot;
}

LapWay track_measure_lap(const Track *track, bool avoids_gates)
{
    Point place = place_of(track->grid[0].at);
    LapWay way = {
        .length = int_max(0, track->length - track_to_go(track, 0, cell_of(track->grid[0].at)))};
    bool was_in_gate = false;
    route_find_near(&track->legs[0].line, &place, 2);
    for (const Leg *leg = track->legs; leg < track->legs + track->leg_count; leg++) {
        const bool goes_round =
            avoids_gates && route_distance(&leg->long_line, place) != ROUTE_NONE;
        for (Point next; !point_equal(
                 next = route_next(goes_round ? &leg->long_line : &leg->line, place), place);
             place = next) {
            const Vec step = vec_subtract(cell_centre(next), cell_centre(place));
            const bool is_in_gate = mask_get(track->gates, next.x, next.y) ||
                                    mask_get(track->gates, next.x + 1, next.y);
            way.length += (int)divide_rounded((int64_t)vec_length(step) * ROUTE_UNIT, FIXED_ONE);
            way.gates += is_in_gate && !was_in_gate ? 1 : 0;
            was_in_gate = is_in_gate;
        }
    }
    return way;
}
