/* A keyboard in front of a pty. It sends what kitty sends for the flags that the program has
 * pushed, and with none pushed, what any terminal does.
 *
 * A key that types text goes down and repeats as that text, and only its release is a sequence.
 * Where a key is, and what it types with Shift, are added only with flag 4. */
#ifndef TESTS_KEYS_H
#define TESTS_KEYS_H

#include "pty.h"

typedef struct TestKey {
    const char *text;  /* that it types; NULL for an arrow or a control key */
    int code;          /* without Shift; for an arrow, the last letter of its sequence */
    int shifted, base; /* 0 where they are the same as the code */
    int modifiers;     /* 1 Shift, 4 Ctrl, 128 Num Lock */
} TestKey;

#define ARROW_LEFT ((TestKey){.code = 'D'})
#define ARROW_RIGHT ((TestKey){.code = 'C'})
#define LETTER(text) ((TestKey){text, .code = (text)[0]})

void key_press(Pty *pty, TestKey key);
void key_release(Pty *pty, TestKey key);
void key_tap(Pty *pty, TestKey key);

/* With repeats after half a second, 30 a second. */
void key_hold(Pty *pty, TestKey key, int milliseconds);

#endif
