/* The bottom row of a round in a room: the keys or the latest remark, the clock, and how many
 * watch. */
#ifndef SCREENS_ROOM_BAR_H
#define SCREENS_ROOM_BAR_H

#include "state.h"

void room_bar_draw(const RoomScreen *self, Canvas *content);
void room_bar_hint_emotes(Hints *hints);

/* Whether a character is among a seated player's keys, with no card open. They are offered before
 * they steer: in the countdown, and after a stall. */
bool room_bar_offers_key(const RoomScreen *self, int character);

#endif
