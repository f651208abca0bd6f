/* Plays a recording's picture, which needs neither the game nor its rules. */
#ifndef SCREENS_WATCH_H
#define SCREENS_WATCH_H

#include "app.h"

/* Takes the recording over. */
void watch_screen_open(App *app, const Recording *recording);

#endif
