/* What the keys do in a room. */
#ifndef SCREENS_ROOM_KEYS_H
#define SCREENS_ROOM_KEYS_H

#include "room_screen_state.h"

/* For every motion of every key. Returns the stage to be in. */
RoomStage room_keys_take(RoomScreen *self, Key key);

#endif
