/* Follows which keys are down, so that the screens get events that agree with each other.
 *
 * Under the kitty keyboard protocol a key that types text is sent as that text when it goes down
 * and when it repeats, and by its unshifted code when it comes up. `>` goes down and `.` comes up.
 * Here a repeat is told from a press, and a release is given the code of its press. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "decoder.h"

enum { KEYS_DOWN_LIMIT = 16, LETTERS_LEARNT_LIMIT = 64 };

/* Starts zeroed. */
typedef struct Keyboard {
    Key down[KEYS_DOWN_LIMIT]; /* in the order that they were pressed */
    int down_count;
    int repeating; /* the code of the last key pressed, while it is down: only that one repeats */
    int pressed_before; /* the last one while releases were not reported, which may yet come up */

    Key learnt[LETTERS_LEARNT_LIMIT]; /* letters of the layout, with their positions */
    int learnt_count;
} Keyboard;

/* The key as the screens should get it. `releases` says whether the terminal is reporting them. */
Key keyboard_follow(Keyboard *keyboard, Key key, bool releases);

/* For when releases are no longer reported. */
void keyboard_lift_all(Keyboard *keyboard);

#endif
