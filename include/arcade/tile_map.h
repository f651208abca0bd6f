/* A drawing read by a legend: its walls, where each thing in it is, and what can be reached. */
#ifndef ARCADE_TILE_MAP_H
#define ARCADE_TILE_MAP_H

#include <arcade/legend.h>
#include <arcade/slide.h>

enum { TILE_MAP_LAYER_LIMIT = 16 };

typedef struct TileMapFormat {
    Legend legend;      /* of up to TILE_MAP_LAYER_LIMIT entries */
    const char *called; /* in messages: "an arena" */
    int least_side;     /* in units */
    bool has_border;    /* the outermost cells are wall, whatever is drawn there */
} TileMapFormat;

typedef struct TileMap {
    Point size;
    Tiles tiles;                        /* past the end of a row is wall */
    Mask *layers[TILE_MAP_LAYER_LIMIT]; /* the cells of each entry of the legend */
} TileMap;

/* An empty drawing gives an open map of `plain_size`. */
bool tile_map_read(TileMap *map, const TileMapFormat *format, const Drawing *drawing,
                   Point plain_size, Error *error);
void tile_map_free(TileMap *map);

/* Goes through a layer's cells in reading order. Start with `*cell` at TILE_MAP_BEFORE_FIRST. */
bool tile_map_next(const TileMap *map, int layer, Point *cell);

#define TILE_MAP_BEFORE_FIRST ((Point){-1, 0})

/* The cells that `shape` can cover on its way from a cell, if need be through breakable tiles. */
Mask *tile_map_reach(const TileMap *map, const Mask *shape, Point from);

#endif
