/* The racing line, and the starting grid on it. */
#ifndef RACER_LINE_H
#define RACER_LINE_H

#include "track.h"

/* `room` has the places where a car fits, and `goals` those of them that end the leg. */
ARCADE_PRIVATE void line_plan(const Track *track, Leg *leg, const Mask *room, const Mask *goals);
ARCADE_PRIVATE void grid_lay_out(Track *track, Point start);

#endif
