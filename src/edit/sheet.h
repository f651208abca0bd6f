/* A map as a grid of glyphs, and the ways of painting on it. */
#ifndef EDIT_SHEET_H
#define EDIT_SHEET_H

#include <arcade/legend.h>

/* A cell is 0 past the end of its row. */
typedef struct Sheet {
    int width, height;
    char *cells;
} Sheet;

Sheet sheet_new(int width, int height);
Sheet sheet_copy(const Sheet *sheet);
void sheet_free(Sheet *sheet);

static inline bool sheet_holds(const Sheet *sheet, Point cell)
{
    return rect_contains((Rect){0, 0, sheet->width, sheet->height}, cell);
}

/* 0 outside. */
static inline char sheet_at(const Sheet *sheet, Point cell)
{
    return sheet_holds(sheet, cell) ? sheet->cells[cell.y * sheet->width + cell.x] : '\0';
}

int sheet_row_length(const Sheet *sheet, int y);

/* The entry that has a space, or else the last. */
int legend_ground(Legend legend);

typedef struct Paint {
    Legend legend;
    char glyph;
    Point size; /* of an oval. None places one mark, which may move or span as its entry says */
} Paint;

/* Whether the oval takes in a cell when its middle is `at`. */
bool paint_covers(const Paint *paint, Point at, Point cell);

/* A wide brush of open ground spares the outermost cells, and the marks that stand on the ground.
 */
void sheet_paint(Sheet *sheet, const Paint *paint, Point at);
void sheet_paint_line(Sheet *sheet, const Paint *paint, Point from, Point to);
void sheet_paint_box(Sheet *sheet, const Paint *paint, Point corner, Point opposite);

/* Paints the cells that are joined to one and mean the same. */
void sheet_fill(Sheet *sheet, const Paint *paint, Point at);

/* Whether a cell holds one of the marks that are placed one by one. */
bool sheet_has_mark(const Sheet *sheet, Legend legend, Point cell);

/* Finds such a mark at or beside a cell, as what stands there is larger than its mark. */
bool sheet_find_mark(const Sheet *sheet, Legend legend, Point *cell);

/* Takes away a single mark at or beside a cell, or else paints ground. */
void sheet_erase(Sheet *sheet, const Paint *paint, Point at);

/* Paints it all with what lies round a map. */
void sheet_clear(Sheet *sheet, Legend legend);

/* Makes the other half a mirror image of the half that a cell is in. `axis` is a step from one half
 * towards the other. A start, a finish and numbered marks stay as they are, and are not repeated.
 */
void sheet_mirror(Sheet *sheet, Legend legend, Point axis, Point at);

/* Whether a sheet differs from an earlier one only where that had plain ground. */
bool sheet_only_adds(const Sheet *earlier, const Sheet *sheet, Legend legend);

/* With a step of 1 these repeat a column or a row, but for its single marks; with -1 they take it
 * out. They fail at the limits of a drawing. */
bool sheet_stretch_across(Sheet *sheet, Legend legend, int x, int step);
bool sheet_stretch_down(Sheet *sheet, Legend legend, int y, int step);

/* Adds a blank row, and then a copy of the last part. */
bool sheet_add_part(Sheet *sheet);

#endif
