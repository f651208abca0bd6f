/* What the glyphs of a track mean. */
#ifndef RACER_LEGEND_H
#define RACER_LEGEND_H

#include "terrain.h"

#include <arcade/legend.h>

/* The checkpoints share one entry of the legend, and each ground before them has its own. */
enum { ENTRY_START = GROUND_CHECKPOINT + 1, ENTRY_FINISH, ENTRY_COUNT };

/* x, i and g are the wall, road and goal of the public "racetrack" files. Those may have many
 * starts, so only the editor keeps to one. */
static const LegendEntry ground_entries[ENTRY_COUNT] = {
    [GROUND_WALL] = {.glyphs = "#X", "wall", TILE_WALL, .look = {MOSS, FOREST}, {5, 3}},
    [GROUND_WATER] = {.glyphs = "~", "water", TILE_WALL, .look = {BLUE, NAVY}, {9, 3}},
    [GROUND_TREE] = {.glyphs = "T", "tree", TILE_WALL, .look = {GREEN, FOREST}},
    [GROUND_HOUSE] = {.glyphs = "H", "house", TILE_WALL, .look = {SAND, FOREST}},
    [GROUND_ROCK] = {.glyphs = "*", "rock", TILE_WALL, .look = {SILVER, FOREST}},
    [GROUND_ROAD] = {.glyphs = ". I", "road", .look = {SLATE, ASPHALT}, {11, 5}},
    [GROUND_OIL] = {.glyphs = "o", "oil", .look = {VIOLET, PLUM}, {5, 1}},
    [GROUND_BOOST] =
        {.glyphs = "><^v", "boost", .look = {YELLOW, BROWN}, {3, 1}, .has_variants = true},
    [GROUND_ROUGH] = {.glyphs = ":", "rough", .look = {SAND, BROWN}, {7, 3}},
    [GROUND_ICE] = {.glyphs = "%", "ice", .look = {WHITE, STEEL}, {7, 3}},
    [GROUND_NITRO] = {.glyphs = "N", "nitro", .look = {WHITE, BLUE}},
    [GROUND_GATE] =
        {.glyphs = "D",
         "gate",
         .look = {WHITE, RED},
         .spans_ground = true,
         .note = "Space lays a gate across, which opens and shuts. Try one on a short cut."},
    [GROUND_CHECKPOINT] =
        {.glyphs = "123456789",
         "checkpoint",
         .look = {BLACK, CYAN},
         .has_variants = true,
         .note = "Space places a checkpoint on the road. A lap must take them in order."},
    [ENTRY_START] = {.glyphs = "S", "start", .most = 1, .is_needed = true, {BLACK, YELLOW}},
    [ENTRY_FINISH] =
        {.glyphs = "FG", "finish", .is_needed = true, {BLACK, WHITE}, .spans_ground = true},
};

#endif
