#include "keymap.h"

#include "store/bindings.h"

#include <ctype.h>
#include <string.h>

#define LEFT KEY_SET(ACTION_LEFT)
#define RIGHT KEY_SET(ACTION_RIGHT)
#define UP KEY_SET(ACTION_UP)
#define DOWN KEY_SET(ACTION_DOWN)

/* Each key of the keypad, with Num Lock and without. */
static const struct {
    int digit, code;
    KeySet keys;
    Action action;
} keypad[] = {
    {'7', CODE_HOME, UP | LEFT, ACTION_NONE},         {'8', CODE_UP, UP, ACTION_UP},
    {'9', CODE_PAGE_UP, UP | RIGHT, ACTION_NONE},     {'4', CODE_LEFT, LEFT, ACTION_LEFT},
    {'5', CODE_BEGIN, KEY_SET_STOP, ACTION_NONE},     {'6', CODE_RIGHT, RIGHT, ACTION_RIGHT},
    {'1', CODE_END, DOWN | LEFT, ACTION_NONE},        {'2', CODE_DOWN, DOWN, ACTION_DOWN},
    {'3', CODE_PAGE_DOWN, DOWN | RIGHT, ACTION_NONE},
};

static int find_on_keypad(Key key)
{
    for (int i = 0; i < LENGTH(keypad); i++)
        if (key.code == keypad[i].digit || key.code == keypad[i].code)
            return i;
    return -1;
}

int keymap_character(Key key)
{
    switch (key.code) {
    case CODE_LEFT:
        return BOUND_LEFT_ARROW;
    case CODE_RIGHT:
        return BOUND_RIGHT_ARROW;
    case CODE_UP:
        return BOUND_UP_ARROW;
    case CODE_DOWN:
        return BOUND_DOWN_ARROW;
    default:
        return key.code >= ' ' && key.code != CODE_BACKSPACE && key.code < CODE_UP ? key.code : 0;
    }
}

static Action bound_action(Keymap keymap, int character)
{
    const Action action =
        character != 0 ? settings_action(keymap.settings, character) : ACTION_NONE;
    return action >= ACTION_LEFT_2 && !keymap.is_shared ? ACTION_NONE : action;
}

bool keymap_is_bound(Keymap keymap, int character)
{
    return bound_action(keymap, character) != ACTION_NONE;
}

static Action action_of_player(int player, Action action)
{
    return player == 0 ? action : (Action)(ACTION_LEFT_2 + action);
}

static int keypad_player(Keymap keymap)
{
    return keymap.is_shared ? 1 : 0;
}

Action keymap_action(Keymap keymap, Key key)
{
    if (key.code == CODE_ESCAPE)
        return ACTION_PAUSE;
    const Action bound = bound_action(keymap, keymap.is_shared ? keymap_character(key) : key.code);
    if (bound != ACTION_NONE)
        return bound;
    if (key.position != 0)
        return bound_action(keymap, key.position);
    const int index = find_on_keypad(key);
    if (index < 0 || keypad[index].action == ACTION_NONE)
        return ACTION_NONE;
    return action_of_player(keypad_player(keymap), keypad[index].action);
}

PlayKey keymap_play_key(Keymap keymap, Key key)
{
    const Action action = keymap_action(keymap, key);
    const int index = find_on_keypad(key);
    if (action <= ACTION_SECOND)
        return (PlayKey){0, KEY_SET(action)};
    if (action >= ACTION_LEFT_2 && action <= ACTION_SECOND_2)
        return (PlayKey){1, KEY_SET(action - ACTION_LEFT_2)};
    if (action == ACTION_NONE && index >= 0)
        return (PlayKey){keypad_player(keymap), keypad[index].keys};
    return (PlayKey){0, action == ACTION_AUTO_FIRE ? KEY_SET_THIRD : KEY_SET_OTHER};
}

int keymap_first_key(Keymap keymap, int player, Action action)
{
    return keymap.settings->keys[action_of_player(player, action)][0];
}

/* The search goes on from `wanted` through the letters and the punctuation, and gives up when it is
 * back there. */
static int find_spare_key(Keymap keymap, int wanted, const char *taken)
{
    int key = wanted;
    while (keymap_is_bound(keymap, key) || strchr(taken, key) || isupper(key) || isdigit(key)) {
        key = key == '~' ? '!' : key + 1;
        if (key == wanted)
            break;
    }
    return key;
}

int keymap_spare_key(Keymap keymap, int wanted, int taken)
{
    return find_spare_key(keymap, wanted, (const char[]){(char)taken, 0});
}

/* A key that has to give way takes none that another wants. */
void keymap_find_spare_keys(Keymap keymap, const char *wanted, int *const keys[])
{
    Phrase taken;
    TEXT_SET(taken.text, "%s", wanted);
    for (int i = 0; wanted[i]; i++) {
        taken.text[i] = ' ';
        *keys[i] = find_spare_key(keymap, wanted[i], taken.text);
        taken.text[i] = (char)*keys[i];
    }
}

bool keymap_is_spare(Keymap keymap, Key key, int spare)
{
    return key.code == spare || (key.position == spare && !keymap_is_bound(keymap, key.code));
}
