/* A drawing in the making: a grid of a level's glyphs, with brushes that work in square units. */
#ifndef ARCADE_PLOT_H
#define ARCADE_PLOT_H

#include <arcade/geometry.h>
#include <arcade/memory.h>

typedef struct Plot {
    Point size;
    char *cells; /* row by row */
} Plot;

Plot plot_new(Point size, char glyph);
void plot_free(Plot *plot);

static inline Rect plot_extent(const Plot *plot)
{
    return (Rect){0, 0, plot->size.x, plot->size.y};
}

/* Outside the plot there is '\0', and nothing can be put. */
char plot_at(const Plot *plot, Point cell);
void plot_put(Plot *plot, Point cell, char glyph);
void plot_fill(Plot *plot, Rect cells, char glyph);
bool plot_has(const Plot *plot, char glyph);
void plot_replace(Plot *plot, char old_glyph, char new_glyph);

/* Takes off the outer rows and columns that have only this glyph. Some cell has another. */
void plot_trim(Plot *plot, char blank);

/* Writes a text rightward from a cell. Its spaces leave what is there. */
void plot_text(Plot *plot, Point cell, const char *text);

typedef struct Brush {
    Fixed radius;
    char glyph;
    const char *over; /* the glyphs that it may cover; NULL for all */
} Brush;

/* Paints the cells whose middles are within the brush's radius of a line, or of a point. */
void plot_stroke(Plot *plot, Brush brush, Vec from, Vec to);
void plot_dab(Plot *plot, Brush brush, Vec at);

/* Whether every cell within a radius of a point is inside the plot, and has one of these glyphs. */
bool plot_is_clear(const Plot *plot, Vec at, Fixed radius, const char *glyphs);

/* These turn slashes, brackets and arrows round too. The last copies the left half to the right. */
void plot_flip_across(Plot *plot);
void plot_flip_down(Plot *plot);
void plot_mirror(Plot *plot);

/* Adds the rows to a text, without their trailing spaces. */
void plot_write(const Plot *plot, Buffer *text);

#endif
