/* The player's preferences, and which key does what. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include <arcade/error.h>
#include <arcade/names.h>

enum {
    PLAYER_NAME_SIZE = 64,
    KEYS_PER_ACTION = 4,
    FRAMES_PER_SECOND_LIMIT = 60,
    LOCAL_PLAYER_LIMIT = 2, /* at one keyboard */
};

typedef enum Setting {
    SETTING_DIFFICULTY,
    SETTING_GLYPHS,
    SETTING_COLOR,
    SETTING_KEYS,
    SETTING_STEERING,
    SETTING_AUTO_FIRE,
    SETTING_FPS,
    SETTING_BELL,
    SETTING_SCALE,
    SETTING_FLASHES,
    SETTING_POST,
    SETTING_COUNT
} Setting;

enum { GLYPHS_ASCII, GLYPHS_BLOCKS };
enum { FLASHES_ON, FLASHES_OFF };
enum { POST_ON, POST_OFF };
enum { COLOR_AUTO, COLOR_256, COLOR_16, COLOR_8, COLOR_NEVER };
enum { KEYS_AUTO, KEYS_LATCH, KEYS_TAP };
enum { STEERING_AUTO, STEERING_POINT, STEERING_WHEEL }; /* auto is point */
enum { AUTO_FIRE_OFF, AUTO_FIRE_ON, AUTO_FIRE_AUTO };

typedef enum Action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_ACT,
    ACTION_SECOND,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_AUTO_FIRE,
    ACTION_COLLISIONS,

    /* The first six again, for the second player. They count only while two are playing. */
    ACTION_LEFT_2,
    ACTION_RIGHT_2,
    ACTION_UP_2,
    ACTION_DOWN_2,
    ACTION_ACT_2,
    ACTION_SECOND_2,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} Action;

extern const char *const setting_names[SETTING_COUNT];
extern const char *const action_names[ACTION_COUNT];

/* The arrow keys are bound as the Unicode arrows, and only to directions. */
enum { BOUND_LEFT_ARROW = 0x2190, BOUND_UP_ARROW, BOUND_RIGHT_ARROW, BOUND_DOWN_ARROW };

typedef struct Settings {
    char names[LOCAL_PLAYER_LIMIT][PLAYER_NAME_SIZE];
    int values[SETTING_COUNT];               /* the index of a choice; for fps the number, or 0 */
    int keys[ACTION_COUNT][KEYS_PER_ACTION]; /* characters in lower case; 0 for none */
} Settings;

Settings settings_defaults(void);

/* For fps, these are the steps that the settings screen offers. */
NameList setting_choices(Setting setting);
bool setting_parse(Setting setting, const char *word, int *value, Error *error);
Phrase setting_word(Setting setting, int value);

/* The action that a character is bound to. */
Action settings_action(const Settings *settings, int character);

bool settings_can_bind(Action action, int character);

/* Makes a character an action's only key. An action that loses its last key by this gets the one
 * that was given up, so none is ever left without. Returns that action, or ACTION_NONE. */
Action settings_bind(Settings *settings, Action action, int character);

/* Gives an action that has no key its usual ones, as far as they are free, or else a spare one. */
void settings_bind_usual(Settings *settings, Action action);

/* Says what became of an action that lost a key: "q was a key for quit, which is now on d". */
Phrase settings_describe_move(const Settings *settings, Action moved, int character);

/* Gives an action a further key, unless that is some action's only one. */
void settings_bind_also(Settings *settings, Action action, int character);

/* A key's name is such as "p", "space" or "left-arrow". key_named returns 0 for any other word. */
Phrase key_name(int character);
int key_named(const char *word);

/* The names of all of an action's keys, as in "a h". */
Phrase key_names(const Settings *settings, Action action);

#endif
