/* The racing line: the way along a leg that the bots follow. */
#ifndef RACER_LINE_H
#define RACER_LINE_H

#include "track.h"

/* The places of `room` at which a car's box is on any of `cells`. The caller frees the mask. */
ARCADE_PRIVATE Mask *line_places_on(const Mask *cells, const Mask *room);

/* `room` has the places where a car fits, and `goals` those of them that end the leg. */
ARCADE_PRIVATE void line_plan(const Track *track, Leg *leg, const Mask *room, const Mask *goals);

#endif
