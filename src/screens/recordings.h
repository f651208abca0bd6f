/* The player's recordings, to watch, keep or remove. */
#ifndef SCREENS_RECORDINGS_H
#define SCREENS_RECORDINGS_H

#include "app.h"

void recordings_screen_open(App *app);

#endif
