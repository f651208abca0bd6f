/* What every screen needs: the terminal, the settings in force, and the meaning of keys.
 *
 * A screen is a function with its own loop round terminal_wait, and calls other screens as it would
 * any function. Once the program must end, every wait says so, and they all return. */
#ifndef SCREENS_APP_H
#define SCREENS_APP_H

#include "cli/options.h"
#include "input/bindings.h"
#include "session/keeper.h"
#include "term/terminal.h"
#include "ui/hints.h"

typedef struct App {
    Terminal *terminal;
    const Options *options;
    bool unicode;
    Settings settings;
    int flags[SETTING_COUNT]; /* from the command line, over the settings; or NOT_GIVEN */
    Records records;
    Random seeds;
    RepeatTiming repeat_timing; /* of the keyboard, as learnt so far */
    bool left_a_run;            /* that can be resumed */
    bool has_complained;        /* that something cannot be saved */
    char notice[sizeof(Error)]; /* shown in place of the key hints for a while */
    Micros notice_until;
} App;

App app_new(const Options *options, bool unicode);

/* Takes over the terminal. */
bool app_open(App *app, Error *error);

/* Gives it back. If a signal asked the program to end, this ends it by that signal. */
void app_close(App *app);

/* After the settings have changed; and after a run, which may have changed the scores. */
void app_apply_settings(App *app);
void app_load_scores(App *app);

/* Says what could not be saved, the first time only. */
void app_complain(App *app, const Error *error);

int app_setting(const App *app, Setting setting);

/* Gives a plan the difficulty in force, and a fresh seed unless one was asked for. */
void app_prepare(App *app, RunPlan *plan);

Action app_action(const App *app, Key key);
Action app_event_action(const App *app, Event event); /* ACTION_NONE unless it is a key */
Phrase app_key_name(const App *app, Action action);

/* Adds a hint for an action's first key. */
void app_hint(const App *app, Hints *hints, Action action, const char *meaning);

/* Whether a key leaves the screen: the quit key or Esc. */
bool app_is_back(const App *app, Key key);

__attribute__((format(printf, 2, 3))) void app_notify(App *app, const char *format, ...);

/* Both send the frame, with the notice at its foot if there is one. The second is for a game in
 * play, and shortens the notice to the row of hints. */
void app_show(App *app, Canvas *canvas);
void app_show_playing(App *app, Canvas *canvas);

#endif
