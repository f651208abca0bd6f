/* The racing line, and the starting grid on it. */
#ifndef RACER_LINE_H
#define RACER_LINE_H

#include "track.h"

/* `room` has the places where a car fits, and `goals` those of them that end a lap. */
ARCADE_PRIVATE void line_plan(Track *track, const Mask *room, const Mask *goals);
ARCADE_PRIVATE void grid_lay_out(Track *track, Point start);

#endif
