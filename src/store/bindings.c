#include "bindings.h"

#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

static const struct {
    int character;
    const char *name;
} named_keys[] = {
    {' ', "space"},
    {BOUND_LEFT_ARROW, "left-arrow"},
    {BOUND_UP_ARROW, "up-arrow"},
    {BOUND_RIGHT_ARROW, "right-arrow"},
    {BOUND_DOWN_ARROW, "down-arrow"},
};

Action settings_action(const Settings *settings, int character)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (settings->keys[action][i] == character)
                return (Action)action;
    return ACTION_NONE;
}

static void unbind(Settings *settings, int character)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        int *keys = settings->keys[action];
        int kept = 0;
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (keys[i] != character)
                keys[kept++] = keys[i];
        while (kept < KEYS_PER_ACTION)
            keys[kept++] = 0;
    }
}

bool settings_can_bind(Action action, int character)
{
    const bool is_arrow = character >= BOUND_LEFT_ARROW && character <= BOUND_DOWN_ARROW;
    return !is_arrow || action <= ACTION_DOWN ||
           (action >= ACTION_LEFT_2 && action <= ACTION_DOWN_2);
}

/* A spare key is sought from z downward. Digits are left to the keypad, and capitals are not keys
 * of their own. */
void settings_bind_usual(Settings *settings, Action action)
{
    int *keys = settings->keys[action];
    if (keys[0] != 0)
        return;
    for (int i = 0, count = 0; i < KEYS_PER_ACTION && usual_keys[action][i] != 0; i++)
        if (settings_action(settings, usual_keys[action][i]) == ACTION_NONE)
            keys[count++] = usual_keys[action][i];
    for (int spare = 'z'; keys[0] == 0; spare = spare == '!' ? 0xff : spare - 1)
        if (settings_action(settings, spare) == ACTION_NONE && !iswupper((wint_t)spare) &&
            !iswdigit((wint_t)spare))
            keys[0] = spare;
}

Action settings_bind(Settings *settings, Action action, int character)
{
    const Action loser = settings_action(settings, character);
    const int given_up = settings->keys[action][0];
    unbind(settings, character);
    memset(settings->keys[action], 0, sizeof settings->keys[action]);
    settings->keys[action][0] = character;
    if (loser == ACTION_NONE || settings->keys[loser][0] != 0)
        return ACTION_NONE;
    if (settings_can_bind(loser, given_up))
        settings->keys[loser][0] = given_up;
    settings_bind_usual(settings, loser);
    return loser;
}

Phrase settings_describe_move(const Settings *settings, Action moved, int character)
{
    Phrase words;
    TEXT_SET(words.text, "%s was a key for %s, which is now on %s", key_name(character).text,
             action_names[moved], key_names(settings, moved).text);
    return words;
}

void settings_bind_also(Settings *settings, Action action, int character)
{
    const Action owner = settings_action(settings, character);
    if (owner != ACTION_NONE && settings->keys[owner][1] == 0)
        return;
    unbind(settings, character);
    int held = 0;
    while (held < KEYS_PER_ACTION - 1 && settings->keys[action][held] != 0)
        held++;
    settings->keys[action][held] = character;
}

Phrase key_names(const Settings *settings, Action action)
{
    Phrase names = key_name(settings->keys[action][0]);
    for (int i = 1; i < KEYS_PER_ACTION && settings->keys[action][i] != 0; i++)
        TEXT_APPEND(names.text, " %s", key_name(settings->keys[action][i]).text);
    return names;
}

Phrase key_name(int character)
{
    Phrase name;
    TEXT_SET(name.text, "%lc", (wint_t)character);
    for (int i = 0; i < LENGTH(named_keys); i++)
        if (named_keys[i].character == character)
            TEXT_SET(name.text, "%s", named_keys[i].name);
    return name;
}

int key_named(const char *word)
{
    for (int i = 0; i < LENGTH(named_keys); i++)
        if (strcasecmp(named_keys[i].name, word) == 0)
            return named_keys[i].character;
    const int character = (int)towlower((wint_t)text_next(&word));
    return *word == '\0' ? character : 0;
}
