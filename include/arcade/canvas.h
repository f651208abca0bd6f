/* A grid of character cells in memory. Everything is drawn here; nothing here does any I/O. */
#ifndef ARCADE_CANVAS_H
#define ARCADE_CANVAS_H

#include <arcade/geometry.h>
#include <arcade/palette.h>

/* The glyph of the second cell of a double-width character. */
enum { GLYPH_CONTINUED = 0 };

enum { ACCENT_LIMIT = 2 };

typedef struct Cell {
    uint32_t glyph; /* a printable code point */
    uint8_t ink, paper;

    /* Quarters covered by a shape: 1 top left, 2 top right, 4 bottom left, 8 bottom right. Where
     * it is not 0, block glyphs show these in the ink in place of the glyph. */
    uint8_t coverage;

    uint16_t accents[ACCENT_LIMIT]; /* combining characters that go on the glyph, or 0 */
} Cell;

static inline Cell cell_blank(Colour paper)
{
    return (Cell){.glyph = ' ', .ink = SILVER, .paper = (uint8_t)paper};
}

enum { QUARTERS = 4, COVERAGE_TOP = 3, COVERAGE_BOTTOM = 12, COVERAGE_FULL = 15 };

typedef struct Canvas {
    int width, height;
    Cell *cells;
    Point origin; /* the canvas cell at which (0, 0) is drawn */
    Rect visible; /* in drawing coordinates; nothing is drawn outside it */
} Canvas;

/* Gives a zeroed or used canvas this size, all black and all visible. */
void canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* The same cells, seen through `area` alone, whose top-left cell is then called `corner`. This is
 * how a game draws in its world's coordinates wherever the camera is. */
Canvas canvas_window(const Canvas *canvas, Rect area, Point corner);

/* NULL where it is not visible. */
Cell *canvas_cell(const Canvas *canvas, Point at);

void canvas_put(Canvas *canvas, Point at, char glyph, Style style);
void canvas_fill(Canvas *canvas, Rect area, char glyph, Style style);

/* For blocks: colours the quarters of a cell, in the order of their bits, and leaves those that are
 * CLEAR. A cell has only two colours, so of more it keeps the commonest. */
void canvas_put_quarters(Canvas *canvas, Point at, const Colour colours[QUARTERS]);

/* The same for the quarters of a coverage, in one colour. */
void canvas_put_coverage(Canvas *canvas, Point at, int coverage, Colour colour);

/* A box on the outermost cells of `area`. */
void canvas_frame(Canvas *canvas, Rect area, Style style);

/* Draws UTF-8 text and returns the cell after it. A combining character goes on the glyph before
 * it, while that has room. */
Point canvas_text(Canvas *canvas, Point at, Style style, const char *text);
__attribute__((format(printf, 4, 5))) Point canvas_format(Canvas *canvas, Point at, Style style,
                                                          const char *format, ...);
void canvas_centred(Canvas *canvas, Point middle, Style style, const char *text);

/* Breaks a text at spaces to fit `area`, and returns the rows used. */
int canvas_paragraph(Canvas *canvas, Rect area, Style style, const char *text);
int canvas_paragraph_centred(Canvas *canvas, Rect area, Style style, const char *text);

#endif
