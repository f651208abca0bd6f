/* For a game's `draw_route`. */
#ifndef ARCADE_ROUTE_DRAW_H
#define ARCADE_ROUTE_DRAW_H

#include <arcade/canvas.h>
#include <arcade/tile_map.h>

enum { UNREACHED_GLYPH = 'x' };

/* Gives the canvas the map's size, and draws its walls, the open cells that are not in `reached`,
 * and whatever else the drawing has. */
void route_draw_map(Canvas *canvas, const TileMap *map, const Drawing *drawing,
                    const Mask *reached);

/* An arrow in a cell that is blank, which points to the next cell. */
void route_draw_step(Canvas *canvas, Point cell, Point next);

#endif
