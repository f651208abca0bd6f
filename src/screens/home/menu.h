/* The menu: the games, their levels, and the chosen one playing itself. */
#ifndef SCREENS_HOME_MENU_H
#define SCREENS_HOME_MENU_H

#include "screens/app.h"

/* It opens on the level that was played last. */
void menu_screen_open(App *app);

#endif
