/* What the glyphs of a drawing mean. The message for a stray glyph is made from the same table. */
#ifndef ARCADE_LEGEND_H
#define ARCADE_LEGEND_H

#include <arcade/document.h>

/* In a map, what a thing is to those who move. */
typedef enum TileKind { TILE_OPEN, TILE_WALL, TILE_BREAKABLE } TileKind;

/* A letter counts in either case. Messages show the first glyph. */
typedef struct LegendEntry {
    const char *glyphs;
    const char *meaning;
    TileKind tile;
    int most; /* cells of it that a map may have; 0 for any number */
} LegendEntry;

typedef struct Legend {
    const LegendEntry *entries;
    int count;
} Legend;

/* The index of a glyph's entry, or -1. */
int legend_find(Legend legend, char glyph);

/* Fails at the first glyph that the legend lacks. */
bool legend_check(Legend legend, const Drawing *drawing, Error *error);

#endif
