#include "fingers.h"

#include <arcade/game.h>

static int64_t now_ms(const Fingers *fingers)
{
    return (int64_t)fingers->resolver.now * 1000 / TICKS_PER_SECOND;
}

Fingers fingers_new(Controls controls, KeyMode mode, int delay_ms, int interval_ms)
{
    return (Fingers){resolver_new(&controls, mode, repeat_usual_timing()), .delay_ms = delay_ms,
                     .interval_ms = interval_ms};
}

void fingers_press(Fingers *fingers, KeySet key)
{
    fingers->down |= key;
    fingers->repeating = key;
    fingers->repeats_at_ms = now_ms(fingers) + fingers->delay_ms;
    resolver_press(&fingers->resolver, key);
}

void fingers_release(Fingers *fingers, KeySet keys)
{
    fingers->down &= ~keys;
    fingers->repeating &= ~keys;
}

Input fingers_tick(Fingers *fingers)
{
    for (; fingers->repeating && fingers->repeats_at_ms <= now_ms(fingers);
         fingers->repeats_at_ms += fingers->interval_ms)
        resolver_press(&fingers->resolver, fingers->repeating);
    return resolver_tick(&fingers->resolver);
}
