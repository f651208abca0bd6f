/* The rooms of this host, to join or watch one or to open another. */
#ifndef SCREENS_ROOM_DIRECTORY_H
#define SCREENS_ROOM_DIRECTORY_H

#include "screens/app.h"

/* A room that is opened here begins with the plan's level or tour. `prefers_watching` has Enter
 * watch a room. With `is_demo` the bot plays. */
void room_directory_open(App *app, const RunPlan *plan, bool prefers_watching, bool is_demo);

#endif
