/* Follows which keys are down, so that the screens get events that agree with each other.
 *
 * Under the kitty keyboard protocol a key that types text is sent as that text when it goes down
 * and when it repeats, and by its unshifted code when it comes up. `>` goes down and `.` comes up.
 * Here a repeat is told from a press, and a release is given the code of its press.
 *
 * The protocol lets a terminal send no release for such a key. So until one has come, a key that
 * types text is lifted when it has been silent for longer than any keyboard waits to repeat. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "decoder.h"

enum { KEYS_DOWN_LIMIT = 16, LETTERS_LEARNT_LIMIT = 64 };

/* Starts zeroed. */
typedef struct Keyboard {
    Key down[KEYS_DOWN_LIMIT]; /* in the order that they were pressed */
    Micros heard_at[KEYS_DOWN_LIMIT];
    int down_count;
    bool has_released_text;
    int lapses;    /* keys that were lifted for their silence */
    int repeating; /* the code of the last key pressed, while it is down: only that one repeats */
    int pressed_before; /* the last one while releases were not reported, which may yet come up */

    Key learnt[LETTERS_LEARNT_LIMIT]; /* letters of the layout, with their positions */
    int learnt_count;
} Keyboard;

/* The key as the screens should get it. `releases` says whether the terminal is reporting them. */
Key keyboard_follow(Keyboard *keyboard, Key key, bool releases, Micros now);

/* keyboard_deadline gives the time at which a silent key is to be lifted, or NEVER. Once that time
 * has come, keyboard_expire gives its release. */
Micros keyboard_deadline(const Keyboard *keyboard);
bool keyboard_expire(Keyboard *keyboard, Micros now, Key *release);

/* Whether the terminal has turned out to send no releases for keys that type text. */
bool keyboard_lacks_text_releases(const Keyboard *keyboard);

/* For when releases are no longer reported. */
void keyboard_lift_all(Keyboard *keyboard);

#endif
