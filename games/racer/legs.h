/* Cuts a lap into legs at its checkpoints, and plans the ways along each. */
#ifndef RACER_LEGS_H
#define RACER_LEGS_H

#include "sketch.h"
#include "track.h"

/* For a drawing, before it is enlarged. */
ARCADE_PRIVATE bool legs_check_sketch(const Sketch *sketch, Error *error);

/* `room` has the places where a car fits, and `starts` and `goals` those of them that begin and
 * end a lap. Fails if no car can get to a checkpoint, or on from it. */
ARCADE_PRIVATE bool legs_plan(Track *track, const Sketch *sketch, const Mask *room,
                              const Mask *starts, const Mask *goals, Error *error);

/* Whether the race can be run from a place. A car's line may cross the finish where the distance
 * to go does not, so it takes both. */
ARCADE_PRIVATE bool legs_lead_from(const Track *track, Point place);

#endif
