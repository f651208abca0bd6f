#include "fake_keyboard.h"

#include <arcade/game.h>

static int64_t now_ms(const FakeKeyboard *keyboard)
{
    return (int64_t)keyboard->resolver.now * 1000 / TICKS_PER_SECOND;
}

FakeKeyboard fake_keyboard_new(Controls controls, KeyMode mode, int delay_ms, int interval_ms)
{
    return (FakeKeyboard){.resolver = resolver_new(&controls, mode, repeat_usual_timing()),
                          .delay_ms = delay_ms,
                          .interval_ms = interval_ms};
}

void fake_keyboard_press(FakeKeyboard *keyboard, KeySet key)
{
    keyboard->down |= key;
    keyboard->repeating = key;
    keyboard->repeats_at_ms = now_ms(keyboard) + keyboard->delay_ms;
    resolver_press(&keyboard->resolver, key);
}

void fake_keyboard_release(FakeKeyboard *keyboard, KeySet keys)
{
    keyboard->down &= ~keys;
    keyboard->repeating &= ~keys;
}

Input fake_keyboard_tick(FakeKeyboard *keyboard)
{
    for (; keyboard->repeating && keyboard->repeats_at_ms <= now_ms(keyboard);
         keyboard->repeats_at_ms += keyboard->interval_ms)
        resolver_press(&keyboard->resolver, keyboard->repeating);
    return resolver_tick(&keyboard->resolver);
}
