/* A track: everything that a race needs, derived from a drawing alone. */
#ifndef RACER_TRACK_H
#define RACER_TRACK_H

#include <arcade/level.h>
#include <arcade/route.h>
#include <arcade/view.h>

enum { CAR_LIMIT = 4, CAR_WIDTH = 4, CAR_HEIGHT = 2 }; /* every sprite of a car fits in this box */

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
    GROUND_START,
    GROUND_FINISH,
    GROUND_RUN_IN, /* plain road that lies just before the line, at the end of a lap */
} Ground;

/* What is on each cell. */
typedef struct Terrain {
    int width, height;
    uint8_t *cells;
} Terrain;

/* A drawing, read. */
typedef struct Sketch {
    Terrain terrain;
    Drawing rows;
    bool square; /* from a file with a size line, whose cells are as wide as they are tall */
    bool laps;
} Sketch;

typedef struct Track {
    Terrain terrain; /* enlarged as needed; road that no car can reach has become wall */
    Mask *walls, *road, *finish;
    Rect finish_bounds;
    bool laps;

    /* Both run to the end of the lap. `line` is the way to drive, over the places where a car's box
     * has room; `to_go` is the plain distance from any cell of road. */
    Routes line, to_go;
    int length;           /* of a lap, as `to_go` measures it */
    Vec over_line;        /* the unit vector from the end of one lap into the next */
    Pose grid[CAR_LIMIT]; /* from the back to the front */
    int grid_size;
} Track;

/* Outside is wall. */
static inline Ground ground_at(const Terrain *terrain, Point cell)
{
    if (!rect_contains((Rect){0, 0, terrain->width, terrain->height}, cell))
        return GROUND_WALL;
    return (Ground)terrain->cells[cell.y * terrain->width + cell.x];
}

/* A place on `line` is the second cell of the top row of a car's box. */
static inline Point place_of(Vec at)
{
    return cell_of((Vec){at.x - FIXED_ONE / 2, at.y - FIXED_ONE});
}

static inline Vec place_centre(Point place)
{
    return vec_add(cell_centre(place), (Vec){FIXED_ONE / 2, FIXED_ONE});
}

/* sketch.c. The terrain's cells are to be freed, read or not. */
bool sketch_read(Sketch *sketch, const Level *level, Error *error);

/* terrain.c */
Terrain terrain_new(int width, int height);
Terrain terrain_enlarge(const Terrain *terrain, Point scale);

/* The cells whose ground is from `first` to `last`. */
Mask *terrain_mask(const Terrain *terrain, Ground first, Ground last);

/* track.c. The track is to be freed, built or not. */
bool track_build(Track *track, const Level *level, Error *error);
void track_free(Track *track);

/* line.c */
void plan_line(Track *track, const Mask *room, const Mask *goals);
void lay_out_grid(Track *track, Point start);

/* The place this many units further along the line, on into the next lap. */
Point track_ahead(const Track *track, Point place, int units);

#endif
