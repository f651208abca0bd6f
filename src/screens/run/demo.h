/* The screen of --demo. */
#ifndef SCREENS_RUN_DEMO_H
#define SCREENS_RUN_DEMO_H

#include "screens/app.h"

/* Takes the run over. With `every_game` it goes from game to game. */
void demo_screen_open(App *app, Run *run, bool every_game);

#endif
