/* Asking for a name. */
#ifndef SCREENS_PROMPT_H
#define SCREENS_PROMPT_H

#include "app.h"

/* Asks a new guest for a name. The visit stays nameless if the guest leaves instead. */
void prompt_for_guest_name(App *app, Visit *visit);

/* Asks for a name to keep a recording under. */
void prompt_to_keep_run(App *app, const char *path);

#endif
