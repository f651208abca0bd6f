/* A room: a match, and the connections of those who take part. It does no I/O and reads no clock.
 * Its caller hands it bytes and the time, and sends what each connection has in its output. */
#ifndef ROOM_ROOM_H
#define ROOM_ROOM_H

#include "connection.h"

enum { CONNECTION_LIMIT = PERSON_LIMIT + 16 };

/* A round that everybody has dropped out of goes on for this long, in case they come back. */
#define EMPTY_PATIENCE (60 * ONE_SECOND)

typedef struct Room {
    Match match;
    Build build;
    Connection connections[CONNECTION_LIMIT];
    Micros last_left_at;
} Room;

/* As match_open. */
bool room_open(Room *room, const char *name, const char *code, const Choice *choice, uint64_t seed,
               Error *error);
void room_free(Room *room);

/* The index for the next connection. If they are all in use, it is that of the one that has gone
 * longest without a greeting, which the caller must disconnect first. */
int room_next_index(const Room *room);
void room_connect(Room *room, int index, unsigned uid, Micros now);
void room_receive(Room *room, int index, const void *bytes, size_t size, Micros now);
void room_disconnect(Room *room, int index, Micros now);

/* Does what is due, and fills the outputs. The second says when it next has something to do. */
void room_advance(Room *room, Micros now);
Micros room_deadline(const Room *room);

bool room_is_finished(const Room *room, Micros now);

#endif
