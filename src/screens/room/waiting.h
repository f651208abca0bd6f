/* The waiting room: how to invite a friend, what is chosen, and who has come. In a round it is
 * shown on request, and the choice is then fixed. */
#ifndef SCREENS_ROOM_WAITING_H
#define SCREENS_ROOM_WAITING_H

#include "state.h"

void room_waiting_show(RoomScreen *self, const RoomChoice *choice);

/* Keeps the accounts and the cursor in step with each RoomState that arrives. */
void room_waiting_follow_people(RoomScreen *self);

/* Steps a field of the choice and tells the room. Only the owner may. */
void room_waiting_choose(RoomScreen *self, ChoiceField field, int step);

/* The owner starts the next round. Anybody else says that they are ready for it. */
void room_waiting_start(RoomScreen *self);

void room_waiting_take_key(RoomScreen *self, Key key);

#endif
