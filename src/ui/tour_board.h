/* What a tour shows between two levels: the table, the way so far, and each player's offers. */
#ifndef UI_TOUR_BOARD_H
#define UI_TOUR_BOARD_H

#include "session/run.h"

/* Fills a canvas of at least the field's size. The offers are those of the view's seat, or of
 * both players at one keyboard. */
void tour_board_draw(const Run *run, const View *view, bool is_for_two, Canvas *canvas);

/* A box for each level, with the medal of those that are done. */
void tour_board_draw_route(const Tour *tour, Canvas *canvas, int row);

#endif
