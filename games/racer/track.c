#include "track.h"

#include <stdlib.h>

void track_free(Track *track)
{
    free(track->terrain.cells);
    mask_free(track->walls);
    mask_free(track->road);
    mask_free(track->finish);
    routes_free(&track->line);
    routes_free(&track->to_go);
    *track = (Track){0};
}

/* From the end of a lap, or from on the line, to the first place of the next lap. */
static bool step_over_line(const Track *track, Point *place)
{
    const Rect line = track->finish_bounds;
    const int reach = 2 * CAR_WIDTH + int_min(line.w, line.h * CELL_HEIGHT_UNITS);
    for (int units = 1; units <= reach && track->laps; units++) {
        Point beyond = place_of(vec_add(place_centre(*place), vec_times(track->over_line, units)));
        if (route_find_near(&track->line, &beyond, 2) &&
            route_distance(&track->to_go, beyond) > track->length / 2) {
            *place = beyond;
            return true;
        }
    }
    return false;
}

Point track_ahead(const Track *track, Point place, int units)
{
    /* Lengths are in halves of a unit, and near enough. */
    for (int left = 2 * units; left > 0;) {
        Point next = route_next(&track->line, place);
        if (point_equal(next, place) && !step_over_line(track, &next))
            break;
        const int across = abs(next.x - place.x);
        const int down = abs(next.y - place.y) * CELL_HEIGHT_UNITS;
        left -= 2 * int_max(across, down) + int_min(across, down) * 3 / 4;
        place = next;
    }
    return place;
}
