/* The people of a room: who may come in, who owns it, and who gets which seat.
 *
 * A person is a uid, which the kernel gives, together with the name that was asked for. One who has
 * gone keeps a place for as long as it is not needed, and with it a seat and a tally. */
#ifndef ROOM_PEOPLE_H
#define ROOM_PEOPLE_H

#include "base/clock.h"
#include "round.h"

/* One account may hold so many of a room's places, which is enough to fill any game's seats. A
 * kiosk's account may hold so many for each guest, and the kiosk has its own, smaller limit. */
enum { BAN_LIMIT = 64, PLACES_PER_ACCOUNT = 12 };

#define REMOVAL_TEXT "the room's owner has removed you"

/* What the room knows of a person and does not tell. */
typedef struct PersonNotes {
    char asked_name[SEAT_NAME_SIZE];
    int ticket;     /* the higher, the more lately the person has had a seat */
    bool is_silent; /* has missed the roll call for the newcomer who is being admitted */
    Micros left_at;
    Micros emoted_at;
} PersonNotes;

typedef struct Ban {
    unsigned uid;
    char name[SEAT_NAME_SIZE]; /* empty for any */
} Ban;

typedef struct People {
    RoomState state;
    PersonNotes notes[PERSON_LIMIT];
    int latest_id, latest_ticket;
    Ban bans[BAN_LIMIT];
    int ban_count;
} People;

/* Returns the newcomer's place, or NOBODY with the reason. It is an earlier place of the same
 * person if that one has gone, or cannot be reached. */
int people_admit(People *people, unsigned uid, bool is_of_kiosk, const Hello *hello,
                 Farewell *refusal);

/* Whether a place is that of a newcomer's uid and name, and whether any such place is theirs for
 * the taking. */
bool people_is_same_person(const People *people, int place, unsigned uid, const Hello *hello);
bool people_have_place_for(const People *people, unsigned uid, const Hello *hello);

/* A ban on another user holds under any name. One on a guest or on the owner's own account is on
 * that name, and there is none if it is the owner's name too. */
void people_ban(People *people, int place);
bool people_is_banned(const People *people, int place);

/* Makes the player who has been here longest the owner. An owner who gives up their seat stays so.
 * One who cannot be reached is chosen only if there is no other. */
void people_choose_owner(People *people);

/* Whether any player but the owner is ready for the next round, and each of the rest is away. An
 * owner who only runs the rounds is waited for while they are here. */
bool people_are_waiting_for_owner(const People *people);

/* Says who would play in a round of so many seats. Where there are too few, people take turns, and
 * those who are away and not ready are passed over. */
void people_choose_next(People *people, int seats);

/* Gives out the seats of a new round to those whom people_choose_next chooses. */
void people_give_seats(People *people, int seats);

/* Gives a player who has none the worst placed of the bot's seats, if there is one. */
void people_drop_in(People *people, int place, const Run *run);

/* Each seat's holder gets a point for every seat that it beat, and a win if it beat one and lost to
 * none. One for whom the bot played more than a tenth of the round gets neither. */
void people_add_to_tally(People *people, const Round *round);

#endif
