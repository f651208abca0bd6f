/* Recording and resuming runs, for the tests of what is stored. */
#ifndef TESTS_SESSIONS_H
#define TESTS_SESSIONS_H

#include "session/session.h"

/* The player's personal bests, which last for one test. */
PersonalBests *test_bests(void);

/* Makes a session for a run, and does not open it. */
Session *session_of(Run *run);

/* The bot plays every seat. It stops early if the run ends. */
void play_session(Session *session, int ticks);

/* Closes and frees a session, and fails the test if anything could not be saved. Returns its file.
 */
Path finish_session(Session *session, bool end);

/* Records the bot's run of a level. Its header claims a rules version that is `later` above the
 * real one. */
Path record(const char *game, const char *level, int ticks, bool end, int later);

/* Puts a run of version 1 that was cut short into the folder of runs. */
Path place_open_sample(void);

/* NULL if the run cannot be resumed. */
Session *resume(const Path *path, Error *error);

#endif
