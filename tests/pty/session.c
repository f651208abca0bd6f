#include "session.h"

#include "support/scratch.h"

#include <arcade/random.h>
#include <arcade/text.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE (10 * ONE_SECOND)

static void lane_add(Lane *lane, const char *bytes, size_t size, Micros due)
{
    buffer_add(&lane->bytes, bytes, size);
    lane->packets = reserve(lane->packets, &lane->capacity, lane->count + 1, sizeof(Packet));
    lane->packets[lane->count++] = (Packet){earlier(clock_now(), due), due, lane->bytes.size};
}

static Micros lane_due(const Session *session, const Lane *lane)
{
    return lane->delivered < lane->count
               ? later(lane->packets[lane->delivered].due, session->frozen_until)
               : NEVER;
}

static const char *lane_take(Lane *lane, size_t *size)
{
    const int start = lane->delivered > 0 ? lane->packets[lane->delivered - 1].end : 0;
    *size = (size_t)(lane->packets[lane->delivered++].end - start);
    return (const char *)lane->bytes.bytes + start;
}

static Micros one_way(const Session *session)
{
    Random slot = {(uint64_t)(clock_now() / MILLISECONDS(250))};
    return MILLISECONDS(session->rig.delay_ms + random_below(&slot, session->rig.jitter_ms + 1));
}

static void send_up(Session *session, const char *bytes, size_t size)
{
    lane_add(&session->up, bytes, size, clock_now() + one_way(session));
}

void session_type(Session *session, const char *bytes)
{
    send_up(session, bytes, strlen(bytes));
}

static void answer(const char *bytes, size_t size, void *user)
{
    Session *session = user;
    if (!session->rig.mute)
        send_up(session, bytes, size);
}

/* libvterm does not know the kitty keyboard protocol: CSI > flags u, CSI < u and CSI ? u. */
static void follow_key_protocol(Session *session, const char *bytes, size_t size)
{
    for (size_t i = 0; i + 3 < size; i++) {
        if (bytes[i] != '\033' || bytes[i + 1] != '[' || !strchr("<>?", bytes[i + 2]))
            continue;
        const char leader = bytes[i + 2];
        char *end = NULL;
        const int flags = (int)strtol(&bytes[i + 3], &end, 10);
        if (*end != 'u')
            continue;
        if (leader == '?') {
            char reply[16];
            TEXT_SET(reply, "\033[?%du", session->key_flags);
            answer(reply, strlen(reply), session);
        } else {
            session->key_flag_depth += leader == '>' ? 1 : -1;
            session->key_flags = flags;
        }
    }
}

static void become(const Session *session, const char *command)
{
    static const int reset[] = {SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU, SIGTTIN, SIGPIPE};
    setsid();
    ioctl(session->slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor < 3; descriptor++)
        dup2(session->slave, descriptor);
    close(session->master);
    close(session->slave);
    for (int i = 0; i < LENGTH(reset); i++)
        signal(reset[i], SIG_DFL);
    signal(SIGHUP, session->rig.ignore_hangup ? SIG_IGN : SIG_DFL);

    char path[8192];
    const char *binary = arcade_binary();
    TEXT_SET(path, "%.*s:%s:/usr/games", (int)(path_name(binary) - binary), binary, getenv("PATH"));
    setenv("PATH", path, 1);
    TEXT_SET(path, "ulimit -c 0; exec %s", command);
    execl("/bin/sh", "sh", "-c", path, NULL);
    _exit(127);
}

Session *session_start(Rig rig, const char *command)
{
    Session *session = allocate(1, sizeof *session);
    session->rig = rig;
    session->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    grantpt(session->master);
    unlockpt(session->master);
    session->slave = open(ptsname(session->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    tcgetattr(session->slave, &session->termios);
    buffer_add_text(&session->down.bytes, "");

    session->vterm = vterm_new(24, 80);
    vterm_set_utf8(session->vterm, 1);
    vterm_output_set_callback(session->vterm, answer, session);
    VTermScreen *screen = vterm_obtain_screen(session->vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    session_resize(session, rig.size.x > 0 ? rig.size : (Point){80, 24});

    session->pid = fork();
    if (session->pid == 0)
        become(session, command);
    return session;
}

void session_hang_up(Session *session)
{
    if (session->master < 0)
        return;
    close(session->master);
    close(session->slave);
    session->master = -1;
}

void session_end(Session *session)
{
    if (!session->ended) {
        kill(session->pid, SIGKILL);
        waitpid(session->pid, NULL, 0);
    }
    session_hang_up(session);
    vterm_free(session->vterm);
    buffer_free(&session->down.bytes);
    buffer_free(&session->up.bytes);
    free(session->down.packets);
    free(session->up.packets);
    free(session);
}

/* libvterm is given a floor, as it cannot take what is still on its way for a larger screen. */
void session_resize(Session *session, Point size)
{
    session->rig.size = size;
    vterm_set_size(session->vterm, int_max(size.y, 24), int_max(size.x, 80));
    ioctl(session->master, TIOCSWINSZ, &(struct winsize){.ws_row = size.y, .ws_col = size.x});
}

static void read_output(Session *session)
{
    char bytes[65536];
    const ssize_t count = read(session->master, bytes, sizeof bytes);
    if (count <= 0)
        return;
    const int rate = session->rig.rate;
    session->link_free_at =
        later(session->link_free_at, clock_now()) + (rate ? count * ONE_SECOND / rate : 0);
    lane_add(&session->down, bytes, (size_t)count, session->link_free_at + one_way(session));
}

void session_wait(Session *session, int milliseconds)
{
    const Micros end = clock_now() + MILLISECONDS(milliseconds);
    do {
        const Micros due =
            earlier(lane_due(session, &session->down), lane_due(session, &session->up));
        struct pollfd watched = {session->master, POLLIN, 0};
        if (poll(&watched, 1, poll_timeout(earlier(due, end))) > 0)
            read_output(session);
        size_t size = 0;
        while (lane_due(session, &session->down) <= clock_now()) {
            const char *bytes = lane_take(&session->down, &size);
            if (session->rig.key_up)
                follow_key_protocol(session, bytes, size);
            vterm_input_write(session->vterm, bytes, size);
        }
        while (lane_due(session, &session->up) <= clock_now()) {
            const char *bytes = lane_take(&session->up, &size);
            if (write(session->master, bytes, size) < 0)
                break;
        }
    } while (clock_now() < end);
}

const char *session_text(Session *session)
{
    const VTermScreen *screen = vterm_obtain_screen(session->vterm);
    char *next = session->text;
    for (int y = 0; y < session->rig.size.y; y++) {
        next += vterm_screen_get_text(screen, next, 2000,
                                      (VTermRect){y, y + 1, 0, session->rig.size.x});
        *next++ = '\n';
    }
    *next = '\0';
    return session->text;
}

static bool wait_for_text(Session *session, const char *text, bool wanted)
{
    for (const Micros end = clock_now() + PATIENCE; clock_now() < end; session_wait(session, 10))
        if ((strstr(session_text(session), text) != NULL) == wanted)
            return true;
    return false;
}

bool session_sees(Session *session, const char *text)
{
    return wait_for_text(session, text, true);
}

bool session_loses(Session *session, const char *text)
{
    return wait_for_text(session, text, false);
}

bool session_exits(Session *session)
{
    for (const Micros end = clock_now() + PATIENCE; !session->ended && clock_now() < end;) {
        int status = 0;
        session->ended = waitpid(session->pid, &status, WNOHANG) == session->pid;
        session->status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
        session_wait(session, session->ended ? 30 + 2 * session->rig.delay_ms : 5);
    }
    return session->ended;
}

/* Whether the last word on a private mode was to set it. */
static bool mode_is_set(const Session *session, const char *mode, bool at_first)
{
    bool set = at_first;
    for (const char *at = (char *)session->down.bytes.bytes; (at = strstr(at, mode)); at++)
        set = at[strlen(mode)] == 'h';
    return set;
}

const char *session_left_behind(const Session *session)
{
    struct termios now;
    tcgetattr(session->slave, &now);
    if (now.c_lflag != session->termios.c_lflag || now.c_iflag != session->termios.c_iflag ||
        now.c_oflag != session->termios.c_oflag)
        return "termios";
    if (mode_is_set(session, "\033[?1049", false) || mode_is_set(session, "\033[?1004", false) ||
        !mode_is_set(session, "\033[?25", true))
        return "a mode";
    if (session->key_flag_depth != 0)
        return "key flags";

    /* A reply has no newline, so only a raw terminal would let it be read. */
    struct termios raw = now;
    raw.c_lflag &= ~ICANON;
    tcsetattr(session->slave, TCSANOW, &raw);
    const bool unread = poll(&(struct pollfd){session->slave, POLLIN, 0}, 1, 0) > 0;
    tcsetattr(session->slave, TCSANOW, &now);
    return unread ? "input for the shell" : "";
}

int session_column_of(Session *session, const char *text)
{
    const char *screen = session_text(session);
    const char *found = strstr(screen, text);
    int column = 0;
    while (found && found - column > screen && found[-column - 1] != '\n')
        column++;
    return found ? column : -1;
}
