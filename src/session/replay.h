/* Playing a recording's inputs again, which checks it and brings its run back. */
#ifndef SESSION_REPLAY_H
#define SESSION_REPLAY_H

#include "session.h"

/* The session at its start, with the recording's header. NULL if the recording was made under other
 * rules, or its level is not the one that it names. `bests` may be NULL. */
Session *replay_start(const Recording *recording, PersonalBests *bests, Error *error);

/* Empty unless the recording is of a journey. */
JourneyWord replay_journey(const RunHeader *header);

/* Plays the next chunk; false if that does not give what was recorded. */
bool replay_chunk(Session *session, const Chunk *chunk, Error *error);

/* As replay_chunk, for the next tick alone, which must be in that chunk. */
bool replay_tick(Session *session, const Chunk *chunk, Error *error);

/* The session at its end, or NULL. */
Session *replay_whole(const Recording *recording, Error *error);

/* The best lap of a race's recording, named after its player. `rival` is left as it was on failure.
 */
bool replay_best_lap(const Recording *recording, RivalLap *rival, Error *error);

#endif
