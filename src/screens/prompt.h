/* Asking for a name. */
#ifndef SCREENS_PROMPT_H
#define SCREENS_PROMPT_H

#include "app.h"

/* For a guest who has none yet. It has none afterwards either if the guest has left. */
void prompt_for_guest_name(App *app, Visit *visit);

/* To keep a recording under. */
void prompt_to_keep_run(App *app, const char *path);

#endif
