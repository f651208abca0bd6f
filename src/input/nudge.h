/* What one key does under PRESS_NUDGE: it earns ticks of input, and they are paid out in turn.
 *
 * A press earns a tap's worth. Three quarters of that come promptly, and the rest is spread over
 * the wait for the first repeat, so that a hold keeps moving. Each repeat then earns just enough to
 * last until the next, so that letting go needs no detecting: the ticks run out. Nothing earned is
 * taken back, which is why a longer press never goes less far. */
#ifndef INPUT_NUDGE_H
#define INPUT_NUDGE_H

#include "repeat.h"

/* Paces are in ticks of input a second. */
typedef struct NudgeShape {
    int tap_ticks, tap_pace;
    int glide_pace; /* that a hold earns */
    int top_pace;   /* that is ever paid out */
    RepeatTiming timing;
} NudgeShape;

/* Starts zeroed. */
typedef struct Nudge {
    int owed;              /* ticks that are due, in small parts */
    int tap_began;         /* the tick of the press */
    int tap_next, tap_end; /* the ticks of the tap, by number, that are not yet due */
    int rests_until;
    bool is_coasting;
} Nudge;

/* A fresh press, or a first repeat. */
void nudge_tap(Nudge *nudge, const NudgeShape *shape, int now);

/* A press that has stopped a glide the other way, and spent half of its worth on that. */
void nudge_turn_back(Nudge *nudge, const NudgeShape *shape, int now);

void nudge_repeat(Nudge *nudge, const NudgeShape *shape);

/* Another key has ended the repeats, so there is no telling when this one comes up. It goes on for
 * a moment, and stops. */
void nudge_coast(Nudge *nudge, const NudgeShape *shape, int now);

/* Whether the key acts in this tick. */
bool nudge_tick(Nudge *nudge, const NudgeShape *shape, int now);

#endif
