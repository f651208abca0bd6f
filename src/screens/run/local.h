/* A live run whose players are all at this keyboard, so that it waits behind every card. */
#ifndef SCREENS_RUN_LOCAL_H
#define SCREENS_RUN_LOCAL_H

#include "screens/app.h"

/* Takes the session over. One that is already open has been resumed, and begins paused. */
void local_run_open(App *app, Session *session);

#endif
