/* A game's hints, with the keys named as each player has them. */
#ifndef UI_KEY_HINTS_H
#define UI_KEY_HINTS_H

#include "hints.h"
#include "input/keymap.h"

/* How much of each meaning to give. */
typedef enum HintDetail { HINTS_IN_FULL, HINTS_FIRST_WORD, HINTS_KEYS_ONLY } HintDetail;

typedef struct KeyHintSource {
    Keymap keymap;
    const Controls *controls;
    KeyMode mode;

} KeyHintSource;

void key_hints_add(Hints *hints, const KeyHintSource *source, int player, HintDetail detail);

/* Adds a hint for the first key of an action. */
void key_hints_add_action(Hints *hints, const Settings *settings, Action action,
                          const char *meaning);

#endif
