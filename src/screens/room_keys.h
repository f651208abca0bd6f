/* What the keys do in a room. */
#ifndef SCREENS_ROOM_KEYS_H
#define SCREENS_ROOM_KEYS_H

#include "room_state.h"

/* For every motion of every key. Returns the stage to be in. */
RoomStage room_take_key(RoomScreen *self, Key key);

#endif
