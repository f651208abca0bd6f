/* What is measured from the start: the length of a lap, and the slots of the starting grid. */
#ifndef RACER_GRID_H
#define RACER_GRID_H

#include "track.h"

/* The track's legs must have been planned. `start` is the place of the slot at the back. */
ARCADE_PRIVATE void grid_lay_out(Track *track, Point start);

#endif
