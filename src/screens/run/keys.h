/* How the keys work in a run, and the hints that say so. */
#ifndef SCREENS_RUN_KEYS_H
#define SCREENS_RUN_KEYS_H

#include "screens/app_keys.h"
#include "state.h"
#include "store/bindings.h"
#include "ui/key_hints.h"

SteeringSetup run_keys_steering(const RunScreen *self);

/* These move `steering` on by a tick, and fill in an input for each player. The second adds
 * auto-fire, if that is on. */
void run_keys_resolve(const RunScreen *self, Steering *steering, Input *inputs);
void run_keys_read(const RunScreen *self, Steering *steering, Input *inputs);
bool run_keys_auto_fire(const RunScreen *self);

/* What a key does between the levels of a tour, and whose it is. */
Input run_keys_tour_input(const RunScreen *self, Key key, int *player);

/* `player` counts those at this keyboard. */
void run_keys_hint(const RunScreen *self, Hints *hints, int player, HintDetail detail);
void run_keys_hint_auto_fire(const RunScreen *self, Hints *hints);

/* The keys that count just now for everybody at this keyboard, in the fullest words that fit. */
Hints run_keys_hint_all(const RunScreen *self, int columns);

/* The keys that cards offer besides those of the actions. */
typedef struct CardKeys {
    int yes, no, next, menu, watch, keep, ghost;
    int take_away;               /* keeps a generated level, or shows the daily result to copy */
    int stop, sit_out, practise; /* in a room, where the style key works beside them */
} CardKeys;

CardKeys run_keys_of_cards(const RunScreen *self);

#endif
