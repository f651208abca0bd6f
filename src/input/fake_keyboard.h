/* A simulated keyboard with auto-repeat and no key-up, in front of the real resolver. */
#ifndef INPUT_FAKE_KEYBOARD_H
#define INPUT_FAKE_KEYBOARD_H

#include "resolver.h"

typedef struct FakeKeyboard {
    KeyResolver resolver;
    int delay_ms, interval_ms;
    KeySet down;
    KeySet repeating; /* only the last key pressed repeats */
    int64_t repeats_at_ms;
} FakeKeyboard;

/* The resolver starts out not knowing the keyboard's timing. */
FakeKeyboard fake_keyboard_new(Controls controls, KeyMode mode, int delay_ms, int interval_ms);

void fake_keyboard_press(FakeKeyboard *keyboard, KeySet key);
void fake_keyboard_release(FakeKeyboard *keyboard, KeySet keys);
Input fake_keyboard_tick(FakeKeyboard *keyboard);

#endif
