/* The people of a room: who may come in, who owns it, and who gets which seat.
 *
 * A person is a uid, which the kernel gives, together with the name that was asked for. One who has
 * gone keeps a place for as long as it is not needed, and with it a seat and a tally. */
#ifndef ROOM_PEOPLE_H
#define ROOM_PEOPLE_H

#include "message.h"
#include "term/clock.h"

enum { BAN_LIMIT = 64 };

#define REMOVAL_TEXT "the room's owner has removed you"

/* What the room knows of a person and does not tell. */
typedef struct PersonNotes {
    char asked_name[SEAT_NAME_SIZE];
    int last_round; /* in which the person had a seat */
    bool is_silent; /* nothing has come for a while in play */
    Micros emoted_at;
} PersonNotes;

typedef struct Ban {
    unsigned uid;
    char name[SEAT_NAME_SIZE]; /* empty for any */
} Ban;

typedef struct People {
    RoomState state;
    PersonNotes notes[PERSON_LIMIT];
    int latest_id;
    Ban bans[BAN_LIMIT];
    int ban_count;
} People;

/* Returns the newcomer's place, or NOBODY with the reason. It is an earlier place of the same
 * person if that one has gone, or cannot be reached. */
int people_admit(People *people, unsigned uid, const Hello *hello, Farewell *refusal);

/* A ban on another user holds under any name. One on a guest or on the owner's own account is on
 * that name, and there is none if it is the owner's name too. */
void people_ban(People *people, int place);
bool people_is_banned(const People *people, int place);

/* Makes the player who has been here longest the owner. One who cannot be reached is chosen only if
 * there is no other. */
void people_choose_owner(People *people);

/* Whether there are other players than the owner, and each is ready for the next round or away. */
bool people_are_waiting_for_owner(const People *people);

/* Gives out the seats of a new round. Where there are too few, they go to those who have sat out
 * longest. */
void people_give_seats(People *people, int seats);

/* Gives a player who has none the worst placed of the bot's seats, if there is one. */
void people_drop_in(People *people, int place, const Run *run);

/* Each seat's holder gets a point for every seat that it beat, and a win if it beat one and lost to
 * none. */
void people_add_to_tally(People *people, const Run *run);

#endif
