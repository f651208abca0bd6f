/* A track: everything that a race needs, derived from a drawing alone. */
#ifndef RACER_TRACK_H
#define RACER_TRACK_H

#include "terrain.h"

#include <arcade/route.h>
#include <arcade/view.h>

enum { CAR_LIMIT = 6, PICKUP_LIMIT = 32 };

/* The part of a lap up to a checkpoint, or from the last of them to the finish. */
typedef struct Leg {
    Mask *checkpoint; /* NULL for the last leg */

    /* These run to the end of the leg. `line` is the way to drive, over the places where a car's
     * box has room, and `long_line` the same without the gates, if there are any. `to_go` is the
     * plain distance from any cell of road, by the long way round a gate. */
    Routes line, long_line, to_go;
    int after; /* the distance from its end to that of the lap */
} Leg;

typedef struct LapWay {
    int length; /* as a route's distance */
    int gates;  /* that it goes through */
} LapWay;

typedef struct Track {
    Terrain terrain; /* enlarged as needed; road that no car can reach has become wall */
    Point scale;     /* its cells for each of the drawing's */
    Mask *walls, *road, *finish;
    Mask *fence; /* a frame just outside the terrain, as road may run up to its edge */
    Mask *gates; /* NULL if there are none */
    Rect finish_bounds;
    bool is_circuit; /* raced in laps; otherwise it is a sprint */
    Vec pickups[PICKUP_LIMIT];
    int pickup_count;

    Leg legs[CHECKPOINT_LIMIT + 1];
    int leg_count;
    int length;           /* of a lap */
    int loop_length;      /* the same by the shortest way, which may miss checkpoints */
    LapWay ways[2];       /* the shortest, and the one round the gates; only if there are gates */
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

static inline const Leg *last_leg(const Track *track)
{
    return &track->legs[track->leg_count - 1];
}

/* A place on the line of one leg. */
typedef struct Spot {
    Point place;
    int leg;
    bool avoids_gates; /* where there is a way round them */
} Spot;

ARCADE_PRIVATE void track_free(Track *track);

/* To the end of the lap from a cell on a leg, or ROUTE_NONE. */
ARCADE_PRIVATE int track_to_go(const Track *track, int leg, Point cell);

/* Follows the line from the back of the grid to the end of the first lap. */
ARCADE_PRIVATE LapWay track_measure_lap(const Track *track, bool avoids_gates);

/* The spot this many units further along the line, on into the next leg or lap. */
ARCADE_PRIVATE Spot track_ahead(const Track *track, Spot spot, int units);

#endif
