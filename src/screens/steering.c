#include "steering.h"

static KeyMode choose_mode(const App *app, const Controls *controls, bool has_key_up)
{
    const int keys = app_setting(app, SETTING_KEYS);
    if (keys != KEYS_AUTO)
        return keys == KEYS_TAP ? MODE_TAP : MODE_LATCH;
    return has_key_up ? MODE_HOLD : resolver_mode_for(controls, MODE_PRESS);
}

KeyMode steering_mode(const App *app, const Controls *controls)
{
    return choose_mode(app, controls, terminal_link(app->terminal).offers_key_up);
}

const char *steering_advice(const App *app, const Controls *controls)
{
    const char *const advice[] = {
        [MODE_HOLD] = "Hold the keys down.",
        [MODE_PRESS] = controls->usual.advice,
        [MODE_LATCH] = controls->press_advice,
        [MODE_TAP] = "Each press acts for a moment.",
    };
    return advice[steering_mode(app, controls)];
}

Steering steering_begin(App *app, Controls controls)
{
    terminal_want_key_up(app->terminal, app_setting(app, SETTING_KEYS) == KEYS_AUTO);
    return (Steering){app, controls,
                      resolver_new(&controls, steering_mode(app, &controls), app->repeat_timing)};
}

void steering_end(Steering *steering)
{
    terminal_want_key_up(steering->app->terminal, false);
}

/* Keys are held only once the terminal has confirmed key-up, a round trip after it was asked. A tap
 * from before then would never come up. */
static void follow_terminal(Steering *steering)
{
    App *app = steering->app;
    const Link link = terminal_link(app->terminal);
    const KeyMode mode = choose_mode(app, &steering->controls, link.reports_key_up);
    if (mode != steering->resolver.mode)
        steering->resolver = resolver_new(&steering->controls, mode, app->repeat_timing);
    steering->resolver.round_trip_ms = link.round_trip_ms;
}

void steering_take_key(Steering *steering, Key key)
{
    const KeySet keys = bindings_play_keys(&steering->app->settings, key);
    follow_terminal(steering);
    if (key.motion == MOTION_RELEASE)
        resolver_release(&steering->resolver, keys);
    else
        resolver_press(&steering->resolver, keys);
    steering->app->repeat_timing = steering->resolver.repeat.timing;
}

Input steering_tick(Steering *steering)
{
    follow_terminal(steering);
    return resolver_tick(&steering->resolver);
}
