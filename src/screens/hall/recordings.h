/* The player's recordings, to watch, keep or remove. */
#ifndef SCREENS_HALL_RECORDINGS_H
#define SCREENS_HALL_RECORDINGS_H

#include "screens/app.h"

void recordings_screen_open(App *app);

#endif
