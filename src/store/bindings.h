/* Which key does what: looking a key up in the settings, changing it, and naming it. */
#ifndef STORE_BINDINGS_H
#define STORE_BINDINGS_H

#include "settings.h"

/* The action that a character is bound to. */
Action settings_action(const Settings *settings, int character);

bool settings_can_bind(Action action, int character);

/* Makes a character an action's only key. An action that loses its last key by this gets the one
 * that was given up, so none is ever left without. Returns that action, or ACTION_NONE. */
Action settings_bind(Settings *settings, Action action, int character);

/* Gives an action that has no key its usual ones, as far as they are free, or else a spare one. */
void settings_bind_usual(Settings *settings, Action action);

/* Says what became of an action that lost a key: "q was a key for quit, which is now on d". */
Phrase settings_describe_move(const Settings *settings, Action moved, int character);

/* Gives an action a further key, unless that is some action's only one. */
void settings_bind_also(Settings *settings, Action action, int character);

/* A key's name is such as "p", "space" or "left-arrow". key_named returns 0 for any other word. */
Phrase key_name(int character);
int key_named(const char *word);

/* The names of all of an action's keys, as in "a h". */
Phrase key_names(const Settings *settings, Action action);

#endif
