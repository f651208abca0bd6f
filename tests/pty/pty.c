#include "pty.h"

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

enum { PTY_LIMIT = 128 };

static Pty *open_ptys[PTY_LIMIT];
static int open_count;

static void lane_add(Lane *lane, const char *bytes, size_t size, Micros due)
{
    buffer_add(&lane->bytes, bytes, size);
    lane->packets = reserve(lane->packets, &lane->capacity, lane->count + 1, sizeof(Packet));
    lane->packets[lane->count++] = (Packet){earlier(clock_now(), due), due, lane->bytes.size};
}

static Micros lane_due(const Pty *pty, const Lane *lane)
{
    return lane->delivered < lane->count
               ? later(lane->packets[lane->delivered].due, pty->frozen_until)
               : NEVER;
}

static const char *lane_take(Lane *lane, size_t *size)
{
    const int start = lane->delivered > 0 ? lane->packets[lane->delivered - 1].end : 0;
    *size = (size_t)(lane->packets[lane->delivered++].end - start);
    return (const char *)lane->bytes.bytes + start;
}

static Micros one_way(const Pty *pty)
{
    Random slot = {(uint64_t)(clock_now() / MILLISECONDS(250))};
    return MILLISECONDS(pty->rig.delay_ms + random_below(&slot, pty->rig.jitter_ms + 1));
}

static void send_up(Pty *pty, const char *bytes, size_t size)
{
    lane_add(&pty->up, bytes, size, clock_now() + one_way(pty));
}

void pty_type(Pty *pty, const char *bytes)
{
    send_up(pty, bytes, strlen(bytes));
}

static void answer(const char *bytes, size_t size, void *user)
{
    Pty *pty = user;
    if (pty->rig.has_wide_blocks && size == strlen("\033[1;2R") && bytes[size - 1] == 'R')
        bytes = "\033[1;3R";
    if (!pty->rig.mute)
        send_up(pty, bytes, size);
}

/* libvterm does not know the kitty keyboard protocol: CSI > flags u, CSI < u and CSI ? u. */
static void follow_key_protocol(Pty *pty, const char *bytes, size_t size)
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
            TEXT_SET(reply, "\033[?%du", pty->key_flags);
            answer(reply, strlen(reply), pty);
        } else {
            pty->key_flag_depth += leader == '>' ? 1 : -1;
            pty->key_flags = flags;
        }
    }
}

static void become(const Pty *pty, const char *command)
{
    static const int reset[] = {SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU, SIGTTIN, SIGPIPE};
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor < 3; descriptor++)
        dup2(pty->slave, descriptor);
    close(pty->master);
    close(pty->slave);
    for (int i = 0; i < LENGTH(reset); i++)
        signal(reset[i], SIG_DFL);
    signal(SIGHUP, pty->rig.ignore_hangup ? SIG_IGN : SIG_DFL);

    char path[8192];
    const char *binary = arcade_binary();
    TEXT_SET(path, "%.*s:%s:/usr/games", (int)(path_name(binary) - binary), binary, getenv("PATH"));
    setenv("PATH", path, 1);
    TEXT_SET(path, "ulimit -c 0; exec %s", command);
    execl("/bin/sh", "sh", "-c", path, NULL);
    _exit(127);
}

Pty *pty_start(Rig rig, const char *command)
{
    Pty *pty = allocate(1, sizeof *pty);
    pty->rig = rig;
    open_ptys[open_count++] = pty;
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    grantpt(pty->master);
    unlockpt(pty->master);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    tcgetattr(pty->slave, &pty->termios);
    buffer_add_text(&pty->down.bytes, "");

    pty->vterm = vterm_new(24, 80);
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, answer, pty);
    VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_enable_altscreen(screen, !rig.has_one_screen);
    vterm_screen_reset(screen, 1);
    pty_resize(pty, rig.size.x > 0 ? rig.size : (Point){80, 24});

    pty->pid = fork();
    if (pty->pid == 0)
        become(pty, command);
    return pty;
}

void pty_hang_up(Pty *pty)
{
    if (pty->master < 0)
        return;
    close(pty->master);
    close(pty->slave);
    pty->master = -1;
}

void pty_end(Pty *pty)
{
    if (!pty->ended) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    for (int i = 0; i < open_count; i++)
        if (open_ptys[i] == pty)
            open_ptys[i] = open_ptys[--open_count];
    vterm_free(pty->vterm);
    buffer_free(&pty->down.bytes);
    buffer_free(&pty->up.bytes);
    free(pty->down.packets);
    free(pty->up.packets);
    free(pty);
}

/* libvterm is given a floor, as it cannot take what is still on its way for a larger screen. */
void pty_resize(Pty *pty, Point size)
{
    pty->rig.size = size;
    vterm_set_size(pty->vterm, int_max(size.y, 24), int_max(size.x, 80));
    ioctl(pty->master, TIOCSWINSZ, &(struct winsize){.ws_row = size.y, .ws_col = size.x});
}

static void read_output(Pty *pty)
{
    char bytes[65536];
    const ssize_t count = read(pty->master, bytes, sizeof bytes);
    if (count <= 0)
        return;
    const int rate = pty->rig.rate;
    pty->link_free_at =
        later(pty->link_free_at, clock_now()) + (rate ? count * ONE_SECOND / rate : 0);
    lane_add(&pty->down, bytes, (size_t)count, pty->link_free_at + one_way(pty));
}

static void deliver(Pty *pty)
{
    size_t size = 0;
    while (lane_due(pty, &pty->down) <= clock_now()) {
        const char *bytes = lane_take(&pty->down, &size);
        if (pty->rig.key_up)
            follow_key_protocol(pty, bytes, size);
        vterm_input_write(pty->vterm, bytes, size);
    }
    while (lane_due(pty, &pty->up) <= clock_now()) {
        const char *bytes = lane_take(&pty->up, &size);
        if (write(pty->master, bytes, size) < 0)
            break;
    }
}

static void serve(Pty *const *ptys, int count, int milliseconds)
{
    const Micros end = clock_now() + MILLISECONDS(milliseconds);
    do {
        struct pollfd watched[PTY_LIMIT];
        Micros due = end;
        for (int i = 0; i < count; i++) {
            due = earlier(
                due, earlier(lane_due(ptys[i], &ptys[i]->down), lane_due(ptys[i], &ptys[i]->up)));
            watched[i] = (struct pollfd){ptys[i]->master, POLLIN, 0};
        }
        poll(watched, (nfds_t)count, poll_timeout(due));
        for (int i = 0; i < count; i++) {
            if (watched[i].revents)
                read_output(ptys[i]);
            deliver(ptys[i]);
        }
    } while (clock_now() < end);
}

void pty_wait(Pty *pty, int milliseconds)
{
    if (pty->rig.has_company)
        serve(open_ptys, open_count, milliseconds);
    else
        serve(&pty, 1, milliseconds);
}

const char *pty_text(Pty *pty)
{
    const VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    char *next = pty->text;
    for (int y = 0; y < pty->rig.size.y; y++) {
        next +=
            vterm_screen_get_text(screen, next, 2000, (VTermRect){y, y + 1, 0, pty->rig.size.x});
        *next++ = '\n';
    }
    *next = '\0';
    return pty->text;
}

static bool wait_for_text(Pty *pty, const char *text, bool wanted)
{
    for (const Micros end = clock_now() + PATIENCE; clock_now() < end; pty_wait(pty, 10))
        if ((strstr(pty_text(pty), text) != NULL) == wanted)
            return true;
    return false;
}

bool pty_sees(Pty *pty, const char *text)
{
    return wait_for_text(pty, text, true);
}

bool pty_loses(Pty *pty, const char *text)
{
    return wait_for_text(pty, text, false);
}

bool pty_exits(Pty *pty)
{
    for (const Micros end = clock_now() + PATIENCE; !pty->ended && clock_now() < end;) {
        int status = 0;
        pty->ended = waitpid(pty->pid, &status, WNOHANG) == pty->pid;
        pty->status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
        pty_wait(pty, pty->ended ? 30 + 2 * pty->rig.delay_ms : 5);
    }
    return pty->ended;
}

/* Whether the last word on a private mode was to set it. */
static bool mode_is_set(const Pty *pty, const char *mode, bool at_first)
{
    bool set = at_first;
    for (const char *at = (char *)pty->down.bytes.bytes; (at = strstr(at, mode)); at++)
        set = at[strlen(mode)] == 'h';
    return set;
}

bool pty_reports_mouse(const Pty *pty)
{
    return mode_is_set(pty, "\033[?1002", false);
}

const char *pty_left_behind(const Pty *pty)
{
    struct termios now;
    tcgetattr(pty->slave, &now);
    if (now.c_lflag != pty->termios.c_lflag || now.c_iflag != pty->termios.c_iflag ||
        now.c_oflag != pty->termios.c_oflag)
        return "termios";
    if (mode_is_set(pty, "\033[?1049", false) || mode_is_set(pty, "\033[?1004", false) ||
        mode_is_set(pty, "\033[?2004", false) || mode_is_set(pty, "\033[?1002", false) ||
        mode_is_set(pty, "\033[?1006", false) || !mode_is_set(pty, "\033[?25", true))
        return "a mode";
    if (pty->key_flag_depth != 0)
        return "key flags";

    /* A reply has no newline, so only a raw terminal would let it be read. */
    struct termios raw = now;
    raw.c_lflag &= ~ICANON;
    tcsetattr(pty->slave, TCSANOW, &raw);
    const bool unread = poll(&(struct pollfd){pty->slave, POLLIN, 0}, 1, 0) > 0;
    tcsetattr(pty->slave, TCSANOW, &now);
    return unread ? "input for the shell" : "";
}

int pty_column_of(Pty *pty, const char *text)
{
    const char *screen = pty_text(pty);
    const char *found = strstr(screen, text);
    int column = 0;
    while (found && found - column > screen && found[-column - 1] != '\n')
        column++;
    return found ? column : -1;
}
