/* Watching a recording, or a run that another guest is playing now. */
#ifndef SCREENS_RUN_WATCH_H
#define SCREENS_RUN_WATCH_H

#include "screens/app.h"

/* Takes the recording over. */
void watch_screen_open(App *app, const Recording *recording);

/* Tells the player if the file cannot be read. */
void watch_screen_open_file(App *app, const char *path);

/* Follows another guest's run as it is recorded, a second or two behind, for as long as they allow
 * it. They see who is watching. */
void watch_screen_open_live(App *app, const PresentGuest *guest);

#endif
