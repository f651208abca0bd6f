/* What the play screen says: its row of hints, and the card of each stage. */
#ifndef SCREENS_PLAY_CARDS_H
#define SCREENS_PLAY_CARDS_H

#include "play_state.h"
#include "ui/card.h"

void play_make_hints(const Play *play, Hints *hints, int columns);

/* For any stage but STAGE_PLAY and STAGE_TOUR. */
void play_make_card(const Play *play, Card *card);

#endif
