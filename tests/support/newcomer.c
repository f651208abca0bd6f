#include "newcomer.h"

#include <string.h>

#define ACTIONS (KEY_SET(ACTION_ACT) | KEY_SET(ACTION_SECOND))

enum { LIFT_TICKS = 7 };

Newcomer newcomer_new(const Run *run, bool wheel, int repeat_delay_ms)
{
    const Controls controls = run->plan.game->controls(&run->level, wheel);
    return (Newcomer){fingers_new(controls, MODE_PRESS, repeat_delay_ms, 33), .wheel = wheel,
                      .auto_fire = controls.offers_auto_fire};
}

/* A finger needs 150 ms for the next press, unless it is the second arrow of a diagonal. */
static bool can_press(const Newcomer *newcomer, int count)
{
    const int now = newcomer->fingers.resolver.now;
    const int *times = newcomer->press_times;
    const int presses = newcomer->presses;
    const bool rested = presses == 0 || now - times[(presses - 1) % PRESSES_PER_SECOND] >= 9;
    return rested && (presses + count <= PRESSES_PER_SECOND ||
                      now - times[(presses + count - 1) % PRESSES_PER_SECOND] >= TICKS_PER_SECOND);
}

static KeySet keys_of(Input input)
{
    KeySet keys = input.act ? KEY_SET(ACTION_ACT) : 0;
    if (input.second)
        keys |= KEY_SET(ACTION_SECOND);
    if (input.x != 0)
        keys |= KEY_SET(input.x < 0 ? ACTION_LEFT : ACTION_RIGHT);
    if (input.y != 0)
        keys |= KEY_SET(input.y < 0 ? ACTION_UP : ACTION_DOWN);
    return keys;
}

/* The keys to press afresh. A held nudge needs none for as long as it is the one that repeats. */
static KeySet choose_presses(const Newcomer *newcomer, KeySet wanted)
{
    const Fingers *fingers = &newcomer->fingers;
    const Scheme *scheme = &fingers->resolver.scheme;
    Fingers untouched = *fingers;
    const KeySet coming = keys_of(fingers_tick(&untouched));
    const KeySet arrows = wanted & ~ACTIONS;
    const KeySet coming_arrows = coming & ~ACTIONS;
    KeySet missing = arrows & ~coming;
    if (scheme->across.meaning == PRESS_POINT)
        missing = arrows != coming_arrows ? arrows : 0;
    if (scheme->across.meaning == PRESS_NUDGE && fingers->repeating & arrows)
        missing &= ~fingers->down;
    if (missing)
        return missing;
    if (!arrows && coming_arrows && scheme->across.meaning == PRESS_LATCH)
        return KEY_SET(ACTION_DOWN);
    return wanted & ~coming & ACTIONS;
}

static void press_for(Newcomer *newcomer, Input wanted)
{
    wanted.act = wanted.act && !newcomer->auto_fire;
    fingers_release(&newcomer->fingers, ~keys_of(wanted));
    const KeySet keys = choose_presses(newcomer, keys_of(wanted));

    /* A key that is repeating must come up before it can be pressed again, which takes a while. */
    const KeyResolver *resolver = &newcomer->fingers.resolver;
    fingers_release(&newcomer->fingers, keys);
    const bool is_lifting =
        keys & resolver->repeat.key && resolver->now - resolver->repeat.pressed_at < LIFT_TICKS;
    if (!keys || is_lifting || !can_press(newcomer, __builtin_popcount(keys)))
        return;
    for (int key = 0; key < PLAY_KEY_COUNT; key++)
        if (keys & KEY_SET(key)) {
            newcomer->press_times[newcomer->presses++ % PRESSES_PER_SECOND] =
                newcomer->fingers.resolver.now;
            fingers_press(&newcomer->fingers, KEY_SET(key));
        }
}

Input newcomer_input(Newcomer *newcomer, const Run *run)
{
    const Seat seat = {0, newcomer->wheel, newcomer->pending, .pending_count = REACTION_TICKS};
    press_for(newcomer, run->plan.game->bot(run->state, &seat));

    Input arriving = newcomer->pending[0];
    memmove(newcomer->pending, newcomer->pending + 1, (REACTION_TICKS - 1) * sizeof(Input));
    newcomer->pending[REACTION_TICKS - 1] = fingers_tick(&newcomer->fingers);
    newcomer->pending[REACTION_TICKS - 1].wheel = newcomer->wheel;
    if (newcomer->auto_fire && !run_holds_fire(run, 0))
        arriving.act = true;
    return arriving;
}
