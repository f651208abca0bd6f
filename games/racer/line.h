/* The racing line, and the starting grid on it. */
#ifndef RACER_LINE_H
#define RACER_LINE_H

#include "track.h"

/* The places of `room` at which a car's box is on any of `cells`. The caller frees the mask. */
ARCADE_PRIVATE Mask *line_places_on(const Mask *cells, const Mask *room);

/* `room` has the places where a car fits, and `goals` those of them that end the leg. */
ARCADE_PRIVATE void line_plan(const Track *track, Leg *leg, const Mask *room, const Mask *goals);
ARCADE_PRIVATE void grid_lay_out(Track *track, Point start);

#endif
