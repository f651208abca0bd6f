/* The player's preferences. bindings.h has the functions for their keys. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include <arcade/error.h>
#include <arcade/names.h>

#define UNKNOWN_PLAYER "player"

enum {
    PLAYER_NAME_SIZE = 64,
    KEYS_PER_ACTION = 4,
    FRAMES_PER_SECOND_LIMIT = 60,
    RUN_AHEAD_MS_LIMIT = 1000,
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
    SETTING_RUN_AHEAD,
    SETTING_COUNT
} Setting;

enum { GLYPHS_ASCII, GLYPHS_BLOCKS };
enum { FLASHES_ON, FLASHES_OFF };
enum { POST_ON, POST_OFF };
enum { COLOR_AUTO, COLOR_256, COLOR_16, COLOR_8, COLOR_NEVER };
enum { KEYS_AUTO, KEYS_LATCH, KEYS_TAP };
enum { STEERING_AUTO, STEERING_POINT, STEERING_WHEEL }; /* auto is point */
enum { RUN_AHEAD_AUTO, RUN_AHEAD_OFF };                 /* any other value is in milliseconds */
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

extern const char *const setting_names[SETTING_COUNT + 1];
extern const char *const action_names[ACTION_COUNT];

/* The arrow keys are bound as the Unicode arrows, and only to directions. */
enum { BOUND_LEFT_ARROW = 0x2190, BOUND_UP_ARROW, BOUND_RIGHT_ARROW, BOUND_DOWN_ARROW };

typedef struct Settings {
    char names[LOCAL_PLAYER_LIMIT][PLAYER_NAME_SIZE];
    int values[SETTING_COUNT];               /* the index of a word, or a number that is larger */
    int keys[ACTION_COUNT][KEYS_PER_ACTION]; /* characters in lower case; 0 for none */
} Settings;

extern const int usual_keys[ACTION_COUNT][KEYS_PER_ACTION];

Settings settings_defaults(void);

/* For a setting that takes a number, these are its words and the steps that the settings screen
 * offers. */
extern const NameList setting_choices[SETTING_COUNT];
bool setting_parse(Setting setting, const char *word, int *value, Error *error);
Phrase setting_word(Setting setting, int value);

#endif
