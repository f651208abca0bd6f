/* Playing alone while waiting in a room. The run is an ordinary one, on a screen above the room's.
 */
#ifndef SCREENS_ROOM_PRACTICE_H
#define SCREENS_ROOM_PRACTICE_H

#include "state.h"

void room_practice_begin(RoomScreen *self);

/* Tells the player what a new state of the room has brought. Call it before the remarks follow
 * that. */
void room_practice_tell(RoomScreen *self);

/* Closes the screens above the room's. */
void room_practice_end(RoomScreen *self);

#endif
