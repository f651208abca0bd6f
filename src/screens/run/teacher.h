/* The line that teaches in play: how to steer, and each of the game's lessons, once and when it is
 * first needed. It also says when the picture has shrunk for the link. */
#ifndef SCREENS_RUN_TEACHER_H
#define SCREENS_RUN_TEACHER_H

#include "state.h"

/* For each frame, on what scene_draw has returned. */
void teacher_draw(RunScreen *self, Canvas *content);

#endif
