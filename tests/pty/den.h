/* The room "den", which owl hosts, for tests of real processes. */
#ifndef TESTS_DEN_H
#define TESTS_DEN_H

#include "expect.h"
#include "rooms.h"

#include <signal.h>

static inline Pty *host(const char *words)
{
    char all[300];
    TEXT_SET(all, "host %s --room den", words);
    Pty *pty = room_person((Rig){0}, "owl", all);
    SEE(pty, "arcade join den");
    return pty;
}

static inline Pty *join(Rig rig, const char *name)
{
    Pty *pty = room_person(rig, name, "join den");
    SEE(pty, "(you)");
    return pty;
}

static inline void start(Pty *owner)
{
    ASK(owner, " ", "Starting in");
    LOSE(owner, "Starting in");
}

/* The room would otherwise play the round out, in case they came back. */
static inline void end_all(Pty *first, Pty *second)
{
    const pid_t room = room_process("den");
    if (room > 0)
        kill(room, SIGTERM);
    pty_end(first);
    if (second)
        pty_end(second);
}

#endif
