/* What has just happened among the people of a room, in words: who came, left, handed a seat to the
 * bot, or sent an emote. It is all read from the difference between two states. */
#ifndef SCREENS_ROOM_REMARKS_H
#define SCREENS_ROOM_REMARKS_H

#include "room/state.h"
#include "term/clock.h"

/* Starts zeroed. */
typedef struct RoomRemarks {
    RoomState known;
    Phrase line;
    Micros line_until;
    Micros emotes_until[PERSON_LIMIT];
} RoomRemarks;

void room_remarks_follow(RoomRemarks *remarks, const RoomState *state, int own_place, Micros now);
void room_remarks_say_of(RoomRemarks *remarks, const char *name, const char *what, Micros now);

/* These are NULL once their time is over. */
const char *room_remarks_line(const RoomRemarks *remarks, Micros now);
const char *room_remarks_emote(const RoomRemarks *remarks, int place, Micros now);

/* When the next of them ends; NEVER if there is none. */
Micros room_remarks_deadline(const RoomRemarks *remarks, Micros now);

#endif
