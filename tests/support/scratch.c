#include "scratch.h"

#include <arcade/text.h>
#include <ftw.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static Path root;
static Path binary;

static void exit_unless(bool done, const char *what)
{
    if (!done) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

void scratch_open(const char *program)
{
    Path relative;
    TEXT_SET(relative.text, "%.*s../arcade", (int)(path_name(program) - program), program);
    exit_unless(realpath(relative.text, binary.text), relative.text);
    TEXT_SET(root.text, "%s/arcade-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    exit_unless(mkdtemp(root.text), root.text);
    setlocale(LC_CTYPE, "C.UTF-8");
}

/* A room would wait ten minutes for the players that a test has cut off. */
static void end_room(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    struct ucred peer = {0};
    TEXT_SET(address.sun_path, "%s", path);
    const int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0 &&
        getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) == 0 &&
        peer.pid > 1)
        kill(peer.pid, SIGKILL);
    close(descriptor);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    if (S_ISSOCK(status->st_mode))
        end_room(path);
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_close(void)
{
    nftw(root.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void scratch_new_home(void)
{
    static const char *const read_by_arcade[] = {"XDG_STATE_HOME",
                                                 "XDG_CONFIG_HOME",
                                                 "XDG_DATA_HOME",
                                                 "XDG_CACHE_HOME",
                                                 KIOSK_FOLDER_VARIABLE,
                                                 "SSH_USER_AUTH",
                                                 "SSH_ORIGINAL_COMMAND",
                                                 "NO_COLOR",
                                                 "TMUX",
                                                 "STY",
                                                 "LC_ALL",
                                                 "LC_CTYPE",
                                                 "LINES",
                                                 "COLUMNS",
                                                 "ZELLIJ",
                                                 "SSH_CONNECTION",
                                                 "SSH_CLIENT",
                                                 "SSH_TTY"};
    Path home;
    TEXT_SET(home.text, "%s/home-XXXXXX", root.text);
    exit_unless(mkdtemp(home.text), home.text);
    for (size_t i = 0; i < sizeof read_by_arcade / sizeof *read_by_arcade; i++)
        unsetenv(read_by_arcade[i]);
    setenv("HOME", home.text, 1);
    setenv("ARCADE_HALL", home.text, 1);
    setenv("USER", "tester", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
}

Path scratch_path(const char *name)
{
    Path path;
    TEXT_SET(path.text, "%s/%s", getenv("HOME"), name);
    return path;
}

Path scratch_write(const char *name, const void *bytes, size_t size)
{
    Path path = scratch_path(name);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "wb");
    exit_unless(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path.text);
    return path;
}

Path scratch_write_text(const char *name, const char *text)
{
    return scratch_write(name, text, strlen(text));
}

const char *arcade_binary(void)
{
    return binary.text;
}
