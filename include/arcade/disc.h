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
/* The same, filled with its ink, and wider by `squash` on each side and lower by as much. Its
 * glyphs are in its shade, and it costs the fewest bytes if that is the paper behind it. */
void disc_draw_jelly(Canvas *canvas, const View *view, Circle circle, DiscLook look, Fixed squash);

typedef struct SolidLook {
    Style face;
    Colour edge;
    char label[4]; /* of one glyph or three; a small disc shows only the middle one */
} SolidLook;

typedef enum DiscPart { DISC_EDGE, DISC_FACE } DiscPart;

/* A filled disc with a label, and shaded if it is large. It moves by whole cells of the picture,
 * and so has the same shape wherever it is. Draw the edges of all discs before their faces, so that
 * in a cluster no label is hidden. */
void disc_draw_solid(Canvas *canvas, const View *view, Circle circle, SolidLook look,
                     DiscPart part);

#endif
