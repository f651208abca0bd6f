/* The bot as a newcomer. It must get what it wants from a keyboard with auto-repeat and no key-up,
 * through the real resolver, by at most five presses in any second. Each arrives 250 ms after the
 * picture that caused it. It holds a key for as long as it wants that way, and leaves auto-fire on.
 */
#ifndef TESTS_NEWCOMER_H
#define TESTS_NEWCOMER_H

#include "fingers.h"
#include "session/run.h"

enum { REACTION_TICKS = 15, PRESSES_PER_SECOND = 5 };

typedef struct Newcomer {
    Fingers fingers;
    bool wheel, auto_fire;
    Input pending[REACTION_TICKS];
    int press_times[PRESSES_PER_SECOND], presses;
} Newcomer;

Newcomer newcomer_new(const Run *run, bool wheel, int repeat_delay_ms);
Input newcomer_input(Newcomer *newcomer, const Run *run);

#endif
