#include "client.h"

#include "sockets.h"

#include <unistd.h>

/* A room that drops a connection sooner than this is not tried again. */
#define LEAST_CONNECTED_TIME (2 * ONE_SECOND)
#define SEND_RETRY_TIME MILLISECONDS(20)

enum { READ_SIZE = 16 << 10 };

static void greet(RoomClient *client, int descriptor)
{
    client->descriptor = descriptor;
    client->connected_at = clock_now();
    TEXT_SET(client->hello.code, "%s", client->address.code);
    member_greet(&client->member, &client->hello);
}

static void prepare(RoomClient *client, const RoomAddress *address, const char *name,
                    bool wants_seat)
{
    *client = (RoomClient){.address = *address,
                           .hello = {PROTOCOL_VERSION, .wants_seat = wants_seat},
                           .descriptor = -1};
    TEXT_SET(client->hello.name, "%s", name);
}

bool client_host(RoomClient *client, const RoomAddress *address, bool is_private,
                 const RoomChoice *choice, const char *name, Error *error)
{
    prepare(client, address, name, true);
    client->room_uid = geteuid();
    const int descriptor = process_open_room(&client->address, is_private, choice, error);
    if (descriptor >= 0)
        greet(client, descriptor);
    return descriptor >= 0;
}

bool client_join(RoomClient *client, const RoomAddress *address, const char *name, bool wants_seat,
                 Error *error)
{
    RoomFile file;
    prepare(client, address, name, wants_seat);
    const int descriptor = socket_connect(&file, address->name, error);
    if (descriptor < 0)
        return false;
    client->room_uid = file.uid;
    greet(client, descriptor);
    return true;
}

/* Another user may have taken the name of a room that has ended. */
static int connect_again(const char *name, unsigned uid, Error *error)
{
    RoomFile file;
    const int descriptor = socket_connect(&file, name, error);
    if (descriptor < 0 || file.uid == uid)
        return descriptor;
    close(descriptor);
    error_set(error, (Place){0, 0}, "room '%s' is now another user's", name);
    return -1;
}

bool client_retry(RoomClient *client, Error *error)
{
    const int descriptor = connect_again(client->address.name, client->room_uid, error);
    client->hello.wants_seat = client->member.status.wants_seat;
    client->hello.was_in_round = client->hello.claims_seat || member_has_seat(&client->member);
    if (descriptor >= 0)
        greet(client, descriptor);
    return descriptor >= 0;
}

bool client_resume(RoomClient *client, const RoomSeat *in_room, const char *name, Error *error)
{
    prepare(client, &(RoomAddress){0}, name, true);
    TEXT_SET(client->address.name, "%s", in_room->room);
    client->room_uid = in_room->uid;
    client->member.status.wants_seat = client->hello.claims_seat = true;
    client->hello.claimed_seat = in_room->seat;
    const bool is_connected = client_retry(client, error);
    client->hello.claims_seat = false;
    return is_connected;
}

bool client_can_reach(const RoomSeat *in_room)
{
    const int descriptor = connect_again(in_room->room, in_room->uid, &(Error){0});
    return descriptor >= 0 && close(descriptor) == 0;
}

static void disconnect(RoomClient *client)
{
    if (client->descriptor < 0)
        return;
    socket_send(client->descriptor, &client->member.output);
    close(client->descriptor);
    client->descriptor = -1;
}

void client_free(RoomClient *client)
{
    disconnect(client);
    member_free(&client->member);
}

static News lose_connection(RoomClient *client)
{
    disconnect(client);
    if (clock_now() - client->connected_at > LEAST_CONNECTED_TIME &&
        client_retry(client, &(Error){0}))
        return NEWS_NONE;
    TEXT_SET(client->member.farewell.text, "the room has gone");
    return NEWS_FAREWELL;
}

News client_step(RoomClient *client, FrameSource frames)
{
    Member *member = &client->member;
    News news = member_step(member, frames);
    while (news == NEWS_NONE && client->descriptor >= 0) {
        unsigned char bytes[READ_SIZE];
        const int count = socket_receive(client->descriptor, bytes, sizeof bytes);
        if (count <= 0)
            return count == 0 ? NEWS_NONE : lose_connection(client);
        buffer_add(&member->input, bytes, (size_t)count);
        news = member_step(member, frames);
    }
    if (news == NEWS_FAREWELL)
        disconnect(client);
    return news;
}

Micros client_send(RoomClient *client)
{
    Member *member = &client->member;
    if (client->descriptor < 0)
        return NEVER;
    const Micros due = member_write_changes(member, clock_now());
    const int count = socket_send(client->descriptor, &member->output);
    if (count < 0)
        return NEVER; /* client_step will find that the connection is over */
    buffer_remove_front(&member->output, count);
    return member->output.size > 0 ? clock_now() + SEND_RETRY_TIME : due;
}
