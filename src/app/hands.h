/* From key events to one Input a tick. Games see only the result, so rules and scores are the same
 * with key-up and without. */
#ifndef APP_HANDS_H
#define APP_HANDS_H

#include "store/settings.h"

#include <arcade/input.h>

typedef enum KeyMode {
    MODE_HOLD,  /* the terminal reports releases */
    MODE_LATCH, /* a press means what the game declares */
    MODE_TAP,   /* as MODE_LATCH, but every latch is a pulse */
} KeyMode;

enum { PLAY_KEY_COUNT = ACTION_ACT + 1 };

/* Times are in ticks. A key is down while `now` is before its `until`. */
typedef struct Hands {
    Controls controls;
    KeyMode mode;
    int now;
    int pressed_at[PLAY_KEY_COUNT], until[PLAY_KEY_COUNT];
    int until_before[PLAY_KEY_COUNT]; /* the last press that was not an obvious repeat */
    Action last, last_across, last_upright;
    int repeats; /* of `last`, in quick succession */
} Hands;

/* With every key up. */
Hands hands_new(Controls controls, KeyMode mode);

/* For the first PLAY_KEY_COUNT actions. */
void hands_press(Hands *hands, Action key);
void hands_release(Hands *hands, Action key);

/* The input of this tick. Time then moves on. */
Input hands_tick(Hands *hands);

#endif
