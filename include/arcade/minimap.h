/* A small map beside the field or in a corner of it, for a world that is larger than the screen. */
#ifndef ARCADE_MINIMAP_H
#define ARCADE_MINIMAP_H

#include <arcade/view.h>

typedef struct Minimap {
    Canvas canvas; /* has nothing visible if no map is needed */
    Point world, size;
} Minimap;

/* An empty map of a world. If the view has no place for it, it goes in a corner of the underlay,
 * away from `focus`, which is in the coordinates of the canvas. */
Minimap minimap_open(Canvas *canvas, const View *view, Point world, Point focus);

/* Draws the set cells of a mask as large as the world, but for those round its edge. */
void minimap_walls(Minimap *minimap, const View *view, const Mask *walls, Colour colour);

/* Draws a line through positions of the world. */
void minimap_path(Minimap *minimap, const View *view, const Vec *places, int count, Colour colour);

void minimap_mark(Minimap *minimap, Point cell, char glyph, Style style);

#endif
