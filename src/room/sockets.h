/* Unix sockets as rooms use them. None of them ever blocks or raises SIGPIPE. */
#ifndef ROOM_SOCKETS_H
#define ROOM_SOCKETS_H

#include "store/room_files.h"

/* These return a descriptor, or -1. */

/* Gives the room its file. A dead room's file of that name is cleared first. */
int socket_listen(RoomFile *file, const char *name, Error *error);

/* Succeeds only if whoever listens has the uid that owns the file. A dead room's file is cleared.
 */
int socket_connect(RoomFile *file, const char *name, Error *error);
int socket_accept(int listener, unsigned *peer_uid);

/* The kernel tells peers about the process that last called listen(). A process that has inherited
 * a listener calls this to be that one. */
void socket_claim_listener(int listener);

bool socket_pair(int ends[2], Error *error);

/* These return the bytes that were moved, which may be none, or -1 if the connection is over. */
int socket_send(int descriptor, const Buffer *bytes);
int socket_receive(int descriptor, void *bytes, size_t size);

#endif
