/* What the glyphs of a table mean. */
#ifndef BALLS_TABLE_LEGEND_H
#define BALLS_TABLE_LEGEND_H

#include "table.h"

enum {
    MARK_WALL,
    MARK_BRICK,
    MARK_FLOOR,
    MARK_HOLE,
    MARK_BUMPER,
    MARK_START,
    MARK_BALL,
    MARK_HEAVY,
    MARK_LIGHT,
    MARK_TRIANGLE,
    MARK_SLOPE
};

static const LegendEntry marks[] = {
    [MARK_WALL] = {.glyphs = "#/\\", "wall", TILE_WALL, .look = {SAND, BROWN}, {2, 1}},
    [MARK_BRICK] = {.glyphs = "%", "brick", TILE_BREAKABLE, .look = {PEACH, RUST}, {2, 1}},
    [MARK_FLOOR] = {.glyphs = ". ", "floor", .look = {MOSS, FOREST}, {5, 3}},
    [MARK_HOLE] = {.glyphs = "O", "hole", .most = HOLE_LIMIT, .is_needed = true, {WHITE, BLACK}},
    [MARK_BUMPER] = {.glyphs = "B", "bumper", .most = CHASE_BUMPER_LIMIT, .look = {BLACK, PINK}},
    [MARK_START] = {.glyphs = "S", "start", .most = 1, .is_needed = true, {BLACK, WHITE}},
    [MARK_BALL] = {.glyphs = "123456789", "ball", .look = {BLACK, YELLOW}, .has_variants = true},
    [MARK_HEAVY] = {.glyphs = "H", "heavy ball", .look = {BLACK, ORANGE}},
    [MARK_LIGHT] = {.glyphs = "L", "light ball", .look = {BLACK, CYAN}},
    [MARK_TRIANGLE] = {.glyphs = "T",
                       "triangle",
                       .most = 1,
                       .look = {BLACK, GREEN},
                       .note =
                           "Space puts the front of a rack here. The options say how many balls."},
    [MARK_SLOPE] =
        {.glyphs = "><^v", "slope", .look = {LAGOON, TEAL}, {7, 3}, .has_variants = true},
};

#endif
