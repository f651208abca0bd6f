/* The top row of a run. */
#ifndef UI_STATUS_ROW_H
#define UI_STATUS_ROW_H

#include "session/run.h"

/* For one seat: the game, the level, the status and the gauge. `best` is added if there is room. */
void status_row_draw(const Run *run, int seat, const char *best, Canvas *canvas);

/* For two at one screen: the first seat at the left, the second at the right, and between them
 * what they share. */
void status_row_draw_for_two(const Run *run, Canvas *canvas);

/* Between the levels of a tour. */
void status_row_draw_for_tour(const Run *run, int seat, Canvas *canvas);

#endif
