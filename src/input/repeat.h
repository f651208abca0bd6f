/* Tells a keyboard's auto-repeat from fresh presses, and learns its timing. Times are in ticks.
 *
 * A held key sends one press, then nothing for a delay, then presses at a steady rate. The first
 * repeat looks just like a second tap; only the next one, close behind it, shows the hold. */
#ifndef INPUT_REPEAT_H
#define INPUT_REPEAT_H

#include <stdbool.h>

enum { REPEAT_INTERVAL_PARTS = 16 };

typedef struct RepeatTiming {
    int delay;
    int interval; /* in REPEAT_INTERVAL_PARTS of a tick */
    bool is_learnt;
} RepeatTiming;

/* Half a second, then 30 a second. */
RepeatTiming repeat_usual_timing(void);

typedef struct Repeat {
    RepeatTiming timing;
    unsigned key; /* the last one pressed; 0 for none */
    int pressed_at;
    int count;       /* of its presses in a row that came too quickly for a finger */
    int long_gap;    /* before those, if it may have been the delay; else 0 */
    int quick_since; /* when they began */
} Repeat;

/* Notes a press of any key but 0, and says whether it is surely a repeat. */
bool repeat_note(Repeat *repeat, unsigned key, int now);

/* The last press came just when a first repeat of the press before was to be expected. Until the
 * timing is learnt, that is any time that a keyboard's delay can be. */
bool repeat_may_have_begun(const Repeat *repeat);

/* The most ticks from one repeat to the next. */
int repeat_patience(const Repeat *repeat);

/* Whether the last key is still repeating. */
bool repeat_is_going(const Repeat *repeat, int now);

/* Whether the last key repeated and then stopped, which means that it has come up. */
bool repeat_has_ended(const Repeat *repeat, int now);

#endif
