/* The picture that goes into a recording: always 80x24, in ASCII and in full, whatever the
 * player's terminal shows. It is calm, as its watcher's settings cannot change it. */
#ifndef UI_RECORDED_PICTURE_H
#define UI_RECORDED_PICTURE_H

#include "scene.h"
#include "session/session.h"

/* Starts zeroed, and serves one run. */
typedef struct RecordedPicture {
    Scene scene;
    Canvas canvas;
} RecordedPicture;

FrameSource recorded_picture_source(RecordedPicture *picture);

/* Leaves it zeroed, ready for another run. */
void recorded_picture_free(RecordedPicture *picture);

#endif
