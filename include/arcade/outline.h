/* The outline of a mask, for drawing it larger than a cell to a bit. Its stairs become slopes,
 * while its corners and its thin parts stay as they are. It is never more than half a cell from the
 * mask.
 */
#ifndef ARCADE_OUTLINE_H
#define ARCADE_OUTLINE_H

#include <arcade/mask.h>

/* Whether a position is within the outline. At the middle of a cell that is the cell's own bit. */
bool outline_covers(const Mask *mask, Vec at);

/* Whether the other side of the outline is about this near to a position. */
bool outline_is_near(const Mask *mask, Vec at, Fixed distance);

/* For the top and the bottom edge of a shape, and for where it is one cell high or one cell wide.
 */
typedef struct OutlineGlyphs {
    char top, bottom, flat, upright;
} OutlineGlyphs;

/* The glyph that draws the outline in a cell of a picture at this scale, which is within the mask.
 * Sides and corners are lines. It is 0 if the cell is not on the outline. */
char outline_glyph(const Mask *mask, Vec at, int scale, OutlineGlyphs glyphs);

/* For a pattern that should fit a patch. The run of set cells through a position, along `axis`, is
 * parted into lanes of about this width. Returns how far the position is from the middle of its
 * own. */
Fixed outline_from_lane_middle(const Mask *mask, Vec at, Point axis, Fixed width);

#endif
