#include "process.h"

#include "base/child.h"
#include "base/secret.h"
#include "server.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include <sys/wait.h>
#include <unistd.h>

enum { NAME_TRIES = 40 };

/* For the handler of SIGTERM, in the room's own process. */
static const RoomFile *served_file;

static _Noreturn void finish(void)
{
    room_file_remove(served_file); /* NOLINT: it calls only lstat, geteuid and unlink */
    _exit(EXIT_SUCCESS);
}

static void finish_on_signal(int number)
{
    (void)number;
    finish();
}

/* The room keeps nothing of the opener's, not even the folder that it was in. */
static void detach(const Server *server, int connection)
{
    child_leave_parent(server->listener, connection);
    served_file = &server->file;
    signal(SIGTERM, finish_on_signal);
    signal(SIGINT, finish_on_signal);
    signal(SIGHUP, SIG_IGN);

    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        file_create("/dev/null", 0, &(Error){0});
    if (chdir("/") != 0)
        finish();
}

/* The server is a grandchild whose parent ends at once, so that the opener need not wait for it. */
static bool fork_server(Server *server, int connection, Error *error)
{
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        const pid_t grandchild = fork();
        if (grandchild != 0)
            _exit(grandchild > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
        detach(server, connection);
        socket_claim_listener(server->listener);
        server_add_connection(server, connection, geteuid());
        server_run(server);
        finish();
    }
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return (child > 0 && status == 0) || fail(error, "cannot open a room: too many processes");
}

static void choose_name(RoomAddress *address, Random *random, int tries)
{
    static const char *const words[] = {
        "acorn", "amber", "birch", "brook", "cedar", "cloud", "comet", "coral", "daisy", "delta",
        "ember", "fern",  "flint", "grove", "hazel", "lemon", "lotus", "mango", "maple", "melon",
        "mint",  "moss",  "olive", "opal",  "peach", "pearl", "plum",  "reed",  "ruby",  "tulip"};
    TEXT_SET(address->name, "%s", words[random_below(random, LENGTH(words))]);
    if (tries >= NAME_TRIES / 2)
        TEXT_APPEND(address->name, "%d", random_below(random, 1000));
}

static int listen_by_name(RoomFile *file, RoomAddress *address, Random *random, Error *error)
{
    if (address->name[0])
        return socket_listen(file, address->name, error);
    int listener = -1;
    for (int tries = 0; tries < NAME_TRIES && listener < 0; tries++) {
        choose_name(address, random, tries);
        listener = socket_listen(file, address->name, error);
    }
    return listener;
}

/* Returns the opener's end of its connection, or -1. */
static int start_server(Server *server, Error *error)
{
    int ends[2];
    if (!socket_pair(ends, error))
        return -1;
    const bool is_started = fork_server(server, ends[1], error);
    close(ends[1]);
    if (!is_started)
        close(ends[0]);
    return is_started ? ends[0] : -1;
}

int process_open_room(RoomAddress *address, bool is_private, const RoomChoice *choice, Error *error)
{
    uint64_t names = 0;
    uint64_t seeds = 0;
    if (!secret_number(&names, error) || !secret_number(&seeds, error) ||
        (is_private && !secret_code(address->code, ROOM_CODE_SIZE - 1, error)))
        return -1;
    Server *server = allocate(1, sizeof *server);
    int connection = -1;
    server->listener = listen_by_name(&server->file, address, &(Random){names}, error);
    if (server->listener >= 0) {
        if (room_open(&server->room, address->name, address->code, choice, seeds, error))
            connection = start_server(server, error);
        if (connection < 0)
            room_file_remove(&server->file);
        close(server->listener);
    }
    room_free(&server->room);
    free(server);
    return connection;
}
