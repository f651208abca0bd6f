/* How a room stands: who is in it and what it is doing. The room sends this to every member
 * whenever it changes. */
#ifndef ROOM_STATE_H
#define ROOM_STATE_H

#include "store/room_files.h"

#include <arcade/game.h>

enum { PERSON_LIMIT = 48, ROOM_CODE_SIZE = 9, EMOTE_COUNT = 6, NO_SEAT = -1, NOBODY = -1 };

extern const char *const emote_texts[EMOTE_COUNT];

/* The bot has the seat of anyone who is not here. One who idles between rounds counts as paused. */
typedef enum Presence {
    PRESENCE_HERE,
    PRESENCE_PAUSED,
    PRESENCE_UNREACHABLE, /* suspended, or on a link that has stalled */
    PRESENCE_GONE,
} Presence;

/* What a member decides for itself. */
typedef struct MemberStatus {
    Presence presence;
    bool wants_seat;
    int ready_for;          /* the number of a round */
    int emote, emote_count; /* the latest, and how many there have been */
} MemberStatus;

typedef struct Person {
    int id; /* one who came later has a higher one */
    unsigned uid;
    char name[SEAT_NAME_SIZE];
    MemberStatus status;
    int seat; /* in the latest round */
    int wins, points;
    bool has_diverged; /* it left because its game no longer matched the room's */
    bool plays_next;   /* it would have a seat if a round began now */
    bool was_replaced; /* by the bot, for so much of the latest round that it earned nothing */
} Person;

/* A person keeps one place among `people`, by which the others are named here. */
typedef struct RoomState {
    char name[ROOM_NAME_SIZE];
    char code[ROOM_CODE_SIZE]; /* empty unless it is private */
    bool is_playing;
    int round_number; /* of the latest; 0 before the first */
    int countdown;    /* seconds until play begins; 0 if it is not about to */
    int owner;
    Person people[PERSON_LIMIT];
    int count;
} RoomState;

static inline bool person_is_in(const Person *person)
{
    return person->status.presence != PRESENCE_GONE;
}

static inline bool person_is_player(const Person *person)
{
    return person_is_in(person) && person->status.wants_seat;
}

/* Counts the people who have a seat or want one. */
int room_state_count_players(const RoomState *state);

/* Counts the people who have no seat in the latest round. */
int room_state_count_watchers(const RoomState *state);

/* The place of the person who has a seat; NOBODY if the seat is the bot's. */
int room_state_seat_holder(const RoomState *state, int seat);

/* Fills in the places of those in the room, in the order that they came. Returns how many. */
int room_state_list_people(const RoomState *state, int places[PERSON_LIMIT]);

/* The seats of the latest round, named after those who hold them. */
Roster room_state_roster(const RoomState *state, int seats);

#endif
