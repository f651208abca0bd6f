/* What the glyphs of a world mean. */
#ifndef BLOBS_LEGEND_H
#define BLOBS_LEGEND_H

#include "blobs.h"

enum {
    MARK_WALL,
    MARK_HEDGE,
    MARK_OPEN,
    MARK_FERTILE,
    MARK_START,
    MARK_EXIT,
    MARK_GIANT,
    MARK_THORN
};

static const LegendEntry marks[] = {
    [MARK_WALL] = {.glyphs = "#", "wall", TILE_WALL, .look = {SAND, BROWN}, {5, 3}},
    [MARK_HEDGE] = {.glyphs = "%", "hedge", TILE_BREAKABLE, .look = {GREEN, FOREST}, {2, 1}},
    [MARK_OPEN] = {.glyphs = ". ", "open", .look = {STEEL, NAVY}, {15, 7}},
    [MARK_FERTILE] = {.glyphs = "+",
                      "fertile",
                      .look = {LEAF, NAVY},
                      {11, 5},
                      .note = "Once any ground is fertile, food grows only there."},
    [MARK_START] = {.glyphs = "S", "start", .most = 1, .is_needed = true, {BLACK, SKY}},
    [MARK_EXIT] = {.glyphs = "E",
                   "exit",
                   .look = {BLACK, YELLOW},
                   {3, 3},
                   .note = "An exit counts once the goal, in the options, is exit."},
    [MARK_GIANT] = {.glyphs = "G",
                    "giant",
                    .most = 1,
                    .look = {BLACK, VIOLET},
                    .note = "The giant starts here, once the options give it a mass."},
    [MARK_THORN] = {.glyphs = "*", "thorn", .most = THORN_LIMIT, .look = {BLACK, CYAN}},
};

#endif
