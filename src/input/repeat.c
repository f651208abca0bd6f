#include "repeat.h"

#include <arcade/game.h>
#include <stdlib.h>

enum {
    QUICK_TICKS = 6, /* the slowest auto-repeat is faster than this, and fingers are slower */
    REPEATS_TO_BELIEVE = 2,
    REPEATS_COUNTED = 30,
    SILENCE_TICKS = 9,
    LEAST_DELAY = 10,
    MOST_DELAY = SECONDS(1) + 6,
};

RepeatTiming repeat_usual_timing(void)
{
    return (RepeatTiming){.delay = TICKS_PER_SECOND / 2, .interval = 2 * REPEAT_INTERVAL_PARTS};
}

/* Repeats that a link has held up arrive in a bunch, which says nothing about the keyboard. */
static void learn(Repeat *repeat, int now)
{
    const int interval = (now - repeat->quick_since) * REPEAT_INTERVAL_PARTS / repeat->count;
    if (repeat->long_gap > 0 && repeat->count >= REPEATS_TO_BELIEVE &&
        2 * interval >= REPEAT_INTERVAL_PARTS)
        repeat->timing =
            (RepeatTiming){.delay = repeat->long_gap, .interval = interval, .is_learnt = true};
}

bool repeat_note(Repeat *repeat, unsigned key, int now)
{
    const int gap = now - repeat->pressed_at;
    const bool is_same = key == repeat->key;
    const bool is_quick = is_same && gap <= QUICK_TICKS;
    if (!is_quick) {
        const bool may_be_delay =
            is_same && repeat->count == 0 && gap >= LEAST_DELAY && gap <= MOST_DELAY;
        repeat->long_gap = may_be_delay ? gap : 0;
        repeat->quick_since = now;
        repeat->count = 0;
    } else if (repeat->count < REPEATS_COUNTED) {
        repeat->count++;
        learn(repeat, now);
    }
    repeat->key = key;
    repeat->pressed_at = now;
    return is_quick;
}

bool repeat_may_have_begun(const Repeat *repeat)
{
    return repeat->count == 0 && repeat->long_gap > 0 &&
           (!repeat->timing.is_learnt || abs(repeat->long_gap - repeat->timing.delay) <= 2);
}

int repeat_patience(const Repeat *repeat)
{
    return repeat->timing.interval / REPEAT_INTERVAL_PARTS + 2;
}

bool repeat_is_going(const Repeat *repeat, int now)
{
    return repeat->count > 0 && now - repeat->pressed_at <= repeat_patience(repeat);
}

bool repeat_has_ended(const Repeat *repeat, int now)
{
    return repeat->count >= REPEATS_TO_BELIEVE && now - repeat->pressed_at >= SILENCE_TICKS;
}
