/* A track: everything that a race needs, derived from a drawing alone. */
#ifndef RACER_TRACK_H
#define RACER_TRACK_H

#include "terrain.h"

#include <arcade/route.h>
#include <arcade/view.h>

enum { CAR_LIMIT = 6 };

typedef struct Track {
    Terrain terrain; /* enlarged as needed; road that no car can reach has become wall */
    Mask *walls, *road, *finish;
    Rect finish_bounds;
    bool laps;

    /* Both run to the end of the lap. `line` is the way to drive, over the places where a car's box
     * has room; `to_go` is the plain distance from any cell of road. */
    Routes line, to_go;
    int length;           /* of a lap, as `to_go` measures it */
    Vec over_line;        /* the unit vector from the end of one lap into the next */
    Pose grid[CAR_LIMIT]; /* from the back to the front */
    int grid_size;
} Track;

/* A place on `line` is the second cell of the top row of a car's box. */
static inline Point place_of(Vec at)
{
    return cell_of((Vec){at.x - FIXED_ONE / 2, at.y - FIXED_ONE});
}

static inline Vec place_centre(Point place)
{
    return vec_add(cell_centre(place), (Vec){FIXED_ONE / 2, FIXED_ONE});
}

ARCADE_PRIVATE void track_free(Track *track);

/* The place this many units further along the line, on into the next lap. */
ARCADE_PRIVATE Point track_ahead(const Track *track, Point place, int units);

#endif
