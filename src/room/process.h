/* The process that serves a room. It is detached from whoever opened it, and ends when the room is
 * finished. */
#ifndef ROOM_PROCESS_H
#define ROOM_PROCESS_H

#include "choice.h"
#include "state.h"

typedef struct RoomAddress {
    char name[ROOM_NAME_SIZE];
    char code[ROOM_CODE_SIZE]; /* empty if there is none, or it is not known */
} RoomAddress;

/* Fills in the address: a free name if it has none, and a code if the room is private. Returns the
 * opener's connection, or -1. */
int process_open_room(RoomAddress *address, bool is_private, const RoomChoice *choice,
                      Error *error);

#endif
