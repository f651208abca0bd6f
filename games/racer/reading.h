/* From the glyphs of a track's drawing to its ground. */
#ifndef RACER_READING_H
#define RACER_READING_H

#include "terrain.h"

#include <arcade/document.h>

/* A track at the size at which it is drawn. */
typedef struct Sketch {
    Terrain terrain;
    Drawing rows;
    bool square;  /* from a file with a size line, whose cells are as wide as they are tall */
    bool is_bare; /* from a file without a header */
    bool is_circuit;
} Sketch;

/* Fills in all of a sketch but `is_circuit`. */
ARCADE_PRIVATE bool reading_make_terrain(Sketch *sketch, const Document *document, Error *error);

/* The ground of one of the racer's own glyphs. Any other counts as road. */
ARCADE_PRIVATE Ground reading_ground_of(char glyph);

#endif
