/* On the way into an interrupted run: the question whether to take it from another arcade, and the
 * wait while a long one is caught up with. Then the play screen opens in its place. */
#ifndef SCREENS_HOME_RESUME_H
#define SCREENS_HOME_RESUME_H

#include "screens/app.h"
#include "session/resume.h"

/* If the run is not resumed, `*failure` says why. Otherwise it is left without text. */
void resume_screen_open(App *app, const InterruptedRun *run, Error *failure);

/* As resume_find. A run whose room has closed is ended and passed over. */
InterruptedRun resume_screen_find(App *app);

#endif
