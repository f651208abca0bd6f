#include "sockets.h"

#include <arcade/text.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { BACKLOG = 128 };

static bool find_peer_uid(int descriptor, unsigned *uid)
{
#ifdef __linux__
    struct ucred peer = {0};
    const bool is_known =
        getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) == 0;
    *uid = peer.uid;
    return is_known;
#else
    return getpeereid(descriptor, uid, &(gid_t){0}) == 0;
#endif
}

static int set_nonblocking(int descriptor)
{
    if (descriptor >= 0)
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
    return descriptor;
}

static int close_and_fail(int descriptor)
{
    close(descriptor);
    return -1;
}

static int new_socket(const Path *path, struct sockaddr_un *address, Error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (strlen(path->text) >= sizeof address->sun_path) {
        error_set(error, (Place){0, 0},
                  "%s is too long a path for a socket; use a shorter ARCADE_HALL", path->text);
        return -1;
    }
    TEXT_SET(address->sun_path, "%s", path->text);
    const int descriptor = set_nonblocking(socket(AF_UNIX, SOCK_STREAM, 0));
    if (descriptor < 0)
        file_fail(path->text, error);
    return descriptor;
}

int socket_connect(RoomFile *file, const char *name, Error *error)
{
    struct sockaddr_un address;
    if (!room_file_find(file, name, error))
        return -1;
    error_set(error, (Place){0, 0}, "there is no room '%s'; 'arcade rooms' lists them", name);
    const int descriptor = file->is_socket ? new_socket(&file->path, &address, error) : -1;
    if (descriptor < 0)
        return -1;
    if (connect(descriptor, (const struct sockaddr *)&address, sizeof address) != 0) {
        if (errno == ECONNREFUSED)
            room_file_remove(file);
        else if (errno != ENOENT)
            error_set(error, (Place){0, 0}, "room '%s' does not answer: %s", name, strerror(errno));
        return close_and_fail(descriptor);
    }
    unsigned uid = 0;
    if (find_peer_uid(descriptor, &uid) && uid == file->uid)
        return descriptor;
    error_set(error, (Place){0, 0}, "room '%s' is not run by the user who owns its file", name);
    return close_and_fail(descriptor);
}

int socket_listen(RoomFile *file, const char *name, Error *error)
{
    struct sockaddr_un address;
    const int probe = socket_connect(file, name, error);
    if (probe >= 0)
        close(probe);
    if (!room_file_find(file, name, error))
        return -1;
    if (file_exists(file->path.text)) {
        error_set(error, (Place){0, 0},
                  "the name '%s' is taken; join that room, or choose another with --room", name);
        return -1;
    }
    const Path draft = room_file_draft(file);
    const bool fits = strlen(file->path.text) < sizeof address.sun_path;
    const int descriptor = new_socket(fits ? &draft : &file->path, &address, error);
    if (descriptor < 0)
        return -1;
    file_remove(draft.text);
    if (bind(descriptor, (const struct sockaddr *)&address, sizeof address) != 0 ||
        listen(descriptor, BACKLOG) != 0) {
        file_fail(file->path.text, error);
        return close_and_fail(descriptor);
    }
    return room_file_publish(file, error) ? descriptor : close_and_fail(descriptor);
}

void socket_claim_listener(int listener)
{
    listen(listener, BACKLOG);
}

int socket_accept(int listener, unsigned *peer_uid)
{
    const int descriptor = set_nonblocking(accept(listener, NULL, NULL));
    return descriptor < 0 || find_peer_uid(descriptor, peer_uid) ? descriptor
                                                                 : close_and_fail(descriptor);
}

bool socket_pair(int ends[2], Error *error)
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return fail(error, "cannot open a room: %s", strerror(errno));
    set_nonblocking(ends[0]);
    set_nonblocking(ends[1]);
    return true;
}

static int count_moved(ssize_t count)
{
    if (count >= 0)
        return (int)count;
    return errno == EAGAIN || errno == EINTR ? 0 : -1;
}

int socket_send(int descriptor, const Buffer *bytes)
{
    if (bytes->size == 0)
        return 0;
    return count_moved(send(descriptor, bytes->bytes, (size_t)bytes->size, MSG_NOSIGNAL));
}

int socket_receive(int descriptor, void *bytes, size_t size)
{
    const ssize_t count = recv(descriptor, bytes, size, 0);
    return count == 0 ? -1 : count_moved(count);
}
