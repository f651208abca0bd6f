/* The menu: the games side by side, and a page for each with its levels. */
#ifndef SCREENS_HOME_MENU_H
#define SCREENS_HOME_MENU_H

#include "screens/app.h"

/* It opens at the front, on a run to resume or else on the game that was played last. */
void menu_screen_open(App *app);

#endif
