/* A row of keys and what they do, as in "p pause  ? help". */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include <arcade/canvas.h>

enum { HINT_LIMIT = 10 };

/* Starts zeroed. */
typedef struct Hints {
    struct {
        char key[24], meaning[40];
    } items[HINT_LIMIT];
    int count;
} Hints;

void hints_add(Hints *hints, const char *key, const char *meaning);

/* Adds the pairs that a game gives in its Controls, with `act_key` in place of "space". */
void hints_add_pairs(Hints *hints, const char *pairs, const char *act_key);

/* Returns the cell after them. */
Point hints_draw(const Hints *hints, Canvas *canvas, Point at);
int hints_width(const Hints *hints);

#endif
