#include "keyboard.h"

#include <arcade/fixed.h>
#include <string.h>

/* Only the last key that was pressed repeats, so one that was pressed before it is given longer. */
#define REPEATING_KEY_PATIENCE MILLISECONDS(900)
#define EARLIER_KEY_PATIENCE (4 * ONE_SECOND)

/* One lapse may be a key that was held on a keyboard which does not repeat. Its release follows. */
enum { LAPSE_LIMIT = 3 };

static bool types_text(int code)
{
    return code >= ' ' && code < CODE_UP && code != CODE_BACKSPACE;
}

static bool is_latin_letter(int code)
{
    return code >= 'a' && code <= 'z';
}

/* A press that comes as text does not say where its key is. Its release does, so any layout is
 * known from each key's first release on. */
static void learn_position(Keyboard *keyboard, Key *key)
{
    for (int i = 0; i < keyboard->learnt_count; i++)
        if (keyboard->learnt[i].code == key->code) {
            key->position = keyboard->learnt[i].position;
            return;
        }
    if (key->motion == MOTION_RELEASE && key->code > '~' && is_latin_letter(key->position) &&
        keyboard->learnt_count < LETTERS_LEARNT_LIMIT)
        keyboard->learnt[keyboard->learnt_count++] = *key;
}

static int find_down(const Keyboard *keyboard, int code)
{
    for (int i = 0; i < keyboard->down_count; i++)
        if (keyboard->down[i].code == code)
            return i;
    return -1;
}

/* Whether a character may have been typed with Shift or AltGr, on a key that has another code. */
static bool may_be_shifted(int code)
{
    return code > ' ' && code < CODE_UP && !is_latin_letter(code);
}

/* If Shift came up first, the release does not say what its key had typed. It is then taken for
 * the latest press that can have been spelt differently. */
static int find_released(const Keyboard *keyboard, Key release)
{
    int index = find_down(keyboard, release.typed);
    if (index < 0)
        index = find_down(keyboard, release.code);
    const int letter = release.position ? release.position : release.code;
    if (index < 0 && is_latin_letter(letter))
        index = find_down(keyboard, letter & 0x1f); /* it was pressed with Ctrl */
    const bool was_down_before =
        release.code == keyboard->pressed_before || release.typed == keyboard->pressed_before;
    if (index >= 0 || was_down_before || release.code <= ' ' || release.code >= CODE_UP)
        return index;
    for (index = keyboard->down_count - 1; index >= 0; index--)
        if (may_be_shifted(keyboard->down[index].code))
            break;
    return index;
}

static void lift(Keyboard *keyboard, int index)
{
    if (keyboard->down[index].code == keyboard->repeating)
        keyboard->repeating = 0;
    keyboard->down_count--;
    for (int i = index; i < keyboard->down_count; i++) {
        keyboard->down[i] = keyboard->down[i + 1];
        keyboard->heard_at[i] = keyboard->heard_at[i + 1];
    }
}

static Key follow_release(Keyboard *keyboard, Key release)
{
    if (types_text(release.code))
        keyboard->has_released_text = true;
    const int index = find_released(keyboard, release);
    if (index < 0)
        return release;
    Key key = keyboard->down[index];
    learn_position(keyboard, &key);
    key.motion = MOTION_RELEASE;
    lift(keyboard, index);
    return key;
}

static Key follow_press(Keyboard *keyboard, Key key, Micros now)
{
    /* These three have no release unless every key is sent as a sequence. */
    if (key.code == CODE_ENTER || key.code == CODE_TAB || key.code == CODE_BACKSPACE)
        return key;
    const int index = find_down(keyboard, key.code);
    if (key.code == keyboard->repeating) {
        keyboard->heard_at[index] = now;
        key.motion = MOTION_REPEAT;
        return key;
    }
    if (index >= 0 || keyboard->down_count == KEYS_DOWN_LIMIT)
        lift(keyboard, int_max(0, index));
    keyboard->heard_at[keyboard->down_count] = now;
    keyboard->down[keyboard->down_count++] = key;
    keyboard->repeating = key.code;
    return key;
}

Key keyboard_follow(Keyboard *keyboard, Key key, bool releases, Micros now)
{
    learn_position(keyboard, &key);
    if (!releases) {
        keyboard->pressed_before = key.code;
        return key;
    }
    return key.motion == MOTION_RELEASE ? follow_release(keyboard, key)
                                        : follow_press(keyboard, key, now);
}

static Micros lapse_time(const Keyboard *keyboard, int index)
{
    const int code = keyboard->down[index].code;
    if (keyboard->has_released_text || !types_text(code))
        return NEVER;
    return keyboard->heard_at[index] +
           (code == keyboard->repeating ? REPEATING_KEY_PATIENCE : EARLIER_KEY_PATIENCE);
}

Micros keyboard_deadline(const Keyboard *keyboard)
{
    Micros deadline = NEVER;
    for (int i = 0; i < keyboard->down_count; i++)
        deadline = earlier(deadline, lapse_time(keyboard, i));
    return deadline;
}

bool keyboard_expire(Keyboard *keyboard, Micros now, Key *release)
{
    for (int i = 0; i < keyboard->down_count; i++)
        if (now >= lapse_time(keyboard, i)) {
            *release = keyboard->down[i];
            release->motion = MOTION_RELEASE;
            lift(keyboard, i);
            keyboard->lapses++;
            return true;
        }
    return false;
}

bool keyboard_lacks_text_releases(const Keyboard *keyboard)
{
    return keyboard->lapses >= LAPSE_LIMIT && !keyboard->has_released_text;
}

void keyboard_lift_all(Keyboard *keyboard)
{
    keyboard->down_count = keyboard->repeating = 0;
}
