/* A recording being watched. One made under today's rules is played again from its inputs, so that
 * it can be drawn at any size and in either style. The stored picture stands in for any other, for
 * one that turns out to differ from its inputs, and while the run catches up after a long seek. */
#ifndef SESSION_PLAYBACK_H
#define SESSION_PLAYBACK_H

#include "session.h"

typedef struct Playback {
    Recording recording;
    int tick; /* that is shown */

    Canvas picture;
    Buffer frames;
    FrameDecoder decoder;
    int picture_chunk; /* that is being decoded; -1 for none */

    Session *session; /* NULL if it cannot be played again */
    int session_chunk;
    int starts; /* goes up whenever the session is a new one */
} Playback;

/* Takes the recording over, and goes to its start. */
void playback_open(Playback *playback, const Recording *recording);
void playback_free(Playback *playback);

/* Takes over a longer recording of the same run, which is still being played. */
void playback_extend(Playback *playback, const Recording *recording);

/* A seek moves the stored picture alone. The run is then behind until enough steps, of one tick
 * each, have brought it there. */
void playback_seek(Playback *playback, int tick);
bool playback_is_behind(const Playback *playback);
void playback_step(Playback *playback);

#endif
