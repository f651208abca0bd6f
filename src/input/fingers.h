/* A simulated keyboard with auto-repeat and no key-up, in front of the real resolver. */
#ifndef INPUT_FINGERS_H
#define INPUT_FINGERS_H

#include "resolver.h"

typedef struct Fingers {
    KeyResolver resolver;
    int delay_ms, interval_ms;
    KeySet down;
    KeySet repeating; /* only the last key pressed repeats */
    int64_t repeats_at_ms;
} Fingers;

/* The resolver starts out not knowing the keyboard's timing. */
Fingers fingers_new(Controls controls, KeyMode mode, int delay_ms, int interval_ms);

void fingers_press(Fingers *fingers, KeySet key);
void fingers_release(Fingers *fingers, KeySet keys);
Input fingers_tick(Fingers *fingers);

#endif
