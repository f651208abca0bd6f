/* A seat's offers between two levels of a tour, as cards side by side on a canvas of 80 columns. */
#ifndef UI_OFFER_CARDS_H
#define UI_OFFER_CARDS_H

#include "session/tour.h"

enum { BRIEF_OFFER_ROWS = 10 };

/* From a row down to the last but one of the field: the question, the cards, and what is held. */
void offer_cards_draw(const Tour *tour, int seat, int row, Canvas *canvas);

/* In BRIEF_OFFER_ROWS and without pictures, for one of two at a keyboard. */
void offer_cards_draw_briefly(const Tour *tour, int seat, int row, Canvas *canvas);

#endif
