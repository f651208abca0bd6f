/* How a run has ended: one player's result and medal, or the order of the seats. */
#ifndef UI_RESULT_CARD_H
#define UI_RESULT_CARD_H

#include "card.h"
#include "session/session.h"

void result_card_begin(Card *card, const Session *session);

#endif
