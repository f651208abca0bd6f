/* The player's preferences, and which key does what. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include <arcade/error.h>
#include <arcade/text.h>

enum { PLAYER_NAME_SIZE = 64, KEYS_PER_ACTION = 4, FRAMES_PER_SECOND_LIMIT = 60 };

typedef enum Setting {
    SETTING_DIFFICULTY,
    SETTING_GLYPHS,
    SETTING_COLOR,
    SETTING_KEYS,
    SETTING_STEERING,
    SETTING_AUTO_FIRE,
    SETTING_FPS,
    SETTING_BELL,
    SETTING_COUNT
} Setting;

#define SETTING_NAMES "difficulty|glyphs|color|keys|steering|auto-fire|fps|bell"

/* The values of three of them, in the order of their choices. */
enum { KEYS_AUTO, KEYS_LATCH, KEYS_TAP };
enum { STEERING_AUTO, STEERING_POINT, STEERING_WHEEL }; /* auto is point */
enum { AUTO_FIRE_OFF, AUTO_FIRE_ON, AUTO_FIRE_AUTO };

typedef enum Action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_ACT,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_AUTO_FIRE,
    ACTION_COLLISIONS,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} Action;

#define ACTION_NAMES "left|right|up|down|act|pause|restart|help|quit|auto-fire|collisions"

typedef struct Settings {
    char name[PLAYER_NAME_SIZE];
    int values[SETTING_COUNT];               /* the index of a choice; for fps the number, or 0 */
    int keys[ACTION_COUNT][KEYS_PER_ACTION]; /* characters in lower case; 0 for none */
} Settings;

Settings settings_defaults(void);

/* "ascii|blocks"; for fps, the steps that the settings screen offers. */
const char *setting_choices(Setting setting);
bool setting_parse(Setting setting, const char *word, int *value, Error *error);
Phrase setting_word(Setting setting, int value);

/* The action that a character is bound to. */
Action settings_action(const Settings *settings, int character);

/* Makes a character an action's only key. An action that loses its last key by this gets the one
 * that was given up, so none is ever left without. Returns that action, or ACTION_NONE. */
Action settings_bind(Settings *settings, Action action, int character);

/* Says what became of an action that lost a key: "q was a key for quit, which is now on d". */
Phrase settings_describe_move(const Settings *settings, Action moved, int character);

/* Gives an action a further key, unless that is some action's only one. */
void settings_bind_also(Settings *settings, Action action, int character);

/* "p" or "space" */
Phrase key_name(int character);

/* "a h" */
Phrase key_names(const Settings *settings, Action action);

/* settings_file.c. A line that makes no sense costs only itself: the rest is applied, and the error
 * names the first such line. Failing that, it names a line that took another action's only key. */
bool settings_parse(Settings *settings, char *text, size_t size, Error *error);
bool settings_load(Settings *settings, Error *error);

/* Rewrites only the lines whose values have changed since `before`, and keeps all the others. */
bool settings_save(const Settings *before, const Settings *settings, Error *error);

#endif
