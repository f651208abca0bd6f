/* The live screen's use of session/ahead.h: how far it runs ahead, on which keys, and what the
 * pause says of it. */
#ifndef SCREENS_RUN_AHEAD_H
#define SCREENS_RUN_AHEAD_H

#include "state.h"

/* Sets the lead afresh, as play begins or goes on. */
void run_ahead_begin(RunScreen *self);

/* To be called after each tick, with the inputs that it played. */
void run_ahead_follow_tick(RunScreen *self, const Input *inputs);

/* As app_draw_scene, but ahead of the run while the keys steer. */
Canvas run_ahead_draw_scene(RunScreen *self, const Session *session, Canvas *canvas);

void run_ahead_explain(const RunScreen *self, Card *card);

#endif
