/* The functions of the RunSource that a room is. */
#ifndef SCREENS_ROOM_SOURCE_H
#define SCREENS_ROOM_SOURCE_H

#include "state.h"

/* keys.c. The first is for every motion of every key, and passes on what is the live screen's. */
void room_keys_take(RoomScreen *self, Key key);
bool room_keys_take_press(RunScreen *live, Key key, Action action);

/* cards.c */
bool room_cards_make(const RunScreen *live, Card *card);

#endif
