/* Carries bytes between a room and its sockets, and advances it on time. */
#ifndef ROOM_SERVER_H
#define ROOM_SERVER_H

#include "room.h"
#include "sockets.h"

typedef struct Server {
    Room room;
    RoomFile file;
    int listener;
    int descriptors[CONNECTION_LIMIT]; /* of the connections that are open */
} Server;

/* Takes the descriptor over. */
void server_add_connection(Server *server, int descriptor, unsigned uid);

/* Returns when the room is finished. */
void server_run(Server *server);

#endif
