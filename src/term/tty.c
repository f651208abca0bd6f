#include "tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define FENCE "\033[c"

/* The terminal is to say when it loses the focus, and where a paste begins and ends. */
#define REPORTS_ON "\033[?1004h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1004l"

/* Flag 1 makes Esc unambiguous, 2 reports releases, and 4 says where a key is and what it types
 * with Shift. No more are asked for, as a dropped link leaves them on in the player's shell, where
 * with these three Enter still works. */
#define KEY_UP_ON "\033[>7u\033[?u"
#define KEY_UP_OFF "\033[<u"

/* Presses, releases and drags, in the form that has no limit of size. */
#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l"

#define CRASH_PATIENCE MILLISECONDS(1000)
#define WRITE_PATIENCE MILLISECONDS(500)

static struct {
    struct termios cooked;
    char farewell[256];
    int wake_pipe[2];
    volatile sig_atomic_t entered, key_up, mouse, fences_awaited;
    volatile sig_atomic_t resized, suspend, continued, ending;
    _Alignas(max_align_t) char crash_stack[1 << 16];
} tty;

static void note_signal(int number)
{
    const int saved_errno = errno;
    if (number == SIGWINCH)
        tty.resized = true;
    else if (number == SIGTSTP)
        tty.suspend = true;
    else if (number == SIGCONT)
        tty.continued = true;
    else
        tty.ending = number;
    const ssize_t written = write(tty.wake_pipe[1], "", 1);
    (void)written; /* a full pipe wakes the loop just as well */
    errno = saved_errno;
}

static void set_handler(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigaction(number, &action, NULL);
}

static void crash(int number)
{
    tty_leave(CRASH_PATIENCE);
    set_handler(number, SIG_DFL, 0);
    raise(number);
}

bool tty_prepare(Error *error)
{
    /* Every signal that would end or stop the program, and the two that call for a repaint. */
    static const int noted[] = {
        SIGINT,    SIGTERM,   SIGHUP,  SIGQUIT, SIGUSR1, SIGUSR2,  SIGALRM,
        SIGVTALRM, SIGPROF,   SIGPIPE, SIGIO,   SIGTSTP, SIGWINCH, SIGCONT,
#ifdef __linux__
        SIGPWR,    SIGSTKFLT,
#endif
    };
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXCPU, SIGSYS};
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &tty.cooked) != 0)
        return fail(error, "playing needs a terminal; over SSH, ask for one with ssh -t");
    if (pipe(tty.wake_pipe) != 0)
        return fail(error, "too many open files");
    fcntl(tty.wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(tty.wake_pipe[1], F_SETFL, O_NONBLOCK);

    /* Without SA_RESTART, so that a signal also ends a write that a dead link is blocking. */
    for (int i = 0; i < LENGTH(noted); i++)
        set_handler(noted[i], note_signal, 0);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        set_handler(number, note_signal, 0);
#endif
    sigaltstack(&(stack_t){.ss_sp = tty.crash_stack, .ss_size = sizeof tty.crash_stack}, NULL);
    for (int i = 0; i < LENGTH(fatal); i++)
        set_handler(fatal[i], crash, SA_ONSTACK);
    return true;
}

static bool wait_for(int descriptor, short event, Micros deadline)
{
    struct pollfd watched = {descriptor, event, 0};
    int ready = 0;
    do
        ready = poll(&watched, 1, poll_timeout(deadline));
    while (ready < 0 && errno == EINTR);
    return ready > 0 && watched.revents == event;
}

/* Writes a short text. It gives up on a link that takes nothing, so that the program can still end.
 */
static bool write_text(const char *text)
{
    return wait_for(STDOUT_FILENO, POLLOUT, clock_now() + WRITE_PATIENCE) &&
           write(STDOUT_FILENO, text, strlen(text)) >= 0;
}

void tty_enter(const Buffer *greeting, const Buffer *farewell)
{
    /* Ctrl-C and Ctrl-Z stay signals, but must not flush half a frame or a reply. */
    struct termios raw = tty.cooked;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXON | ISTRIP);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | IEXTEN);
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;

    /* In the background this stops the program until it is brought forward. */
    while (!tty.ending && tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0 && errno == EINTR)
        continue;
    tty.continued = false;
    if (tty.ending || tty.entered)
        return;
    memset(tty.farewell, 0, sizeof tty.farewell);
    memcpy(tty.farewell, farewell->bytes, (size_t)int_min(farewell->size, sizeof tty.farewell - 1));
    tty.entered = true;
    write_text((const char *)greeting->bytes);
    write_text(REPORTS_ON);
}

/* Replies come in order, so once the last fence is answered nothing more is on its way. */
static void discard_replies(Micros deadline)
{
    bool in_reply = false;
    char byte = 0;
    while (tty.fences_awaited > 0 && wait_for(STDIN_FILENO, POLLIN, deadline) &&
           clock_now() < deadline && read(STDIN_FILENO, &byte, 1) == 1) {
        if (in_reply && byte == 'c')
            tty.fences_awaited--;
        in_reply = byte == '?' || (in_reply && byte >= '0' && byte <= ';');
    }
}

void tty_leave(Micros patience)
{
    if (!tty.entered)
        return;
    tty.entered = false;

    /* The key flags belong to the alternate screen, so they go first. The screen is given back
     * before the wait, which the player then does not notice. */
    const bool is_written = (!tty.mouse || write_text(MOUSE_OFF)) &&
                            write_text(tty.key_up ? KEY_UP_OFF REPORTS_OFF : REPORTS_OFF) &&
                            write_text(tty.farewell);
    if (is_written && patience > 0 && write_text(FENCE)) {
        tty.fences_awaited++;
        discard_replies(clock_now() + patience);
    }
    tty.key_up = tty.mouse = false;
    tty.fences_awaited = 0;
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.cooked);
}

void tty_suspend(void)
{
    set_handler(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    set_handler(SIGTSTP, note_signal, 0);
}

void tty_report_key_up(bool on)
{
    if (on == (bool)tty.key_up || !tty.entered)
        return;
    tty.key_up = on;
    write_text(on ? KEY_UP_ON : KEY_UP_OFF);
}

void tty_report_mouse(bool on)
{
    if (on == (bool)tty.mouse || !tty.entered)
        return;
    tty.mouse = on;
    write_text(on ? MOUSE_ON : MOUSE_OFF);
}

void tty_write(Buffer *output, bool fence)
{
    if (fence) {
        buffer_add_text(output, FENCE);
        tty.fences_awaited++;
    }
    for (int sent = 0; sent < output->size && !tty.ending;) {
        const ssize_t count =
            write(STDOUT_FILENO, output->bytes + sent, (size_t)(output->size - sent));
        if (count >= 0)
            sent += (int)count;
        else if (errno == EAGAIN)
            wait_for(STDOUT_FILENO, POLLOUT, clock_now() + WRITE_PATIENCE);
        else if (errno != EINTR)
            tty_give_up();
    }
    output->size = 0;
}

void tty_note_fence(void)
{
    if (tty.fences_awaited > 0)
        tty.fences_awaited--;
}

int tty_read(unsigned char *bytes, size_t size, Micros deadline, int other, bool *is_other_readable)
{
    struct pollfd watched[] = {
        {STDIN_FILENO, POLLIN, 0}, {tty.wake_pipe[0], POLLIN, 0}, {other, POLLIN, 0}};
    if (poll(watched, LENGTH(watched), poll_timeout(deadline)) <= 0)
        return 0;
    *is_other_readable = watched[2].revents != 0;
    if ((watched[1].revents && read(tty.wake_pipe[0], bytes, size) > 0) || !watched[0].revents)
        return 0;

    const ssize_t count = read(STDIN_FILENO, bytes, size);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        tty_give_up();
    return count > 0 ? (int)count : 0;
}

Point tty_size(void)
{
    /* A serial line does not know its size. */
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (Point){80, 24};
    return (Point){size.ws_col, size.ws_row};
}

static bool take_flag(volatile sig_atomic_t *flag)
{
    if (!*flag)
        return false;
    *flag = false;
    return true;
}

bool tty_was_resized(void)
{
    return take_flag(&tty.resized);
}

bool tty_was_asked_to_suspend(void)
{
    return take_flag(&tty.suspend);
}

bool tty_was_continued(void)
{
    return take_flag(&tty.continued);
}

void tty_give_up(void)
{
    tty.ending = SIGHUP;
}

int tty_ending_signal(void)
{
    return (int)tty.ending;
}
