#include "settings.h"

#include <arcade/game.h>
#include <stdlib.h>
#include <string.h>

const char *const setting_names[SETTING_COUNT + 1] = {
    [SETTING_DIFFICULTY] = "difficulty",
    [SETTING_GLYPHS] = "glyphs",
    [SETTING_SCALE] = "scale",
    [SETTING_COLOR] = "color",
    [SETTING_KEYS] = "keys",
    [SETTING_STEERING] = "steering",
    [SETTING_AUTO_FIRE] = "auto-fire",
    [SETTING_FPS] = "fps",
    [SETTING_RUN_AHEAD] = "run-ahead",
    [SETTING_FLASHES] = "flashes",
    [SETTING_BELL] = "bell",
    [SETTING_POST] = "post",
};

const char *const action_names[ACTION_COUNT] = {
    [ACTION_LEFT] = "left",
    [ACTION_RIGHT] = "right",
    [ACTION_UP] = "up",
    [ACTION_DOWN] = "down",
    [ACTION_ACT] = "act",
    [ACTION_SECOND] = "second",
    [ACTION_PAUSE] = "pause",
    [ACTION_RESTART] = "restart",
    [ACTION_HELP] = "help",
    [ACTION_QUIT] = "quit",
    [ACTION_AUTO_FIRE] = "auto-fire",
    [ACTION_COLLISIONS] = "collisions",
    [ACTION_LEFT_2] = "left-2",
    [ACTION_RIGHT_2] = "right-2",
    [ACTION_UP_2] = "up-2",
    [ACTION_DOWN_2] = "down-2",
    [ACTION_ACT_2] = "act-2",
    [ACTION_SECOND_2] = "second-2",
};

const int usual_keys[ACTION_COUNT][KEYS_PER_ACTION] = {
    [ACTION_LEFT] = {'a', 'h'},
    [ACTION_RIGHT] = {'d', 'l'},
    [ACTION_UP] = {'w', 'k'},
    [ACTION_DOWN] = {'s', 'j'},
    [ACTION_ACT] = {' '},
    [ACTION_SECOND] = {'e'},
    [ACTION_PAUSE] = {'p'},
    [ACTION_RESTART] = {'r'},
    [ACTION_HELP] = {'?'},
    [ACTION_QUIT] = {'q'},
    [ACTION_AUTO_FIRE] = {'f'},
    [ACTION_COLLISIONS] = {'x'},
    [ACTION_LEFT_2] = {BOUND_LEFT_ARROW},
    [ACTION_RIGHT_2] = {BOUND_RIGHT_ARROW},
    [ACTION_UP_2] = {BOUND_UP_ARROW},
    [ACTION_DOWN_2] = {BOUND_DOWN_ARROW},
    [ACTION_ACT_2] = {'/', '0'},
    [ACTION_SECOND_2] = {'.'},
};

Settings settings_defaults(void)
{
    Settings settings = {
        .names = {[1] = "guest"},
        .values = {[SETTING_DIFFICULTY] = DIFFICULTY_NORMAL, [SETTING_AUTO_FIRE] = AUTO_FIRE_AUTO},
    };
    memcpy(settings.keys, usual_keys, sizeof usual_keys);
    const char *user = getenv("USER");
    TEXT_SET(settings.names[0], "%s", user && *user ? user : UNKNOWN_PLAYER);
    text_clean(settings.names[0]);
    return settings;
}

const NameList setting_choices[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = difficulty_names,
    [SETTING_GLYPHS] = NAMES([GLYPHS_ASCII] = "ascii", [GLYPHS_BLOCKS] = "blocks"),
    [SETTING_SCALE] = NAMES("auto", "1", "2", "3"),
    [SETTING_COLOR] = NAMES([COLOR_AUTO] = "auto", [COLOR_256] = "256", [COLOR_16] = "16",
                            [COLOR_8] = "8", [COLOR_NEVER] = "never"),
    [SETTING_KEYS] = NAMES([KEYS_AUTO] = "auto", [KEYS_LATCH] = "latch", [KEYS_TAP] = "tap"),
    [SETTING_STEERING] =
        NAMES([STEERING_AUTO] = "auto", [STEERING_POINT] = "point", [STEERING_WHEEL] = "wheel"),
    [SETTING_AUTO_FIRE] =
        NAMES([AUTO_FIRE_OFF] = "off", [AUTO_FIRE_ON] = "on", [AUTO_FIRE_AUTO] = "auto"),
    [SETTING_FPS] = NAMES("auto", "10", "15", "20", "30", "60"),
    [SETTING_RUN_AHEAD] =
        NAMES([RUN_AHEAD_AUTO] = "auto", [RUN_AHEAD_OFF] = "off", "50", "100", "150", "200", "250"),
    [SETTING_FLASHES] = NAMES([FLASHES_ON] = "on", [FLASHES_OFF] = "off"),
    [SETTING_BELL] = NAMES("off", "on"),
    [SETTING_POST] = NAMES([POST_ON] = "on", [POST_OFF] = "off"),
};

/* The settings that take a number. Their first choices are words. */
static const struct {
    int words, least, most;
    const char *others;
} ranges[SETTING_COUNT] = {
    [SETTING_FPS] = {1, 1, FRAMES_PER_SECOND_LIMIT, "auto, or a number"},
    [SETTING_RUN_AHEAD] = {2, 0, RUN_AHEAD_MS_LIMIT, "auto, off, or milliseconds"},
};

bool setting_parse(Setting setting, const char *word, int *value, Error *error)
{
    const int index = names_find(setting_choices[setting], word);
    int64_t number = 0;
    if (index >= 0 && (ranges[setting].most == 0 || index < ranges[setting].words)) {
        *value = index;
        return true;
    }
    if (ranges[setting].most == 0)
        return fail(error, "%s cannot be '%.40s'; choose %s", setting_names[setting], word,
                    names_sentence(setting_choices[setting]).text);
    if (!text_to_number(word, &number) || number < ranges[setting].least ||
        number > ranges[setting].most)
        return fail(error, "%s cannot be '%.40s'; choose %s from %d to %d", setting_names[setting],
                    word, ranges[setting].others, ranges[setting].least, ranges[setting].most);
    *value = setting == SETTING_RUN_AHEAD ? int_max(RUN_AHEAD_OFF, (int)number) : (int)number;
    return true;
}

Phrase setting_word(Setting setting, int value)
{
    Phrase word;
    if (ranges[setting].most > 0 && value >= ranges[setting].words)
        TEXT_SET(word.text, "%d", value);
    else
        TEXT_SET(word.text, "%s", setting_choices[setting][value]);
    return word;
}
