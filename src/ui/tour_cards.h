/* What the cards of a run say of its tour. */
#ifndef UI_TOUR_CARDS_H
#define UI_TOUR_CARDS_H

#include "card.h"
#include "session/run.h"

/* "2 lives" */
Phrase tour_cards_lives(int lives);

/* The names of the picks that a seat holds, with commas between; empty if it has none. */
Phrase tour_cards_picks(const Tour *tour, int seat);

/* Which level is being played. */
void tour_cards_add_progress(const Tour *tour, Card *card);

/* A line for each pick that a seat holds. It widens the card. */
void tour_cards_explain_picks(const Tour *tour, int seat, Card *card);

/* For the result card: how far, with which picks, what ended it, and how a friend can try. */
void tour_cards_add_story(const Run *run, Card *card);

#endif
