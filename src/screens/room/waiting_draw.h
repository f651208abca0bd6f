/* The picture of the waiting room. */
#ifndef SCREENS_ROOM_WAITING_DRAW_H
#define SCREENS_ROOM_WAITING_DRAW_H

#include "state.h"

void room_waiting_draw(RoomScreen *self, Canvas *canvas);

#endif
