/* The bot playing a level over and over, for --demo and beside the menu. */
#ifndef SCREENS_DEMO_H
#define SCREENS_DEMO_H

#include "app.h"
#include "ui/scene.h"

typedef struct Demo {
    Run *run;
    Scene scene;
    int ticks_over;
} Demo;

/* Takes the run over, in place of the one that it had. NULL leaves it with none. */
void demo_adopt(Demo *demo, Run *run);

/* True when the run has ended, and has been looked at for long enough. */
bool demo_tick(Demo *demo);

/* The same level with the next seed. */
void demo_again(Demo *demo);

/* Takes the run over. With `every_game` it goes from game to game. */
void demo_screen(App *app, Run *run, bool every_game);

#endif
