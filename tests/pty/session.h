/* A program on a pty, seen through libvterm at the far end of a simulated link. As under sshd, its
 * output is read at once and queued for the link. */
#ifndef TESTS_SESSION_H
#define TESTS_SESSION_H

#include "term/clock.h"

#include <arcade/geometry.h>
#include <arcade/memory.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef struct Rig {
    Point size;    /* 80x24 if not given */
    int rate;      /* bytes a second; 0 for no limit */
    int delay_ms;  /* each way */
    int jitter_ms; /* up to this much more each way, drawn anew four times a second */
    bool mute;     /* answers no query */
    bool key_up;   /* speaks the kitty keyboard protocol */
    bool ignore_hangup;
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

typedef struct Session {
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
} Session;

/* Runs a shell command, in which `arcade` is the binary under test. */
Session *session_start(Rig rig, const char *command);
void session_end(Session *session);

void session_wait(Session *session, int milliseconds);
void session_type(Session *session, const char *bytes);
void session_resize(Session *session, Point size);
void session_hang_up(Session *session);

/* The screen, a line a row. Good until the next call. */
const char *session_text(Session *session);

/* Each gives up after ten seconds. */
bool session_sees(Session *session, const char *text);
bool session_loses(Session *session, const char *text);
bool session_exits(Session *session);

/* What has been changed in the terminal and not put back; empty if nothing. */
const char *session_left_behind(const Session *session);

/* The column at which a text stands on the screen, or -1. */
int session_column_of(Session *session, const char *text);

#endif
