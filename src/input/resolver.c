#include "resolver.h"

#include <arcade/game.h>
#include <limits.h>

#define ACROSS (KEY_SET(ACTION_LEFT) | KEY_SET(ACTION_RIGHT))
#define UPRIGHT (KEY_SET(ACTION_UP) | KEY_SET(ACTION_DOWN))
#define ARROWS (ACROSS | UPRIGHT)

enum {
    FOR_GOOD = INT_MAX,
    CHORD_TICKS = 8, /* two arrows this close together name a diagonal */
    FRAME_AGE_MS = 35,
    SECOND_ACTION_TICKS = 4,
    USUAL_TAP_TICKS = 5,
    GUESS_FADE = 2,
};

KeyMode resolver_mode_for(const Controls *controls, KeyMode mode)
{
    return mode == MODE_PRESS && !controls->usual.advice ? MODE_LATCH : mode;
}

KeyResolver resolver_new(const Controls *controls, KeyMode mode, RepeatTiming timing)
{
    KeyResolver resolver = {
        .scheme = {.across = controls->across,
                   .up = controls->up,
                   .down = controls->down,
                   .act = controls->act},
        .mode = resolver_mode_for(controls, mode),
        .repeat.timing = timing,
        .has_third = controls->has_third,
    };
    if (resolver.mode == MODE_PRESS)
        resolver.scheme = controls->usual;
    return resolver;
}

void resolver_keep_course(KeyResolver *resolver, const KeyResolver *before)
{
    if (resolver->mode != MODE_PRESS || before->mode != MODE_PRESS)
        return;
    for (Action key = ACTION_LEFT; key <= ACTION_DOWN; key++)
        if (before->until[key] == FOR_GOOD)
            resolver->until[key] = FOR_GOOD;
}

/* The second action is a step where the first is, and otherwise a pulse. */
static Press press_of(const KeyResolver *resolver, Action key)
{
    const Scheme *scheme = &resolver->scheme;
    const Press second =
        scheme->act.meaning == PRESS_STEP ? scheme->act : (Press){PRESS_PULSE, SECOND_ACTION_TICKS};
    const Press presses[] = {
        [ACTION_LEFT] = scheme->across, [ACTION_RIGHT] = scheme->across, [ACTION_UP] = scheme->up,
        [ACTION_DOWN] = scheme->down,   [ACTION_ACT] = scheme->act,      [ACTION_SECOND] = second,
    };
    return presses[key];
}

/* A player lets go on seeing the spot, and the glide runs on for a round trip and a frame. So on a
 * long link it is slowed, down to three fifths, to keep that overshoot under one tap. */
static NudgeShape shape_of(const KeyResolver *resolver, Action key)
{
    const Scheme *scheme = &resolver->scheme;
    NudgeShape shape = {.tap_ticks = press_of(resolver, key).ticks,
                        .tap_pace = TICKS_PER_SECOND,
                        .glide_pace = TICKS_PER_SECOND,
                        .top_pace = TICKS_PER_SECOND,
                        .timing = resolver->repeat.timing};
    if (scheme->glide_pace == 0)
        return shape;
    const int stoppable = (shape.tap_ticks - 1) * 1000 / (resolver->round_trip_ms + FRAME_AGE_MS);
    shape.tap_pace = scheme->tap_pace > 0 ? scheme->tap_pace : scheme->glide_pace;
    shape.glide_pace = int_clamp(stoppable, scheme->glide_pace * 3 / 5, scheme->glide_pace);
    shape.top_pace = scheme->glide_pace;
    return shape;
}

static void lift(KeyResolver *resolver, KeySet keys)
{
    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++)
        if (keys & KEY_SET(key)) {
            resolver->until[key] = 0;
            resolver->nudges[key] = (Nudge){0};
            step_come_up(&resolver->steps[key]);
        }
}

static Action opposite_of(Action arrow)
{
    static const Action opposites[] = {[ACTION_LEFT] = ACTION_RIGHT,
                                       [ACTION_RIGHT] = ACTION_LEFT,
                                       [ACTION_UP] = ACTION_DOWN,
                                       [ACTION_DOWN] = ACTION_UP};
    return opposites[arrow];
}

/* The first repeat of a held chord looks like its last arrow pressed alone. The next repeat shows
 * what it was, and the chord comes back. */
static void follow_chord(KeyResolver *resolver, KeySet arrows, bool is_repeat)
{
    if (is_repeat) {
        if ((resolver->chord_before & arrows) == arrows)
            resolver->chord = resolver->chord_before;
        resolver->chord_open_until = 0;
        return;
    }
    const KeySet other_axis = (arrows & ACROSS ? 0 : ACROSS) | (arrows & UPRIGHT ? 0 : UPRIGHT);
    const bool joins = resolver->now < resolver->chord_open_until;
    resolver->chord_before = resolver->chord;
    resolver->chord = arrows | (joins ? resolver->chord & other_axis : 0);
    const bool is_first_repeat =
        resolver->repeat.timing.is_learnt && repeat_may_have_begun(&resolver->repeat);
    resolver->chord_open_until = resolver->now + (is_first_repeat ? 1 : CHORD_TICKS + 1);
}

/* `gliding` are the keys that were repeating until this press. */
static void tap_nudge(KeyResolver *resolver, Action key, KeySet gliding)
{
    const NudgeShape shape = shape_of(resolver, key);
    const bool stops_glide =
        key < ACTION_ACT && resolver->scheme.glide_pace > 0 &&
        (gliding & KEY_SET(opposite_of(key)) || resolver->nudges[opposite_of(key)].is_coasting);
    if (stops_glide)
        nudge_turn_back(&resolver->nudges[key], &shape, resolver->now);
    else
        nudge_tap(&resolver->nudges[key], &shape, resolver->now);
}

/* If the press may be the first repeat of a held diagonal, the other arrow lasts until the next
 * repeat would come, so that the course does not swerve in between. */
static void end_other_points(KeyResolver *resolver)
{
    const Repeat *repeat = &resolver->repeat;
    const int end = repeat_may_have_begun(repeat) ? resolver->now + repeat_patience(repeat) : 0;
    for (Action key = ACTION_LEFT; key <= ACTION_DOWN; key++)
        if (!(resolver->chord & KEY_SET(key)))
            resolver->until[key] = int_min(resolver->until[key], end);
}

static void press_without_key_up(KeyResolver *resolver, Action key, bool is_repeat, KeySet gliding)
{
    const Press press = press_of(resolver, key);
    const NudgeShape shape = shape_of(resolver, key);
    if (press.meaning == PRESS_STOP) {
        lift(resolver, ARROWS);
        return;
    }
    if (press.meaning == PRESS_STEP) {
        if (is_repeat)
            step_repeat(&resolver->steps[key], resolver->now, resolver->pressed_at[key],
                        repeat_patience(&resolver->repeat));
        else
            step_tap(&resolver->steps[key]);
    } else if (press.meaning != PRESS_NUDGE) {
        const bool is_pulse = press.meaning == PRESS_PULSE || resolver->mode == MODE_TAP;
        resolver->until[key] = is_pulse ? resolver->now + press.ticks : FOR_GOOD;
    } else if (is_repeat) {
        nudge_repeat(&resolver->nudges[key], &shape);
    } else {
        tap_nudge(resolver, key, gliding);
    }
    if (key >= ACTION_ACT || is_repeat)
        return;
    lift(resolver, KEY_SET(opposite_of(key)));
    if (press.meaning == PRESS_POINT)
        end_other_points(resolver);
    if (resolver->scheme.act.meaning == PRESS_LATCH)
        lift(resolver, KEY_SET(ACTION_ACT));
}

/* The keys that the last key of the keyboard speaks for when it repeats. The rest of a chord counts
 * only where the arrows together name a direction. */
static KeySet with_chord(const KeyResolver *resolver, KeySet keys)
{
    const Scheme *scheme = &resolver->scheme;
    const PressMeaning meaning = scheme->across.meaning;
    const bool names_direction = (meaning == PRESS_POINT || meaning == PRESS_NUDGE) &&
                                 scheme->up.meaning == meaning && scheme->down.meaning == meaning;
    return keys & ARROWS && names_direction ? resolver->chord : keys;
}

static void resolve_press(KeyResolver *resolver, KeySet keys)
{
    Repeat *repeat = &resolver->repeat;
    const KeySet gliding =
        repeat_is_going(repeat, resolver->now) ? with_chord(resolver, repeat->key) : 0;
    const bool is_repeat = repeat_note(repeat, keys, resolver->now);
    if (keys & ARROWS)
        follow_chord(resolver, keys & ARROWS, is_repeat);
    if (is_repeat) {
        resolver->repeated = keys;
        resolver->repeated_at = resolver->now;
        keys = with_chord(resolver, keys);
    }

    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++) {
        const NudgeShape shape = shape_of(resolver, key);
        if (gliding & ~keys & KEY_SET(key) && press_of(resolver, key).meaning == PRESS_NUDGE)
            nudge_coast(&resolver->nudges[key], &shape, resolver->now);
    }
    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++)
        if (keys & KEY_SET(key))
            press_without_key_up(resolver, key, is_repeat, gliding);
}

static void hold_down(KeyResolver *resolver, Action key)
{
    resolver->until[key] = FOR_GOOD;
    resolver->down_at[key] = resolver->now;
}

void resolver_press(KeyResolver *resolver, KeySet keys)
{
    if (keys == KEY_SET_THIRD) {
        if (resolver->has_third)
            step_tap(&resolver->third);
        keys = KEY_SET_OTHER;
    }
    if (keys == KEY_SET_OTHER && resolver->mode != MODE_PRESS)
        return;
    if (keys == resolver->made_key)
        resolver->repeat.key = 0; /* so that this is a fresh press, and not one more repeat */
    resolver->made_key = 0;
    if (resolver->mode != MODE_HOLD)
        resolve_press(resolver, keys);
    else if (keys < KEY_SET_STOP)
        resolver->is_held[keys] = true;
    if (keys & KEY_SET_STOP)
        lift(resolver, ARROWS);
    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++) {
        if (!(keys & KEY_SET(key)))
            continue;
        if (resolver->mode == MODE_HOLD && press_of(resolver, key).meaning == PRESS_STEP)
            step_go_down(&resolver->steps[key], resolver->now);
        else if (resolver->mode == MODE_HOLD && resolver->until[key] != FOR_GOOD)
            hold_down(resolver, key);
        resolver->pressed_at[key] = resolver->now;
        if (KEY_SET(key) & ACROSS)
            resolver->last_across = key;
        if (KEY_SET(key) & UPRIGHT)
            resolver->last_upright = key;
    }
}

/* The briefest tap still counts for a tick, and a pulse of an action runs its course. Two keys
 * of the keypad may share a direction, which lasts until both are up. */
void resolver_release(KeyResolver *resolver, KeySet keys)
{
    if (keys >= KEY_SET_STOP)
        return;
    resolver->is_held[keys] = false;
    for (KeySet other = 0; other < KEY_SET_STOP; other++)
        if (resolver->is_held[other])
            keys &= ~other;
    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++) {
        const Press press = press_of(resolver, key);
        const int least = key >= ACTION_ACT && press.meaning == PRESS_PULSE ? press.ticks : 1;
        if (!(keys & KEY_SET(key)))
            continue;
        resolver->until[key] = int_min(resolver->until[key], resolver->pressed_at[key] + least);
        step_come_up(&resolver->steps[key]);
    }
}

void resolver_note_other_player(KeyResolver *resolver)
{
    Repeat *repeat = &resolver->repeat;
    if (resolver->mode == MODE_HOLD || resolver->made_key ||
        resolver->scheme.across.meaning == PRESS_STEP)
        return;
    const bool has_just_begun = repeat->timing.is_learnt && repeat_may_have_begun(repeat) &&
                                resolver->now - repeat->pressed_at <= repeat_patience(repeat);
    if (repeat_is_going(repeat, resolver->now) || has_just_begun) {
        resolver->made_key = repeat->key;
        resolver->made_until = FOR_GOOD;
        resolver->made_credit = (resolver->now - repeat->pressed_at) * REPEAT_INTERVAL_PARTS;
        repeat->long_gap = 0; /* nothing is to be learnt from repeats of our own making */
    } else if (repeat->count == 0) {
        repeat->key = 0; /* its next press cannot be a first repeat */
    }
}

/* A key that has only just gone down is taken for a tap, and for a hold by degrees. One that names
 * a direction is seldom tapped. */
static void guess_releases(KeyResolver *resolver)
{
    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++) {
        const int tap_end = resolver->down_at[key] + USUAL_TAP_TICKS;
        if (resolver->until[key] == FOR_GOOD && press_of(resolver, key).meaning != PRESS_POINT)
            resolver->until[key] = int_max(tap_end, 2 * resolver->now - tap_end);
    }
}

/* Repeats that are overdue may only be late, so the guess is given up by degrees. What it has moved
 * then slides back, and does not jump. */
static void guess_repeats(KeyResolver *resolver, int ticks)
{
    Repeat *repeat = &resolver->repeat;
    const int overdue = resolver->now - resolver->repeated_at - repeat_patience(repeat);

    /* The latest repeat has earned the time until the next. */
    const int earned = int_max(0, repeat->timing.interval -
                                      (resolver->now - repeat->pressed_at) * REPEAT_INTERVAL_PARTS);
    const int guessed = ticks - GUESS_FADE * int_max(0, overdue) - earned / REPEAT_INTERVAL_PARTS;
    if (resolver->made_key || !repeat->key || repeat->key != resolver->repeated || guessed <= 0)
        return;
    resolver->made_key = repeat->key;
    resolver->made_credit = REPEAT_INTERVAL_PARTS;
    resolver->made_until = resolver->now + guessed;
    repeat->timing.interval = REPEAT_INTERVAL_PARTS; /* or the guess would come in lumps */
    repeat->pressed_at = resolver->now;
    repeat->long_gap = 0;
}

void resolver_guess_holds(KeyResolver *resolver, int ticks)
{
    if (resolver->mode == MODE_HOLD)
        guess_releases(resolver);
    else
        guess_repeats(resolver, ticks);
}

static void make_repeats(KeyResolver *resolver)
{
    if (!resolver->made_key || resolver->now >= resolver->made_until)
        return;
    const int interval = resolver->repeat.timing.interval;
    for (; resolver->made_credit >= interval; resolver->made_credit -= interval)
        resolve_press(resolver, resolver->made_key);
    resolver->made_credit += REPEAT_INTERVAL_PARTS;
}

static void end_latches_let_go(KeyResolver *resolver)
{
    if (resolver->mode != MODE_LATCH || !repeat_has_ended(&resolver->repeat, resolver->now))
        return;
    const KeySet keys = with_chord(resolver, resolver->repeat.key);
    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++)
        if (keys & KEY_SET(key) && resolver->until[key] == FOR_GOOD)
            resolver->until[key] = 0;
}

/* With both keys of an axis down, the later one wins. */
static int axis(KeySet down, Action negative, Action positive, Action latest)
{
    if (down & KEY_SET(negative) && down & KEY_SET(positive))
        return latest == positive ? 1 : -1;
    if (down & KEY_SET(negative))
        return -1;
    return down & KEY_SET(positive) ? 1 : 0;
}

Input resolver_tick(KeyResolver *resolver)
{
    make_repeats(resolver);
    end_latches_let_go(resolver);
    KeySet down = 0;
    for (Action key = 0; (int)key < PLAY_KEY_COUNT; key++) {
        const NudgeShape shape = shape_of(resolver, key);
        if (nudge_tick(&resolver->nudges[key], &shape, resolver->now) ||
            step_tick(&resolver->steps[key], resolver->now) || resolver->now < resolver->until[key])
            down |= KEY_SET(key);
    }
    const bool third = step_tick(&resolver->third, resolver->now);
    resolver->now++;
    return (Input){
        .x = third ? 0 : axis(down, ACTION_LEFT, ACTION_RIGHT, resolver->last_across),
        .y = axis(down, ACTION_UP, ACTION_DOWN, resolver->last_upright),
        .act = down & KEY_SET(ACTION_ACT),
        .second = down & KEY_SET(ACTION_SECOND),
        .third = third,
    };
}
