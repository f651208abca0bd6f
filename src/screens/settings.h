/* The settings and the keys. Changes are saved when it closes. */
#ifndef SCREENS_SETTINGS_H
#define SCREENS_SETTINGS_H

#include "app.h"

void settings_screen_open(App *app);

#endif
