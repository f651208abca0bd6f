/* The bot playing a level over and over, for --demo and in the menu. */
#ifndef UI_DEMO_H
#define UI_DEMO_H

#include "scene.h"

/* Starts zeroed. */
typedef struct Demo {
    Run *run;
    Scene scene;
    int ticks_over;
} Demo;

/* Takes the run over, in place of the one that it had. NULL leaves it with none. */
void demo_adopt(Demo *demo, Run *run);

/* If the level will not load, as when its file has been broken meanwhile, the old run stays. */
void demo_start(Demo *demo, const RunPlan *plan);

/* The same level with the next seed. */
void demo_again(Demo *demo);

/* True when the run has ended, and has been shown for long enough. */
bool demo_tick(Demo *demo);

#endif
