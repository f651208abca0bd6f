/* What the screen for a live run does, whatever its source. See state.h. */
#ifndef SCREENS_RUN_SCREEN_H
#define SCREENS_RUN_SCREEN_H

#include "cards.h"

/* Turns to a run, with so many players at this keyboard. NULL frees all that the screen holds. */
void run_screen_show(RunScreen *self, const Run *run, int first_seat, int players);

void run_screen_open_card(RunScreen *self, RunCard card);

/* The keys steer, and the terminal is asked for key-up, only between a true and a false. */
void run_screen_set_steering(RunScreen *self, bool is_steering);

/* For every motion of every key. */
void run_screen_take_key(RunScreen *self, Key key);

/* Whether a key says yes to the question whether to leave. */
bool run_screen_confirms_leaving(const RunScreen *self, Key key);

/* To be called after each tick: rings the bell, if `may_ring`, when a player has had a mishap. */
void run_screen_follow_alarms(RunScreen *self, bool may_ring);

/* Draws the open card, if there is one, over what the canvas shows. */
void run_screen_draw_card(const RunScreen *self, bool is_over_field, Canvas *canvas);

static inline bool run_screen_ends_pause(Key key, Action action)
{
    return action == ACTION_PAUSE || action == ACTION_ACT || key.code == CODE_ENTER;
}

#endif
