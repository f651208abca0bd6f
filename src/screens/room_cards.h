/* The cards of the room's screen. */
#ifndef SCREENS_ROOM_CARDS_H
#define SCREENS_ROOM_CARDS_H

#include "room_state.h"

/* False if there is none just now. */
bool room_make_card(const RoomScreen *self, Card *card);

#endif
