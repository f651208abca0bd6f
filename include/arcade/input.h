/* What a player does in one tick. Keys, bots and recordings all speak this and nothing else. */
#ifndef ARCADE_INPUT_H
#define ARCADE_INPUT_H

#include <arcade/geometry.h>
#include <arcade/hash.h>

typedef struct Input {
    int x, y; /* -1, 0 or 1; right and down are positive */
    bool act;
    bool wheel;  /* x turns and y drives, where otherwise they would name a direction */
    bool second; /* the second action */

    /* Nobody is at this seat. The host has the game's bot fill in the other fields. */
    bool absent;
    bool third; /* for one tick at each press of the third action's key; x is then 0 */
} Input;

/* Most terminals never say that a key has come up, so a game declares what one press of each key
 * means. Where the terminal does say, keys are simply held. */
typedef enum PressMeaning {
    PRESS_PULSE, /* act for some ticks */
    PRESS_LATCH, /* keep going until another direction or a stop */
    PRESS_POINT, /* name a direction; two arrows in quick succession name a diagonal */
    PRESS_STOP,  /* end every latch */
    PRESS_NUDGE, /* a tap acts for some ticks, and a hold until it is let go */
    PRESS_STEP,  /* a tap acts for exactly one tick, with key-up too, and a hold in every tick */
} PressMeaning;

typedef struct Press {
    PressMeaning meaning;
    int ticks; /* of a pulse or a nudge, and of a latch or a point under --keys tap */
} Press;

/* What presses mean by default. A latch or a point lasts until another key ends it, whether its own
 * key was tapped or held. */
typedef struct Scheme {
    Press across, up, down, act;

    /* For nudges that move something by steps: the ticks of input in each second of a tap and of a
     * hold. The opposite arrow then stops a hold before it reverses. Leave both 0 for nudges that
     * act in every tick. */
    int tap_pace, glide_pace;

    const char *hints; /* NULL for `hold_hints` */
    const char *advice;
} Scheme;

typedef struct Controls {
    /* For --keys latch and tap, and by default too if there is no usual scheme. A latch or a point
     * also ends when a key that was held is let go. */
    Press across, up, down, act;
    bool offers_auto_fire;
    bool has_third; /* the third action, which is on the key of auto-fire; a game has one of the two
                     */

    /* Optional: whether auto-fire should wait, as a shot would now do the player harm. */
    bool (*holds_fire)(const void *state, int seat);

    /* For the row of hints: pairs of keys and what they do, as in "<- ->|move|space|fire". Write
     * the keys as "arrows", "<- ->", "up down", "up", "down", "space", "e", "f" or "5", and the
     * host names them as each player has them. Where room is short it shows only a meaning's first
     * word. Without `press_hints`, the others serve for both. */
    const char *press_hints, *hold_hints;
    const char *press_advice; /* one line on playing by single presses */

    Scheme usual;                 /* optional: it counts if it has advice */
    bool counts_down_after_pause; /* for a game that would be at speed again at once */

} Controls;

/* Whether auto-fire, if it is on, would press the key just now. */
static inline bool auto_fire_acts(const Controls *controls, const void *state, int seat)
{
    return !controls->holds_fire || !controls->holds_fire(state, seat);
}

static inline void hash_input(Hash *hash, Input input)
{
    HASH_INTS(hash, input.x, input.y, input.act, input.wheel, input.second, input.third,
              input.absent);
}

/* The unit vector that an input names; zero for none. */
static inline Vec input_direction(Input input)
{
    const Fixed length = input.x != 0 && input.y != 0 ? FIXED_RATIO(7071, 10000) : FIXED_ONE;
    return (Vec){input.x * length, input.y * length};
}

/* The input that names one of the eight directions of `compass`. */
static inline Input input_toward(int compass_point)
{
    const Point step = compass[int_wrap(compass_point, COMPASS_POINTS)];
    return (Input){.x = step.x, .y = step.y};
}

#endif
