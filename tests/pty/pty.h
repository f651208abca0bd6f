/* A program on a pty, seen through libvterm at the far end of a simulated link. As under sshd, its
 * output is read at once and queued for the link. */
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include "base/clock.h"

#include <arcade/geometry.h>
#include <arcade/memory.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef struct Rig {
    Point size;           /* 80x24 if not given */
    int rate;             /* bytes a second; 0 for no limit */
    int delay_ms;         /* each way */
    int jitter_ms;        /* up to this much more each way, drawn anew four times a second */
    bool mute;            /* answers no query */
    bool key_up;          /* speaks the kitty keyboard protocol */
    bool has_one_screen;  /* and no alternate one, as mosh */
    bool has_wide_blocks; /* its reports of the cursor say so */
    bool ignore_hangup;
    bool has_company; /* waiting on it keeps every other pty going too */
} Rig;

/* What one read or one write carried, and when it gets to the other end. */
typedef struct Packet {
    Micros sent_at, due;
    int end; /* in the lane's bytes */
} Packet;

typedef struct Lane {
    Buffer bytes;
    Packet *packets;
    int count, capacity, delivered;
} Lane;

typedef struct Pty {
    Rig rig;
    pid_t pid;
    int master, slave;
    struct termios termios;
    VTerm *vterm;
    Lane down, up;
    Micros link_free_at, frozen_until;
    int key_flags, key_flag_depth;
    bool ended;
    int status; /* the exit status, or minus the signal */
    char text[501 * 200 * 4];
} Pty;

/* Runs a shell command, in which `arcade` is the binary under test. */
Pty *pty_start(Rig rig, const char *command);
void pty_end(Pty *pty);

void pty_wait(Pty *pty, int milliseconds);
void pty_type(Pty *pty, const char *bytes);
void pty_resize(Pty *pty, Point size);
void pty_hang_up(Pty *pty);

/* The screen, a line a row. Good until the next call. */
const char *pty_text(Pty *pty);

/* Each gives up after ten seconds. */
bool pty_sees(Pty *pty, const char *text);
bool pty_loses(Pty *pty, const char *text);
bool pty_exits(Pty *pty);

bool pty_reports_mouse(const Pty *pty);

/* What has been changed in the terminal and not put back; empty if nothing. */
const char *pty_left_behind(const Pty *pty);

/* The column at which a text stands on the screen, or -1. */
int pty_column_of(Pty *pty, const char *text);

#endif
