/* Playing a level: the start card, the run itself, the pause and the result. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "app.h"

/* Takes the session over. One that is already open has been resumed, and begins paused. */
void play_screen_open(App *app, Session *session);

#endif
