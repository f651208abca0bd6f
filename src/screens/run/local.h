/* A live run whose players are all at this keyboard, so that it waits behind every card. */
#ifndef SCREENS_RUN_LOCAL_H
#define SCREENS_RUN_LOCAL_H

#include "screens/app.h"

/* Takes the session over. One that is already open has been resumed, and begins paused. */
void local_run_open(App *app, Session *session);

/* A run that is not recorded and enters no table, for trying a level out. */
typedef struct Trial {
    void (*follow)(void *context, const Run *run); /* after each tick */
    void *context;
    PersonalBests bests; /* starts zeroed, and stays empty */
} Trial;

/* Takes the run over. The trial must outlast the screen. */
void local_trial_open(App *app, Run *run, Trial *trial);

#endif
