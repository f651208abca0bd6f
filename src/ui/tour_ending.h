/* The ending of a tour: the game's picture rises under fireworks, and the winner is named. */
#ifndef UI_TOUR_ENDING_H
#define UI_TOUR_ENDING_H

#include "session/tour.h"

/* Fills a canvas of at least the field's size. On a tight link there are fewer fireworks. */
void tour_ending_draw(const Tour *tour, const View *view, Canvas *canvas);

/* "Comet WINS THE CHAMPIONSHIP" */
Phrase tour_ending_verdict(const Tour *tour);

#endif
