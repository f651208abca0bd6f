/* A round as the room's screen follows it: its recording, its name tags, and the player's
 * plan for the next tick. */
#ifndef SCREENS_ROOM_ROUND_H
#define SCREENS_ROOM_ROUND_H

#include "state.h"

/* For when the member has a new session. */
void room_round_open(RoomScreen *self);

/* For when the member's part in the round is over. Without `is_final` the recording is left open,
 * for `resume` to find the room by. */
void room_round_close(RoomScreen *self, bool is_final);

/* For a FrameSource whose context is the screen. */
const Canvas *room_round_draw_for_recording(void *context, const Session *session);
void room_round_follow_tick(RoomScreen *self);

void room_round_find_tags(RoomScreen *self);

/* After anything that may change what the seat will do. */
void room_round_plan(RoomScreen *self);

/* For one who watches: moves to the next or the previous seat that a person holds. */
void room_round_watch_next(RoomScreen *self, int step);

#endif
