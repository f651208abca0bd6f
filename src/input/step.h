/* What one key does under PRESS_STEP. Each tap is one tick of input, with an idle tick after it, so
 * that a game can count taps however they are bunched. A hold is input in every tick. Times are in
 * ticks. */
#ifndef INPUT_STEP_H
#define INPUT_STEP_H

#include <stdbool.h>

/* Starts zeroed. */
typedef struct Step {
    int taps; /* that are still to be played */
    int hold_from, hold_until;
    bool was_down;
} Step;

void step_tap(Step *step);

/* An auto-repeat, which holds the key until the next is due. Several in the tick of the press are
 * taps that a link has bunched. */
void step_repeat(Step *step, int now, int pressed_at, int patience);

/* With key-up, a key counts as held once it has been down for longer than a tap. */
void step_go_down(Step *step, int now);
void step_come_up(Step *step);

/* Whether the key acts in this tick. */
bool step_tick(Step *step, int now);

#endif
