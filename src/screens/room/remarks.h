/* What has just happened among the people of a room, in words: who came, left, handed a seat to the
 * bot, or sent an emote. It is all read from the difference between two states. */
#ifndef SCREENS_ROOM_REMARKS_H
#define SCREENS_ROOM_REMARKS_H

#include "base/clock.h"
#include "room/state.h"

enum { REMARK_LIMIT = 3 }; /* that are shown side by side */

typedef struct Remark {
    Phrase words;
    Micros until;
} Remark;

/* Starts zeroed. */
typedef struct RoomRemarks {
    RoomState known;
    Remark latest[REMARK_LIMIT]; /* the newest first */
    Micros emotes_until[PERSON_LIMIT];
} RoomRemarks;

void room_remarks_follow(RoomRemarks *remarks, const RoomState *state, int own_place, Micros now);
void room_remarks_say_of(RoomRemarks *remarks, const char *name, const char *what, Micros now);

/* Whether any remark is being shown. */
bool room_remarks_are_shown(const RoomRemarks *remarks, Micros now);

/* The newest remark, after as many of those before it as fit in so many columns. */
typedef struct RemarkLine {
    char text[REMARK_LIMIT * sizeof(Remark)];
} RemarkLine;
RemarkLine room_remarks_line(const RoomRemarks *remarks, int width, Micros now);

/* NULL once its time is over. */
const char *room_remarks_emote(const RoomRemarks *remarks, int place, Micros now);

/* When the next of them ends; NEVER if there is none. */
Micros room_remarks_deadline(const RoomRemarks *remarks, Micros now);

#endif
