/* The settings and the keys. Changes are saved when it closes. */
#ifndef SCREENS_HOME_SETTINGS_H
#define SCREENS_HOME_SETTINGS_H

#include "screens/app.h"

void settings_screen_open(App *app);

#endif
