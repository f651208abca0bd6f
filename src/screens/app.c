#include "app.h"

#include "session/roster.h"
#include "store/scores_file.h"
#include "store/settings_file.h"
#include "ui/key_hints.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

int app_setting(const App *app, Setting setting)
{
    const int given = app->options.settings[setting];
    return given == NOT_GIVEN ? app->settings.values[setting] : given;
}

static TerminalOptions terminal_options(const App *app)
{
    static const int colours[] = {
        [COLOR_AUTO] = -1, [COLOR_256] = 256, [COLOR_16] = 16, [COLOR_8] = 8, [COLOR_NEVER] = 0};
    return (TerminalOptions){
        .colours = colours[app_setting(app, SETTING_COLOR)],
        .unicode = app->options.unicode,
        .blocks = app_setting(app, SETTING_GLYPHS) == GLYPHS_BLOCKS,
        .frames_per_second = app_setting(app, SETTING_FPS),
        .bytes_per_second = app->options.bandwidth,
    };
}

App app_new(const AppOptions *options)
{
    App app = {
        .options = *options,
        .settings = settings_defaults(),
        .seeds = {(uint64_t)clock_now() << 20 ^ (uint64_t)getpid()},
        .repeat_timing = repeat_usual_timing(),
    };
    Error error;
    if (!settings_load(&app.settings, &error))
        app_notify(&app, "%s", error.text);
    return app;
}

bool app_open(App *app, Error *error)
{
    const TerminalOptions chosen = terminal_options(app);
    app->terminal = terminal_open(&chosen, error);
    if (app->terminal)
        app_load_scores(app);
    return app->terminal != NULL;
}

void app_apply_settings(App *app)
{
    const TerminalOptions chosen = terminal_options(app);
    terminal_configure(app->terminal, &chosen);
}

void app_load_scores(App *app)
{
    Error error;
    if (!scores_read(&app->bests.scores, &error))
        app_complain(app, &error);
}

void app_complain(App *app, const Error *error)
{
    if (!app->has_complained)
        app_notify(app, "Cannot save: %s", error->text);
    app->has_complained = true;
}

void app_close(App *app)
{
    const int ending_signal = terminal_close(app->terminal);
    personal_bests_free(&app->bests);

    /* Writing to a link that takes nothing would block for ever. */
    const bool can_speak = poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, 0) > 0;
    if (can_speak && app->notice.shown_until == NEVER)
        fprintf(stderr, "arcade: %s\n", app->notice.text);
    if (can_speak && app->left_a_run)
        fputs("The run is saved. 'arcade resume' goes on with it, in any terminal.\n", stderr);
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
}

void app_prepare(App *app, RunPlan *plan)
{
    plan->difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
    plan->seed = app->options.has_seed ? app->options.seed : random_next(&app->seeds);
    plan->roster = roster_new(app->options.players);
    for (int seat = 0; seat < app->options.players; seat++)
        roster_set_name(&plan->roster, seat, app->settings.names[seat]);
}

Keymap app_keymap(const App *app)
{
    return (Keymap){&app->settings, .is_shared = false};
}

Action app_action(const App *app, Key key)
{
    return keymap_action(app_keymap(app), key);
}

SteeringSetup app_steering(App *app, Keymap keymap, Controls controls)
{
    return (SteeringSetup){app->terminal, keymap, app_setting(app, SETTING_KEYS), controls,
                           &app->repeat_timing};
}

void app_hint(const App *app, Hints *hints, Action action, const char *meaning)
{
    key_hints_add_action(hints, &app->settings, action, meaning);
}

bool app_is_back(const App *app, Key key)
{
    return key.code == CODE_ESCAPE || app_action(app, key) == ACTION_QUIT;
}

void app_notify(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice.text, sizeof app->notice.text, format, arguments);
    va_end(arguments);
    app->notice.shown_until = NEVER;
}
