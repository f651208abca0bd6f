/* A row of keys and what they do, as in "p pause  ? help". */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include <arcade/game.h>

enum { HINT_LIMIT = 16 };

/* Starts zeroed. */
typedef struct Hints {
    struct {
        char key[SEAT_NAME_SIZE + 4], meaning[40];
        Colour seat_colour; /* CLEAR, unless this says whose keys follow */
    } items[HINT_LIMIT];
    int count;
} Hints;

void hints_add(Hints *hints, const char *key, const char *meaning);

/* A label in the seat's colour: its mark, and with `named` its name too. */
void hints_add_seat(Hints *hints, const SeatIdentity *seat, bool named);

/* Returns the cell after them. */
Point hints_draw(const Hints *hints, Canvas *canvas, Point at);
int hints_width(const Hints *hints);

#endif
