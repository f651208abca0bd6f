#include "hands.h"

#include <limits.h>
#include <string.h>

enum {
    FOR_GOOD = INT_MAX,
    DIAGONAL_TICKS = 8,   /* two arrows this close together name a diagonal */
    REPEAT_GAP_TICKS = 6, /* the slowest auto-repeat is faster than this, and fingers are slower */
    REPEATS_TO_BELIEVE = 2,
    LET_GO_TICKS = 9, /* a repeating key that is silent for this long has come up */
};

Hands hands_new(Controls controls, KeyMode mode)
{
    return (Hands){.controls = controls, .mode = mode, .last = ACTION_NONE};
}

static Press press_of(const Hands *hands, Action key)
{
    const Controls *controls = &hands->controls;
    const Press presses[] = {controls->across, controls->across, controls->up, controls->down,
                             controls->act};
    return presses[key];
}

static bool is_down(const Hands *hands, Action key)
{
    return hands->now < hands->until[key];
}

static void lift_arrows(Hands *hands)
{
    for (int key = ACTION_LEFT; key <= ACTION_DOWN; key++)
        hands->until[key] = 0;
}

static void press_arrow(Hands *hands, Action key, PressMeaning meaning)
{
    const Action opposite = (Action)(key ^ 1);
    hands->until[opposite] = 0;
    if (hands->controls.act.meaning == PRESS_LATCH)
        hands->until[ACTION_ACT] = 0;
    for (int other = ACTION_LEFT; other <= ACTION_DOWN && meaning == PRESS_POINT; other++)
        if (hands->now - hands->pressed_at[other] > DIAGONAL_TICKS)
            hands->until[other] = 0;
}

/* Nothing here adds up: a burst of queued repeats comes to the same as the last of them. */
static void press_without_key_up(Hands *hands, Action key)
{
    const Press press = press_of(hands, key);
    const bool quick =
        key == hands->last && hands->now - hands->pressed_at[key] <= REPEAT_GAP_TICKS;
    hands->repeats = quick ? int_min(hands->repeats + 1, REPEATS_TO_BELIEVE) : 0;

    /* Of two arrows held for a diagonal only the second repeats, and its first repeat looks like a
     * new press. The next one shows what it was, and the diagonal comes back. */
    if (!quick)
        memcpy(hands->until_before, hands->until, sizeof hands->until);
    else if (press.meaning == PRESS_POINT && hands->until_before[key] == FOR_GOOD)
        memcpy(hands->until, hands->until_before, sizeof hands->until);

    if (press.meaning == PRESS_STOP) {
        lift_arrows(hands);
        return;
    }
    if (key != ACTION_ACT && !quick)
        press_arrow(hands, key, press.meaning);
    const bool pulse = press.meaning == PRESS_PULSE || hands->mode == MODE_TAP;
    hands->until[key] = pulse ? hands->now + press.ticks : FOR_GOOD;
}

void hands_press(Hands *hands, Action key)
{
    if (hands->mode == MODE_HOLD)
        hands->until[key] = FOR_GOOD;
    else
        press_without_key_up(hands, key);
    hands->pressed_at[key] = hands->now;
    hands->last = key;
    if (key <= ACTION_RIGHT)
        hands->last_across = key;
    else if (key <= ACTION_DOWN)
        hands->last_upright = key;
}

void hands_release(Hands *hands, Action key)
{
    /* The briefest tap still counts for a tick, and a pulse of the act key runs its course. */
    const Press press = press_of(hands, key);
    const int least = key == ACTION_ACT && press.meaning == PRESS_PULSE ? press.ticks : 1;
    hands->until[key] = int_min(hands->until[key], hands->pressed_at[key] + least);
}

static void notice_letting_go(Hands *hands)
{
    if (hands->repeats < REPEATS_TO_BELIEVE || hands->until[hands->last] != FOR_GOOD ||
        hands->now - hands->pressed_at[hands->last] < LET_GO_TICKS)
        return;
    hands->until[hands->last] = 0;
    if (press_of(hands, hands->last).meaning == PRESS_POINT)
        lift_arrows(hands);
}

/* With both keys of an axis down, the later one wins. */
static int axis(const Hands *hands, Action negative, Action positive, Action latest)
{
    if (is_down(hands, negative) && is_down(hands, positive))
        return latest == positive ? 1 : -1;
    return is_down(hands, positive) - is_down(hands, negative);
}

Input hands_tick(Hands *hands)
{
    notice_letting_go(hands);
    const Input input = {
        .x = axis(hands, ACTION_LEFT, ACTION_RIGHT, hands->last_across),
        .y = axis(hands, ACTION_UP, ACTION_DOWN, hands->last_upright),
        .act = is_down(hands, ACTION_ACT),
    };
    hands->now++;
    return input;
}
