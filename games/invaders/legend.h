/* What the glyphs of a formation mean. */
#ifndef INVADERS_LEGEND_H
#define INVADERS_LEGEND_H

#include "invaders.h"

#include <arcade/legend.h>

enum { FIRST_ALIEN_ENTRY = 1 };

static const LegendEntry fleet_entries[] = {
    {.glyphs = ". ", "gap", .look = {SLATE, NAVY}},
    [FIRST_ALIEN_ENTRY + SQUID] = {.glyphs = "S", "squid", .look = {BLACK, PINK}, {1, 1}},
    [FIRST_ALIEN_ENTRY + CRAB] = {.glyphs = "C", "crab", .look = {BLACK, CYAN}, {1, 1}},
    [FIRST_ALIEN_ENTRY + OCTOPUS] = {.glyphs = "O", "octopus", .look = {BLACK, YELLOW}, {1, 1}},
    [FIRST_ALIEN_ENTRY + ARMOURED] = {.glyphs = "A", "armoured", .look = {BLACK, WHITE}, {1, 1}},
    [FIRST_ALIEN_ENTRY + DIVER] = {.glyphs = "D", "diver", .look = {BLACK, GREEN}, {1, 1}},
};

#endif
