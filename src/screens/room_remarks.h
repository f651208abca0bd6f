/* What has just happened among the people of a room, in words: who came, left, handed a seat to the
 * bot, or sent an emote. It is all read from the difference between two states. */
#ifndef SCREENS_ROOM_REMARKS_H
#define SCREENS_ROOM_REMARKS_H

#include "room/state.h"
#include "term/clock.h"

/* Starts zeroed. */
typedef struct Remarks {
    RoomState known;
    Phrase line;
    Micros line_until;
    Micros emotes_until[PERSON_LIMIT];
} Remarks;

void remarks_follow(Remarks *remarks, const RoomState *state, int own_place, Micros now);
void remarks_say_of(Remarks *remarks, const char *name, const char *what, Micros now);

/* These are NULL once their time is over. */
const char *remarks_line(const Remarks *remarks, Micros now);
const char *remarks_emote(const Remarks *remarks, int place, Micros now);

/* When the next of them ends; NEVER if there is none. */
Micros remarks_deadline(const Remarks *remarks, Micros now);

#endif
