/* A member together with its socket. If the room drops it without a reason, as after a long Ctrl-Z,
 * it connects again by itself. */
#ifndef ROOM_CLIENT_H
#define ROOM_CLIENT_H

#include "member.h"
#include "process.h"

typedef struct RoomClient {
    Member member;
    RoomAddress address;
    unsigned room_uid;
    Hello hello;
    int descriptor; /* -1 once it is out of the room */
    Micros connected_at;
} RoomClient;

/* These connect. The room gives the client no place until client_send has sent its greeting. `name`
 * is the player's. */
bool client_host(RoomClient *client, const RoomAddress *address, bool is_private,
                 const RoomChoice *choice, const char *name, Error *error);
bool client_join(RoomClient *client, const RoomAddress *address, const char *name, bool wants_seat,
                 Error *error);

/* Goes back to the seat of an interrupted recording. */
bool client_resume(RoomClient *client, const RoomSeat *in_room, const char *name, Error *error);

/* Connects again, as with a code that the player has now given. */
bool client_retry(RoomClient *client, Error *error);

/* Closes the connection after sending what it can. Unless the member has ordered ORDER_LEAVE, the
 * room then keeps its seat for it. */
void client_free(RoomClient *client);

/* As member_step, and it reads from the socket when it needs to. */
News client_step(RoomClient *client, FrameSource frames);

/* Returns when it should be called again even if nothing happens, or NEVER. */
Micros client_send(RoomClient *client);

/* Whether there is a live room of this name, run by this user. */
bool client_can_reach(const RoomSeat *in_room);

#endif
