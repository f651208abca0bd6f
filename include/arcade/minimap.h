/* A small map in a corner, for a world that is larger than the screen. */
#ifndef ARCADE_MINIMAP_H
#define ARCADE_MINIMAP_H

#include <arcade/view.h>

typedef struct Minimap {
    Canvas canvas; /* has nothing visible if no map is needed */
    Point world, size;
} Minimap;

/* Draws the set cells of a mask as large as the world, in a corner away from `focus`, which is
 * in the coordinates of the canvas. */
Minimap minimap_draw(Canvas *canvas, const Mask *shown, Point focus);

void minimap_mark(Minimap *minimap, Point cell, char glyph, Style style);

#endif
