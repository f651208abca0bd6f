/* What the glyphs of a drawing mean. The message for a stray glyph is made from the same table. */
#ifndef ARCADE_LEGEND_H
#define ARCADE_LEGEND_H

#include <arcade/document.h>
#include <arcade/palette.h>

/* In a map, what a thing is to those who move. */
typedef enum TileKind { TILE_OPEN, TILE_WALL, TILE_BREAKABLE } TileKind;

/* A letter counts in either case. Messages show the first glyph. */
typedef struct LegendEntry {
    const char *glyphs;
    const char *meaning;
    TileKind tile;
    int most;       /* cells of it that a map may have; 0 for any number */
    bool is_needed; /* so a stray mark that is drawn once may well be meant for it */

    /* For the editor, and all optional. */
    Style look;  /* where the level cannot be shown as in play */
    Point brush; /* the size that it is usually painted in; none for what is placed cell by cell */
    bool spans_ground; /* it is placed as a line right across the ground. One that is needed is
                          moved */
    bool has_variants; /* its glyphs differ in meaning, as arrows and numbers do */
    const char *note;  /* a sentence for whoever chooses it */
} LegendEntry;

typedef struct Legend {
    const LegendEntry *entries;
    int count;
} Legend;

/* The index of a glyph's entry, or -1. */
int legend_find(Legend legend, char glyph);

/* "# wall, . road and S start" */
typedef struct LegendWords {
    char text[384];
} LegendWords;

LegendWords legend_words(Legend legend);

/* Fails at the first glyph that the legend lacks. For a level's map the message ends with a line
 * of marks for its header, which takes the legend's first entry for its walls. */
bool legend_check(Legend legend, const Drawing *drawing, Error *error);

#endif
