#include "settings.h"

#include <arcade/game.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

Settings settings_defaults(void)
{
    Settings settings = {
        .values = {[SETTING_DIFFICULTY] = DIFFICULTY_NORMAL, [SETTING_AUTO_FIRE] = AUTO_FIRE_AUTO},
        .keys = {{'a', 'h'},
                 {'d', 'l'},
                 {'w', 'k'},
                 {'s', 'j'},
                 {' '},
                 {'p'},
                 {'r'},
                 {'?'},
                 {'q'},
                 {'f'},
                 {'x'}},
    };
    const char *user = getenv("USER");
    TEXT_SET(settings.name, "%s", user && *user ? user : "player");
    text_clean(settings.name);
    return settings;
}

const char *setting_choices(Setting setting)
{
    static const char *const choices[SETTING_COUNT] = {
        [SETTING_DIFFICULTY] = DIFFICULTIES,     [SETTING_GLYPHS] = "ascii|blocks",
        [SETTING_COLOR] = "auto|256|16|8|never", [SETTING_KEYS] = "auto|latch|tap",
        [SETTING_STEERING] = "auto|point|wheel", [SETTING_AUTO_FIRE] = "off|on|auto",
        [SETTING_FPS] = "auto|10|15|20|30|60",   [SETTING_BELL] = "off|on",
    };
    return choices[setting];
}

bool setting_parse(Setting setting, const char *word, int *value, Error *error)
{
    const Phrase name = choice_name(SETTING_NAMES, (int)setting);
    int64_t number = choice_find(setting_choices(setting), word);
    if (setting != SETTING_FPS && number < 0)
        return fail(error, "%s cannot be '%.40s'; choose %s", name.text, word,
                    choice_list(setting_choices(setting)).text);
    if (setting == SETTING_FPS && strcasecmp(word, "auto") != 0 &&
        (!text_to_number(word, &number) || number < 1 || number > FRAMES_PER_SECOND_LIMIT))
        return fail(error, "fps cannot be '%.40s'; choose auto, or a number from 1 to %d", word,
                    FRAMES_PER_SECOND_LIMIT);
    *value = (int)number;
    return true;
}

Phrase setting_word(Setting setting, int value)
{
    Phrase word = choice_name(setting_choices(setting), value);
    if (setting == SETTING_FPS && value > 0)
        TEXT_SET(word.text, "%d", value);
    return word;
}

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

Action settings_bind(Settings *settings, Action action, int character)
{
    const Action loser = settings_action(settings, character);
    const int given_up = settings->keys[action][0];
    unbind(settings, character);
    memset(settings->keys[action], 0, sizeof settings->keys[action]);
    settings->keys[action][0] = character;
    if (loser == ACTION_NONE || settings->keys[loser][0] != 0)
        return ACTION_NONE;
    settings->keys[loser][0] = given_up;
    return loser;
}

Phrase settings_describe_move(const Settings *settings, Action moved, int character)
{
    Phrase words;
    TEXT_SET(words.text, "%s was a key for %s, which is now on %s", key_name(character).text,
             choice_name(ACTION_NAMES, (int)moved).text, key_names(settings, moved).text);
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
    Phrase name = {"space"};
    if (character != ' ')
        TEXT_SET(name.text, "%lc", (unsigned)character);
    return name;
}
