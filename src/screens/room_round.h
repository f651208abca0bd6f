/* A round as the room's screen follows it: its recording, the names of its seats, and the player's
 * plan for the next tick. */
#ifndef SCREENS_ROOM_ROUND_H
#define SCREENS_ROOM_ROUND_H

#include "room_state.h"

/* When the member has a new session; and when its part in it is over. Without `is_final` the
 * recording is left open, for `resume` to find the room by. */
void room_round_open(RoomScreen *self);
void room_round_close(RoomScreen *self, bool is_final);

FrameSource room_round_frame_source(RoomScreen *self);
void room_round_follow_tick(RoomScreen *self);

/* The names say who holds each seat, and whether the bot is standing in. */
void room_round_name_seats(RoomScreen *self);
void room_round_find_tags(RoomScreen *self);

/* After anything that may change what the seat will do. */
void room_round_plan(RoomScreen *self);

/* For one who watches: to the next seat that a person holds, or the last. */
void room_round_watch_next(RoomScreen *self, int step);

#endif
