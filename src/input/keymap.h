/* What a key means. Esc always pauses, and a character means what it is bound to. One that is not
 * bound may still count by its place: on the keypad, or in another alphabet.
 *
 * For one player the arrows always steer. For two they go by their bindings, and the keypad is the
 * second player's. */
#ifndef INPUT_KEYMAP_H
#define INPUT_KEYMAP_H

#include "resolver.h"
#include "term/decoder.h"

typedef struct Keymap {
    const Settings *settings;
    bool is_shared; /* by two players */
} Keymap;

/* The character as which a key is bound; 0 for one that cannot be. */
int keymap_character(Key key);

Action keymap_action(Keymap keymap, Key key);

/* Whether a character has been bound to something that counts now. */
bool keymap_is_bound(Keymap keymap, int character);

/* A key as the resolvers take it. One that is nobody's is KEY_SET_OTHER. */
typedef struct PlayKey {
    int player;
    KeySet keys;
} PlayKey;

PlayKey keymap_play_key(Keymap keymap, Key key);

/* The first key of one of a player's six actions, from ACTION_LEFT to ACTION_SECOND. */
int keymap_first_key(Keymap keymap, int player, Action action);

/* A key for a screen to offer: `wanted` if nothing is bound to it, and otherwise one that is free
 * and is not `taken`. */
int keymap_spare_key(Keymap keymap, int wanted, int taken);

/* The same for several keys, which all differ. There is one for each letter of `wanted`. */
void keymap_find_spare_keys(Keymap keymap, const char *wanted, int *const keys[]);

/* Whether a key is the one that keymap_spare_key chose. */
bool keymap_is_spare(Keymap keymap, Key key, int spare);

#endif
