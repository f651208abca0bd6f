/* Drawing a course as a map: its road, and what lies on and beside it. */
#ifndef RACER_ROADWORKS_H
#define RACER_ROADWORKS_H

#include "course.h"

/* What a track may have for its line to speak of, the most notable first. */
typedef enum Feature {
    FEATURE_CROSSING,
    FEATURE_GATE,
    FEATURE_SHORT_CUT,
    FEATURE_FORK,
    FEATURE_ICE,
    FEATURE_PAD,
    FEATURE_OIL,
    FEATURE_ROUGH,
    FEATURE_CHICANE,
    FEATURE_HAIRPIN,
    FEATURE_BEND,
    FEATURE_COUNT
} Feature;

typedef struct Roadworks {
    const Course *course;
    Draft *draft;
    Plot plot;
    int counts[FEATURE_COUNT];
} Roadworks;

/* The steps from the line on that are left plain, for the grid. */
enum { GRID_STEPS = 16 };

/* road.c. The first makes the plot. */
ARCADE_PRIVATE void road_lay(Roadworks *works);
ARCADE_PRIVATE void road_add_short_cut(Roadworks *works, bool has_gate);
ARCADE_PRIVATE void road_add_fork(Roadworks *works);

/* Paints along some steps of the course, so many units to its right. */
ARCADE_PRIVATE void road_paint(Roadworks *works, Brush brush, int first, int last, int aside);

/* A pad that points along the course, if that runs level or upright there. */
ARCADE_PRIVATE bool road_add_pad(Roadworks *works, int step, int aside);

/* wording.c */
ARCADE_PRIVATE void wording_describe(const Roadworks *works, int look);

/* hazards.c */
ARCADE_PRIVATE void hazards_add(Roadworks *works, bool is_icy);

#endif
