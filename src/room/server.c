#include "server.h"

#include "store/accounts.h"
#include "store/hall.h"

#include <poll.h>
#include <unistd.h>

enum {
    READ_SIZE = 16 << 10, /* from one connection in one pass, so that none starves the ticks */
    ACCEPTS_PER_PASS = 8,
};

static void disconnect(Server *server, int index)
{
    close(server->descriptors[index]);
    room_disconnect(&server->room, index, clock_now());
}

/* Without a hall nothing says which accounts are kiosks, and only the room's own is taken for one.
 */
static bool is_kiosk(unsigned uid)
{
    Path hall = {""};
    hall_find(&hall, &(Error){0});
    return hall_is_kiosk(hall.text, uid, account_name(uid).text);
}

void server_add_connection(Server *server, int descriptor, unsigned uid)
{
    const int index = room_next_index(&server->room);
    if (server->room.connections[index].is_open)
        disconnect(server, index);
    server->descriptors[index] = descriptor;
    room_connect(&server->room, index, uid, is_kiosk(uid), clock_now());
}

static void accept_some(Server *server)
{
    unsigned uid = 0;
    for (int i = 0; i < ACCEPTS_PER_PASS; i++) {
        const int descriptor = socket_accept(server->listener, &uid);
        if (descriptor < 0)
            return;
        server_add_connection(server, descriptor, uid);
    }
}

static void receive(Server *server, int index)
{
    unsigned char bytes[READ_SIZE];
    const int count = socket_receive(server->descriptors[index], bytes, sizeof bytes);
    if (count < 0)
        disconnect(server, index);
    else if (count > 0)
        room_receive(&server->room, index, bytes, (size_t)count, clock_now());
}

/* Returns whether anybody may now have more to be told. A failure to send is left for receive() to
 * find, which first reads what the member last said. */
static bool send_all(Server *server)
{
    bool has_more = false;
    for (int i = 0; i < CONNECTION_LIMIT; i++) {
        Connection *connection = &server->room.connections[i];
        if (!connection->is_open)
            continue;
        const int count = int_max(0, socket_send(server->descriptors[i], &connection->output));
        connection_note_sent(connection, count, clock_now());
        if (connection->is_closing)
            disconnect(server, i);
        else if (count > 0)
            connection_tell(connection, &server->room.match);
        if (count > 0 && connection->output.size > 0)
            has_more = true;
    }
    return has_more;
}

static void wait_and_receive(Server *server, Micros deadline)
{
    struct pollfd watched[CONNECTION_LIMIT + 1];
    for (int i = 0; i < CONNECTION_LIMIT; i++) {
        const Connection *connection = &server->room.connections[i];
        watched[i] = (struct pollfd){connection->is_open ? server->descriptors[i] : -1,
                                     connection->output.size > 0 ? POLLIN | POLLOUT : POLLIN, 0};
    }
    watched[CONNECTION_LIMIT] = (struct pollfd){server->listener, POLLIN, 0};
    if (poll(watched, LENGTH(watched), poll_timeout(deadline)) <= 0)
        return;
    for (int i = 0; i < CONNECTION_LIMIT; i++)
        if (watched[i].revents & ~POLLOUT)
            receive(server, i);
    if (watched[CONNECTION_LIMIT].revents)
        accept_some(server);
}

void server_run(Server *server)
{
    for (;;) {
        room_advance(&server->room, clock_now());
        const bool has_more = send_all(server);
        if (room_is_finished(&server->room, clock_now()))
            return;
        wait_and_receive(server, has_more ? 0 : room_deadline(&server->room));
    }
}
