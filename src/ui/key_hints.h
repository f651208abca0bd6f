/* A game's hints, with the keys named as each player has them. */
#ifndef UI_KEY_HINTS_H
#define UI_KEY_HINTS_H

#include "hints.h"
#include "input/keymap.h"

/* How much of each meaning to give. */
typedef enum HintDetail { HINTS_IN_FULL, HINTS_FIRST_WORD, HINTS_KEYS_ONLY } HintDetail;

/* `pairs` are written as in Controls. */
void key_hints_add(Hints *hints, const char *pairs, Keymap keymap, int player, HintDetail detail);
const char *key_hints_for_mode(const Controls *controls, KeyMode mode);

/* The player's own name for keys that a game has written as it does in its hints. */
Phrase key_hints_name(Keymap keymap, int player, const char *written);

#endif
