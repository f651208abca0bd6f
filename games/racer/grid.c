#include "grid.h"

#include <stdlib.h>

enum { GRID_SPACING = 5 }; /* in units */

/* Across the line is the way from the run-in's cells to the finish cells beside them. */
static Vec direction_over_line(const Track *track)
{
    const Rect around = rect_grow(track->finish_bounds, (Point){1, 1});
    Point sum = {0, 0};
    for (int y = around.y; y < around.y + around.h; y++)
        for (int x = around.x; x < around.x + around.w; x++)
            for (int i = 0; i < COMPASS_POINTS; i += 2)
                if (ground_at(&track->terrain, (Point){x, y}) == GROUND_RUN_IN &&
                    mask_get(track->finish, x + compass[i].x, y + compass[i].y))
                    sum = point_add(sum, compass[i]);
    return vec_resize((Vec){sum.x * CELL_HEIGHT_UNITS * 256, sum.y * 256}, FIXED_ONE);
}

static Point place_ahead(const Track *track, Point place, int units)
{
    return track_ahead(track, (Spot){place, .avoids_gates = true}, units).place;
}

static Pose pose_at(const Track *track, Point place)
{
    const Vec at = place_centre(place);
    const Vec ahead = place_centre(place_ahead(track, place, 10));
    const Angle heading = vec_angle(vec_subtract(ahead, at));
    const Angle straight = vec_angle(track->over_line);
    const bool keep_straight =
        track->is_circuit && abs(angle_between(heading, straight)) < DEGREES(40);
    return (Pose){at, angle_compass(keep_straight ? straight : heading) * DEGREES(45)};
}

/* A slot is on the road ahead of the last one, clear of the others, in the first third of the lap.
 */
static bool try_slot(Track *track, Point place)
{
    const int to_go = track_to_go(track, 0, place);
    const Point last = place_of(track->grid[track->grid_size - 1].at);
    if (route_distance(&track->legs[0].line, place) == ROUTE_NONE ||
        to_go < track->length * 2 / 3 ||
        abs(track_to_go(track, 0, last) - to_go) > 3 * GRID_SPACING * ROUTE_UNIT)
        return false;
    for (int i = 0; i < track->grid_size; i++) {
        const Point apart = point_subtract(place, place_of(track->grid[i].at));
        if (abs(apart.x) < CAR_WIDTH && abs(apart.y) < CAR_HEIGHT)
            return false;
    }
    track->grid[track->grid_size++] = pose_at(track, place);
    return true;
}

/* The furthest that there is to go on a leg, from the start or from beside the line. */
static int measure_from_line(const Track *track, int leg, Point start)
{
    const Rect line = rect_grow(track->finish_bounds, (Point){1, 1});
    int length = track_to_go(track, leg, start);
    for (int y = line.y; y < line.y + line.h && track->is_circuit; y++)
        for (int x = line.x; x < line.x + line.w; x++) {
            const int to_go = track_to_go(track, leg, (Point){x, y});
            const bool is_run_in = ground_at(&track->terrain, (Point){x, y}) == GROUND_RUN_IN;
            if (to_go != ROUTE_NONE && !is_run_in)
                length = int_max(length, to_go);
        }
    return length;
}

/* The slots are staggered left and right where there is room, and otherwise in single file. */
void grid_lay_out(Track *track, Point start)
{
    track->over_line = direction_over_line(track);
    track->length = measure_from_line(track, 0, start);
    track->loop_length = measure_from_line(track, track->leg_count - 1, start);

    const Pose back = pose_at(track, start);
    const Vec forward = vec_from_angle(back.heading);
    track->grid[0] = back;
    track->grid_size = 1;
    for (int i = 0; i < LENGTH(track->ways) && track->gates; i++)
        track->ways[i] = track_measure_lap(track, i == 1);
    for (int slot = 1; slot < CAR_LIMIT; slot++) {
        const Vec along = vec_add(back.at, vec_times(forward, slot * GRID_SPACING));
        const Vec aside = vec_times(vec_across(forward), slot % 2 ? -2 : 2);
        const Point last = place_of(track->grid[track->grid_size - 1].at);
        if (!try_slot(track, place_of(vec_add(along, aside))) &&
            !try_slot(track, place_ahead(track, last, GRID_SPACING + 2)))
            break;
    }
}
