/* Playing a recording's inputs again, which checks it and brings its run back. */
#ifndef SESSION_REPLAY_H
#define SESSION_REPLAY_H

#include "run.h"

/* Whether this arcade has the rules that a run was played by. */
bool replay_has_rules(const RunHeader *header, Error *error);

/* The run at its start. NULL if the recording was made under other rules, or its level is not the
 * one that it names. */
Run *replay_start(const Recording *recording, Error *error);

/* Called after every tick. */
typedef void TickWatcher(void *context);

/* Plays the next second; false if that does not give what was recorded. `watcher` may be NULL. */
bool replay_chunk(Run *run, const Recording *recording, int index, TickWatcher *watcher,
                  void *context, Error *error);

/* The run at its end, or NULL. */
Run *replay(const Recording *recording, Error *error);

#endif
