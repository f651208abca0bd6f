#include "nudge.h"

#include <arcade/game.h>

enum { PARTS = TICKS_PER_SECOND * REPEAT_INTERVAL_PARTS }; /* of a tick that is owed */

static int prompt_ticks(const NudgeShape *shape)
{
    return int_max(1, shape->tap_ticks * 3 / 4);
}

/* How long after the press a tick of the tap is due. */
static int due_after(const NudgeShape *shape, int number)
{
    const int prompt = prompt_ticks(shape);
    if (number < prompt)
        return number * TICKS_PER_SECOND / shape->tap_pace;
    const int last_prompt = (prompt - 1) * TICKS_PER_SECOND / shape->tap_pace;
    const int wait = int_max(0, shape->timing.delay - last_prompt);
    return last_prompt + wait * (number - prompt + 1) / (shape->tap_ticks - prompt + 1);
}

static void owe_rest_of_tap(Nudge *nudge)
{
    nudge->owed += (nudge->tap_end - nudge->tap_next) * PARTS;
    nudge->tap_next = nudge->tap_end;
    nudge->is_coasting = false;
}

static void begin_tap(Nudge *nudge, int first, int end, int now)
{
    nudge->tap_began = now;
    nudge->tap_next = first;
    nudge->tap_end = end;
}

/* Taps that come faster than their ticks can be played must not pile up and run on afterwards. */
void nudge_tap(Nudge *nudge, const NudgeShape *shape, int now)
{
    owe_rest_of_tap(nudge);
    nudge->owed = int_min(nudge->owed, shape->tap_ticks * PARTS);
    begin_tap(nudge, 0, shape->tap_ticks, now);
}

void nudge_turn_back(Nudge *nudge, const NudgeShape *shape, int now)
{
    begin_tap(nudge, shape->tap_ticks / 2, shape->tap_ticks, now);
}

/* Repeats must not pile up either: the ticks still to play are at most one repeat's worth and a
 * twelfth of a second. */
void nudge_repeat(Nudge *nudge, const NudgeShape *shape)
{
    const int earned = shape->glide_pace * shape->timing.interval;
    const int in_hand = shape->top_pace * 5 * REPEAT_INTERVAL_PARTS;
    owe_rest_of_tap(nudge);
    nudge->owed = int_max(nudge->owed, int_min(nudge->owed, in_hand) + earned);
}

void nudge_coast(Nudge *nudge, const NudgeShape *shape, int now)
{
    begin_tap(nudge, 0, prompt_ticks(shape), now);
    nudge->is_coasting = true;
}

bool nudge_tick(Nudge *nudge, const NudgeShape *shape, int now)
{
    for (; nudge->tap_next < nudge->tap_end &&
           now >= nudge->tap_began + due_after(shape, nudge->tap_next);
         nudge->tap_next++)
        nudge->owed += PARTS;
    if (nudge->tap_next == nudge->tap_end)
        nudge->is_coasting = false;
    if (now < nudge->rests_until)
        return false;
    if (nudge->owed < PARTS) {
        if (now > nudge->rests_until + TICKS_PER_SECOND / 4)
            nudge->owed = 0; /* or the next tap would be worth more */
        return false;
    }
    nudge->owed -= PARTS;
    nudge->rests_until = now + TICKS_PER_SECOND / shape->top_pace;
    return true;
}
