/* Round, shaded discs of any radius. */
#ifndef ARCADE_DISC_H
#define ARCADE_DISC_H

#include <arcade/circle.h>
#include <arcade/view.h>

/* The two glyphs tell one kind of disc from another where there is no colour. */
typedef struct DiscLook {
    Colour ink, shade;
    char rim, fill;
    char edge; /* in place of the round glyphs of the edge, unless it is 0 */
} DiscLook;

/* The glyphs on the edge follow from the quarters of each cell that are covered, so a disc seems to
 * move by half cells. One too small to fill a cell is its `fill` glyph alone. In the collision view
 * this draws the cells that the circle reaches into, and its rectangle. */
void disc_draw(Canvas *canvas, const View *view, Circle circle, DiscLook look);

#endif
