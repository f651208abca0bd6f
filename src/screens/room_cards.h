/* The cards of the room's screen. */
#ifndef SCREENS_ROOM_CARDS_H
#define SCREENS_ROOM_CARDS_H

#include "room_screen_state.h"

/* False if there is none just now. */
bool room_cards_make(const RoomScreen *self, Card *card);

#endif
