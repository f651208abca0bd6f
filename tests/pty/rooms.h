/* People in a room, each at a pty with a home of their own. */
#ifndef TESTS_ROOMS_H
#define TESTS_ROOMS_H

#include "pty.h"

/* `words` are those after `arcade`. */
Pty *room_person(Rig rig, const char *name, const char *words);

/* Of the process that serves a room in the test's hall; 0 if there is none. */
pid_t room_process(const char *room);

#endif
