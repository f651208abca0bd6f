/* The keys that several screens share, and their hints. */
#ifndef SCREENS_APP_KEYS_H
#define SCREENS_APP_KEYS_H

#include "app.h"

/* The keys as one player has them, which is how every screen but that of play takes them. */
Keymap app_keymap(const App *app);
Action app_action(const App *app, Key key);
SteeringSetup app_steering(App *app, Keymap keymap, Controls controls);

/* Adds a hint for an action's first key. */
void app_hint(const App *app, Hints *hints, Action action, const char *meaning);

/* Whether a key leaves the screen: the quit key or Esc. */
bool app_is_back(const App *app, Key key);

/* The key that switches between ASCII and blocks: the first of a few that is not bound. It is 0 if
 * they all are, or if the terminal cannot show blocks. */
int app_style_key(const App *app, Keymap keymap);

/* If `key` is the style key, switches the style, saves the choice and returns true. */
bool app_take_style_key(App *app, Keymap keymap, Key key);
void app_hint_style_key(const App *app, Keymap keymap, Hints *hints);

#endif
