/* The line that teaches in play: how to steer, and each of the game's lessons, once and when it is
 * first needed. It also says when the picture has shrunk for the link. */
#ifndef SCREENS_RUN_TEACHER_H
#define SCREENS_RUN_TEACHER_H

#include "state.h"

/* For each frame, after the scene is drawn and before any card. */
void teacher_draw(RunScreen *self, Canvas *canvas);

#endif
