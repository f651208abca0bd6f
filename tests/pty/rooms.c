#include "rooms.h"

#include "room/sockets.h"

#include <arcade/text.h>
#include <sys/socket.h>
#include <unistd.h>

Pty *room_person(Rig rig, const char *name, const char *words)
{
    char command[400];
    TEXT_SET(command, "env HOME=$HOME/%s USER=%s arcade %s", name, name, words);
    rig.has_company = true;
    return pty_start(rig, command);
}

pid_t room_process(const char *room)
{
    RoomFile file;
    struct ucred peer = {0};
    const int descriptor = socket_connect(&file, room, &(Error){0});
    if (descriptor >= 0) {
        getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer});
        close(descriptor);
    }
    return peer.pid;
}
