/* A room: a match, and the connections of those who take part. It does no I/O and reads no clock.
 * Its caller hands it bytes and the time, and sends what each connection has in its output. */
#ifndef ROOM_ROOM_H
#define ROOM_ROOM_H

#include "connection.h"

enum { CONNECTION_LIMIT = PERSON_LIMIT + 16 };

enum { GREETING_USER_LIMIT = 16 };

/* How much a user has lately greeted the room. Greetings are limited in the same way as messages.
 */
typedef struct GreetingAllowance {
    unsigned uid;
    Micros spent_until;
} GreetingAllowance;

typedef struct Room {
    Match match;

    Connection connections[CONNECTION_LIMIT];
    GreetingAllowance greeting_allowances[GREETING_USER_LIMIT];
} Room;

/* Opens the room's match, with the arguments of match_open. */
bool room_open(Room *room, const char *name, const char *code, const RoomChoice *choice,
               uint64_t seed, Error *error);
void room_free(Room *room);

/* The index for the next connection. If they are all in use, it is that of the one that has gone
 * longest without a greeting, which the caller must disconnect first. */
int room_next_index(const Room *room);
void room_connect(Room *room, int index, unsigned uid, bool is_of_kiosk, Micros now);
void room_receive(Room *room, int index, const void *bytes, size_t size, Micros now);
void room_disconnect(Room *room, int index, Micros now);

/* Does what is due, and fills the outputs. */
void room_advance(Room *room, Micros now);

/* When room_advance will next have something to do. */
Micros room_deadline(const Room *room);

/* Whether nobody is in the room, and no player has been cut off in the last ten minutes. */
bool room_is_finished(const Room *room, Micros now);

#endif
