/* Makes a sketch large enough for a car, and a track of it. */
#ifndef RACER_SURVEY_H
#define RACER_SURVEY_H

#include "sketch.h"
#include "track.h"

ARCADE_PRIVATE bool survey_build_track(Track *track, const Level *level, Error *error);

/* Where a car sticks, in a sketch that is too narrow for it. */
ARCADE_PRIVATE Place survey_find_pinch(const Sketch *sketch);

#endif
