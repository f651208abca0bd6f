/* How a run has ended: one player's result and medal, or the order of the seats. */
#ifndef UI_RESULT_CARD_H
#define UI_RESULT_CARD_H

#include "card.h"
#include "session/session.h"

/* As it is so many ticks after it came up: its numbers count up, and then its medal arrives. */
void result_card_begin(Card *card, const Session *session, int ticks);

/* After this many ticks it stays as it is. */
int result_card_ticks(const Session *session);

#endif
