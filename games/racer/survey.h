/* Makes a sketch large enough for a car, and a track of it. */
#ifndef RACER_SURVEY_H
#define RACER_SURVEY_H

#include "track.h"

#include <arcade/level.h>

ARCADE_PRIVATE bool survey_build_track(Track *track, const Level *level, Error *error);

#endif
