/* Reads a track's drawing, and decides whether it is a circuit or a sprint. */
#ifndef RACER_SKETCH_H
#define RACER_SKETCH_H

#include "terrain.h"

#include <arcade/level.h>

typedef struct Sketch {
    Terrain terrain;
    Drawing rows;
    bool square; /* from a file with a size line, whose cells are as wide as they are tall */
    bool laps;
} Sketch;

ARCADE_PRIVATE bool sketch_read(Sketch *sketch, const Level *level, Error *error);

#endif
