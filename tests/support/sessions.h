/* Recording and resuming runs, for the tests of what is stored. */
#ifndef TESTS_SESSIONS_H
#define TESTS_SESSIONS_H

#include "session/session.h"

/* The player's, for the length of one test. */
PersonalBests *test_bests(void);

/* Not yet opened. */
Session *session_of(Run *run);

/* The bot plays every seat. It stops early if the run ends. */
void play_session(Session *session, int ticks);

/* Closes and frees it, and fails the test if anything could not be saved. Returns its file. */
Path finish_session(Session *session, bool end);

/* The bot's run of a level, said to be under rules that are `later` versions on. */
Path record(const char *game, const char *level, int ticks, bool end, int later);

/* Puts a run of version 1 that was cut short into the folder of runs. */
Path place_open_sample(void);

/* NULL if the run cannot be resumed. */
Session *resume(const Path *path, Error *error);

#endif
