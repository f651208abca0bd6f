/* The things that can be painted, which are a game's legend, and the brush for each. */
#ifndef SCREENS_EDITOR_PALETTE_H
#define SCREENS_EDITOR_PALETTE_H

#include "edit/sheet.h"

#include <arcade/canvas.h>

typedef struct Pot {
    const LegendEntry *entry;
    int variant; /* among its glyphs */
    int growth;  /* of its brush, in steps from the usual size */
} Pot;

typedef struct Palette {
    Legend legend;
    Pot *pots; /* the ground, the wall and what every level needs come first */
    int chosen;
} Palette;

Palette palette_new(Legend legend);
void palette_free(Palette *palette);

static inline const LegendEntry *palette_entry(const Palette *palette)
{
    return palette->pots[palette->chosen].entry;
}

Paint palette_paint(const Palette *palette);

/* Numbered marks go on to the first number that the sheet lacks. */
void palette_choose(Palette *palette, int pot, const Sheet *sheet);
void palette_choose_glyph(Palette *palette, char glyph);

/* These return false if the chosen thing has no other size, or no other glyph. */
bool palette_grow(Palette *palette, int step);
bool palette_turn(Palette *palette);

/* If a sheet lacks something that every level needs, this puts how to add it in place of the game's
 * own words, which are for a text editor. */
void palette_name_missing(const Palette *palette, const Sheet *sheet, Error *error);

/* How a glyph of the map looks where there is no picture of the level. */
Cell palette_look(Legend legend, char glyph);

/* A row of the pots, from one that keeps the chosen in sight. */
void palette_draw(const Palette *palette, Canvas *canvas, Rect row);

/* The pot that a click on a column of such a row chooses, or -1. */
int palette_find(const Palette *palette, int width, int column);

#endif
