/* Shapes that are described once, and drawn at any scale in either style. A shape is a function
 * that says what is at a place. It is asked about the four quarters of each cell. Blocks show those
 * in up to two colours. ASCII shows a glyph where a cell is full, and a rounded edge where it is
 * not. */
#ifndef ARCADE_SHAPE_H
#define ARCADE_SHAPE_H

#include <arcade/view.h>

/* Zeroed where there is nothing. */
typedef struct Paint {
    Colour colour; /* in blocks, and of an edge in ASCII */
    char glyph;    /* in a full cell of ASCII, as is the style */
    Style style;
    char edge; /* in place of the rounded edge, unless it is 0 */
} Paint;

/* A flat colour. Its glyph is seen only on a terminal that cannot show so dark a colour. */
static inline Paint paint_flat(Colour colour, char glyph)
{
    return (Paint){colour, glyph, {colour, colour}, 0};
}

/* A colour that in ASCII is a glyph on its own dark shade. */
static inline Paint paint_glyph(Colour colour, char glyph)
{
    return (Paint){colour, glyph, {colour, colour_dark(colour)}, 0};
}

typedef struct Shape {
    Paint (*paint_at)(const void *context, Vec at);
    const void *context;
} Shape;

/* The glyph for the edge of a shape that covers these quarters of a cell. */
char shape_edge_glyph(int coverage);

/* Where to draw the middle of a thing that is at a position of the world, in the picture's units.
 * It is on a corner of the quarters, so that the thing keeps one outline as it moves. */
Vec shape_snap(const View *view, Vec at);

/* A thing with its middle at `middle`, in the picture's units. The shape is asked about offsets
 * from there of up to `reach`, both in the world's units. */
void shape_draw(Canvas *canvas, const View *view, Shape shape, Vec middle, Fixed reach);
/* The same, but in ASCII with no rounded edge: a cell is what its middle is. */
void shape_draw_whole_cells(Canvas *canvas, const View *view, Shape shape, Vec middle, Fixed reach);

/* A part of the world, in its cells, and in the same way. The shape is asked about positions in the
 * world. */
void shape_fill(Canvas *canvas, const View *view, Shape shape, Rect cells);

/* The same for the set cells of a mask as large as the world. */
void shape_fill_mask(Canvas *canvas, const View *view, Shape shape, const Mask *mask);

/* A grid of pixels, stretched over cells of the canvas. The shape is asked about places from (0, 0)
 * to `pixels`, a unit a pixel. */
void shape_stretch(Canvas *canvas, const View *view, Shape shape, Point pixels, Rect area);

/* These take the picture's units. A dot is a glyph, or in blocks half a cell. */
void shape_dot(Canvas *canvas, const View *view, Vec at, char glyph, Colour colour);
void shape_line(Canvas *canvas, const View *view, Vec from, Vec to, Colour colour);

#endif
