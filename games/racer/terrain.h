/* Grids of ground. */
#ifndef RACER_TERRAIN_H
#define RACER_TERRAIN_H

#include <arcade/mask.h>
#include <arcade/private.h>

enum { CAR_WIDTH = 4, CAR_HEIGHT = 2 }; /* every sprite of a car fits in this box */

enum { CHECKPOINT_LIMIT = 9 };

typedef enum Ground {
    GROUND_WALL,
    GROUND_WATER,
    GROUND_TREE,
    GROUND_HOUSE,
    GROUND_ROCK,
    GROUND_ROAD, /* from here on it can be driven on */
    GROUND_OIL,
    GROUND_BOOST,
    GROUND_ROUGH,
    GROUND_ICE,
    GROUND_NITRO,
    GROUND_GATE,
    GROUND_CHECKPOINT, /* the first; the others follow */
    GROUND_START = GROUND_CHECKPOINT + CHECKPOINT_LIMIT,
    GROUND_FINISH,
    GROUND_RUN_IN, /* plain road that lies just before the line, at the end of a lap */
} Ground;

/* What is on each cell. */
typedef struct Terrain {
    int width, height;
    uint8_t *cells;
} Terrain;

/* Outside is wall. */
static inline Ground ground_at(const Terrain *terrain, Point cell)
{
    if (!rect_contains((Rect){0, 0, terrain->width, terrain->height}, cell))
        return GROUND_WALL;
    return (Ground)terrain->cells[cell.y * terrain->width + cell.x];
}

/* The cells are to be released with free(). */
ARCADE_PRIVATE Terrain terrain_new(int width, int height);
ARCADE_PRIVATE Terrain terrain_enlarge(const Terrain *terrain, Point scale);

/* The cells whose ground is from `first` to `last`. */
ARCADE_PRIVATE Mask *terrain_mask(const Terrain *terrain, Ground first, Ground last);

#endif
