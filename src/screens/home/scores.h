/* The top ten of a level: a page for each difficulty, and for each earlier version of the rules
 * that has scores. */
#ifndef SCREENS_HOME_SCORES_H
#define SCREENS_HOME_SCORES_H

#include "screens/app.h"

/* `plan` is that of the level, whose medals an empty table lists; NULL if there is none. */
void scores_screen_open(App *app, TableKey key, const char *title, const RunPlan *plan);

#endif
