/* Reads a track's drawing, and decides whether it is a circuit or a sprint. */
#ifndef RACER_SKETCH_H
#define RACER_SKETCH_H

#include "reading.h"

#include <arcade/level.h>

ARCADE_PRIVATE bool sketch_read(Sketch *sketch, const Level *level, Error *error);

#endif
