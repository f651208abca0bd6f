#include "steering.h"

static KeyMode choose_mode(const SteeringSetup *setup, bool has_key_up)
{
    if (setup->keys_setting != KEYS_AUTO)
        return setup->keys_setting == KEYS_TAP ? MODE_TAP : MODE_LATCH;
    return has_key_up ? MODE_HOLD : resolver_mode_for(&setup->controls, MODE_PRESS);
}

KeyMode steering_mode(const SteeringSetup *setup)
{
    return choose_mode(setup, terminal_link(setup->terminal).offers_key_up);
}

const char *steering_advice(const SteeringSetup *setup)
{
    const char *const advice[] = {
        [MODE_HOLD] = "Hold the keys down.",
        [MODE_PRESS] = setup->controls.usual.advice,
        [MODE_LATCH] = setup->controls.press_advice,
        [MODE_TAP] = "Each press acts for a moment.",
    };
    const bool is_alike_in_every_mode = setup->controls.across.meaning == PRESS_STEP;
    return advice[is_alike_in_every_mode ? MODE_LATCH : steering_mode(setup)];
}

static int player_count(const Steering *steering)
{
    return steering->setup.keymap.is_shared ? LOCAL_PLAYER_LIMIT : 1;
}

void steering_begin(Steering *steering, const SteeringSetup *setup)
{
    terminal_want_key_up(setup->terminal, setup->keys_setting == KEYS_AUTO);
    steering->setup = *setup;
    for (int player = 0; player < player_count(steering); player++) {
        const KeyResolver before = steering->resolvers[player];
        steering->resolvers[player] =
            resolver_new(&setup->controls, steering_mode(setup), *setup->timing);
        resolver_keep_course(&steering->resolvers[player], &before);
    }
}

void steering_end(Steering *steering)
{
    terminal_want_key_up(steering->setup.terminal, false);
}

/* Keys are held only once the terminal has confirmed key-up, a round trip after it was asked. A tap
 * from before then would never come up. */
static void follow_terminal(Steering *steering)
{
    const SteeringSetup *setup = &steering->setup;
    const Link link = terminal_link(setup->terminal);
    const KeyMode mode = choose_mode(setup, link.reports_key_up);
    for (int player = 0; player < player_count(steering); player++) {
        KeyResolver *resolver = &steering->resolvers[player];
        if (mode != resolver->mode)
            *resolver = resolver_new(&setup->controls, mode, *setup->timing);
        resolver->round_trip_ms = link.round_trip_ms;
        resolver->repeat.timing = *setup->timing;
    }
}

void steering_take_key(Steering *steering, Key key)
{
    const PlayKey play_key = keymap_play_key(steering->setup.keymap, key);
    KeyResolver *own = &steering->resolvers[play_key.player];
    follow_terminal(steering);
    if (key.motion == MOTION_RELEASE) {
        resolver_release(own, play_key.keys);
        return;
    }

    /* Of two players, there is no telling whose finger is on a key that is nobody's. */
    const bool is_nobodys = play_key.keys >= KEY_SET_OTHER && player_count(steering) > 1;
    for (int player = 0; player < player_count(steering); player++)
        if (is_nobodys || player != play_key.player)
            resolver_note_other_player(&steering->resolvers[player]);
    if (!is_nobodys)
        resolver_press(own, play_key.keys);

    /* They share the key of the third action, which is for games where they take turns. */
    for (int player = 0; player < player_count(steering) && is_nobodys; player++)
        if (play_key.keys == KEY_SET_THIRD && steering->setup.controls.has_third)
            resolver_press(&steering->resolvers[player], KEY_SET_THIRD);
    *steering->setup.timing = own->repeat.timing;
}

Steering steering_guess(const Steering *steering, int ticks)
{
    Steering guess = *steering;
    for (int player = 0; player < player_count(steering); player++)
        resolver_guess_holds(&guess.resolvers[player], ticks);
    return guess;
}

void steering_tick(Steering *steering, Input *inputs)
{
    follow_terminal(steering);
    for (int player = 0; player < player_count(steering); player++)
        inputs[player] = resolver_tick(&steering->resolvers[player]);
}
