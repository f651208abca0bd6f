/* What a key means. Arrows and Esc mean what they always do, and characters what they are bound to.
 * One that is not bound may still count by its place: on the keypad, or in another alphabet. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "resolver.h"
#include "term/decoder.h"

Action bindings_action(const Settings *settings, Key key);

/* For the resolver. */
KeySet bindings_play_keys(const Settings *settings, Key key);

/* A key for a screen to offer: `wanted` if nothing is bound to it, and otherwise one that is free
 * and is not `taken`. */
int bindings_spare_key(const Settings *settings, int wanted, int taken);

/* Whether a key is that spare one. */
bool bindings_is_spare(const Settings *settings, Key key, int spare);

#endif
