/* One row of a list that the player chooses from. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include <arcade/canvas.h>

typedef struct ListRow {
    const char *label, *value;
    int value_column; /* within the row; 0 to put the value at its right end */
    Colour value_colour;
    bool is_chosen, is_dim;
} ListRow;

void list_draw_row(Canvas *canvas, Rect area, ListRow row);

#endif
