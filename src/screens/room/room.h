/* Being in a room: its waiting room, its rounds and their results. */
#ifndef SCREENS_ROOM_ROOM_H
#define SCREENS_ROOM_ROOM_H

#include "room/client.h"
#include "screens/app.h"

/* Takes the client over. With `is_demo` the bot plays the seat. If the player is refused or put
 * out, `failure` says why once the screen has closed; otherwise it is left without text. */
void room_screen_open(App *app, const RoomClient *client, bool is_demo, Error *failure);

#endif
