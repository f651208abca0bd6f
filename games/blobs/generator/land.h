/* The walls and hedges of a generated world. Each kind has loops to escape by, and ways that are
 * wide enough for a grown blob. */
#ifndef BLOBS_LAND_H
#define BLOBS_LAND_H

#include <arcade/generator.h>
#include <arcade/private.h>

typedef enum Land { LAND_CAVES, LAND_GARDEN, LAND_ISLANDS, LAND_WATER } Land;

ARCADE_PRIVATE Plot land_draw(Random *random, Land land);

/* A place in some cells with only these glyphs within a radius; {0, 0} if none is found. */
ARCADE_PRIVATE Vec land_find_room(const Plot *plot, Random *random, Rect cells, int radius,
                                  const char *ground);

#endif
