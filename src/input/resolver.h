/* From key events to one Input a tick. Games see only the result, so rules and scores are the same
 * with key-up and without. */
#ifndef INPUT_RESOLVER_H
#define INPUT_RESOLVER_H

#include "nudge.h"
#include "step.h"
#include "store/settings.h"

#include <arcade/input.h>

typedef enum KeyMode {
    MODE_HOLD,  /* the terminal reports releases */
    MODE_PRESS, /* a press means what the game's usual scheme says */
    MODE_LATCH, /* a press means what its Controls say, and a hold ends when it is let go */
    MODE_TAP,   /* as MODE_LATCH, but every latch is a pulse */
} KeyMode;

enum { PLAY_KEY_COUNT = ACTION_SECOND + 1 };

/* What one key of the keyboard stands for: a bit for each of the first PLAY_KEY_COUNT actions. A
 * corner of the keypad has two. */
typedef unsigned KeySet;

#define KEY_SET(action) (1U << (action))
#define KEY_SET_STOP KEY_SET(PLAY_KEY_COUNT)
#define KEY_SET_OTHER KEY_SET(PLAY_KEY_COUNT + 1) /* does nothing but end the auto-repeat */
#define KEY_SET_THIRD KEY_SET(PLAY_KEY_COUNT + 2)

/* Times are in ticks. */
typedef struct KeyResolver {
    Scheme scheme;
    KeyMode mode;
    int round_trip_ms; /* of the link; the caller keeps it up to date */
    int now;
    Repeat repeat;

    /* The arrows that were pressed together, of which only the last repeats. */
    KeySet chord, chord_before;
    int chord_open_until;

    int pressed_at[PLAY_KEY_COUNT];
    int down_at[PLAY_KEY_COUNT]; /* in MODE_HOLD; a repeat does not count */
    int until[PLAY_KEY_COUNT];   /* a key is down before then */
    bool is_held[KEY_SET_STOP];  /* by KeySet, in MODE_HOLD */
    Nudge nudges[PLAY_KEY_COUNT];
    Step steps[PLAY_KEY_COUNT], third;
    bool has_third;
    Action last_across, last_upright;

    /* The latest key that was surely held, and when it last repeated. */
    KeySet repeated;
    int repeated_at;

    /* A key whose repeats the resolver makes itself; 0 for none. It was repeating when the other
     * player silenced it, or is guessed to go on. */
    KeySet made_key;
    int made_until;
    int made_credit; /* toward its next repeat, in REPEAT_INTERVAL_PARTS of a tick */
} KeyResolver;

/* The resolver starts with every key up. A game with no usual scheme gets MODE_LATCH in place of
 * MODE_PRESS. */
KeyResolver resolver_new(const Controls *controls, KeyMode mode, RepeatTiming timing);
KeyMode resolver_mode_for(const Controls *controls, KeyMode mode);

/* After a pause: takes over the course that `before` was keeping, where a course lasts until the
 * next arrow. */
void resolver_keep_course(KeyResolver *resolver, const KeyResolver *before);

/* An auto-repeat is passed as a press. */
void resolver_press(KeyResolver *resolver, KeySet keys);
void resolver_release(KeyResolver *resolver, KeySet keys);

/* Another player has pressed a key of the same keyboard. That ends this player's auto-repeat
 * without their letting go, so the resolver goes on repeating the key itself, until their next
 * press. Steps are for aiming, where it is better to stop short, so they do not go on. */
void resolver_note_other_player(KeyResolver *resolver);

/* For a copy that is to be ticked ahead of the keys. A tap then ends as it would, and a hold goes
 * on for up to so many ticks. */
void resolver_guess_holds(KeyResolver *resolver, int ticks);

/* The input of this tick. Time then moves on. */
Input resolver_tick(KeyResolver *resolver);

#endif
