#include "step.h"

#include <arcade/fixed.h>
#include <limits.h>

enum { TAP_LIMIT = 8, LONGEST_TAP = 16 };

void step_tap(Step *step)
{
    step->taps = int_min(step->taps + 1, TAP_LIMIT);
}

void step_repeat(Step *step, int now, int pressed_at, int patience)
{
    if (now == pressed_at && step->taps > 0) {
        step_tap(step);
        return;
    }
    step->hold_from = now;
    step->hold_until = now + patience;
}

void step_go_down(Step *step, int now)
{
    if (step->hold_until == INT_MAX)
        return;
    step_tap(step);
    step->hold_from = now + LONGEST_TAP;
    step->hold_until = INT_MAX;
}

void step_come_up(Step *step)
{
    step->hold_until = 0;
}

bool step_tick(Step *step, int now)
{
    const bool plays_tap = step->taps > 0 && !step->was_down;
    const bool is_held = now >= step->hold_from && now < step->hold_until;
    if (plays_tap)
        step->taps--;
    step->was_down = plays_tap || (is_held && step->taps == 0);
    return step->was_down;
}
