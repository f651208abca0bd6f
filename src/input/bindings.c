#include "bindings.h"

#include <ctype.h>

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

Action bindings_action(const Settings *settings, Key key)
{
    if (key.code == CODE_ESCAPE)
        return ACTION_PAUSE;
    const Action bound = settings_action(settings, key.code);
    if (bound != ACTION_NONE)
        return bound;
    if (key.position != 0)
        return settings_action(settings, key.position);
    const int index = find_on_keypad(key);
    return index >= 0 ? keypad[index].action : ACTION_NONE;
}

KeySet bindings_play_keys(const Settings *settings, Key key)
{
    const Action action = bindings_action(settings, key);
    const int index = find_on_keypad(key);
    if (action <= ACTION_ACT)
        return KEY_SET(action);
    return action == ACTION_NONE && index >= 0 ? keypad[index].keys : KEY_SET_OTHER;
}

/* It goes on through the alphabet, and then the punctuation. There are more of those than can be
 * bound. */
int bindings_spare_key(const Settings *settings, int wanted, int taken)
{
    int key = wanted;
    while (settings_action(settings, key) != ACTION_NONE || key == taken || isupper(key) ||
           isdigit(key))
        key = key == '~' ? '!' : key + 1;
    return key;
}

bool bindings_is_spare(const Settings *settings, Key key, int spare)
{
    return key.code == spare ||
           (key.position == spare && settings_action(settings, key.code) == ACTION_NONE);
}
