/* The folder of recordings, and who holds each. A process that is writing one has a lock on it. */
#ifndef STORE_RUNS_H
#define STORE_RUNS_H

#include "recording.h"

#define RUN_EXTENSION ".arcade"

bool run_path(Path *path, const char *run, Error *error);

/* The names of the runs, the oldest first. */
Folder runs_list(void);

/* Gives the heading today's date and a name that sorts by time. */
void heading_stamp(Heading *heading);

/* The file for a new run, open and locked; -1 on failure. */
int run_create(const Path *path, Error *error);

/* The file of an earlier run, open and locked. If `insist`, a process that still holds it, as one
 * on a dead connection does, is asked to save it and end. -1 on failure. */
int run_take(const Path *path, bool insist, Error *error);

bool run_is_held(const Path *path);

/* Without reading all of it: whether it is in a format that we know, and whether it has its end. */
typedef enum RunState { RUN_FOREIGN, RUN_OPEN, RUN_ENDED } RunState;
RunState run_state(const Path *path);

/* The level of a game that was played last; empty if there is none. With no game, the game. */
Phrase last_played(const char *game);
void note_played(const char *game, const char *level);

#endif
