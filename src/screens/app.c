#include "app.h"

#include "store/scores_file.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define NOTICE_TIME MILLISECONDS(5000)

enum { NOTICE_ROW_LIMIT = 8 };

int app_setting(const App *app, Setting setting)
{
    return app->flags[setting] == NOT_GIVEN ? app->settings.values[setting] : app->flags[setting];
}

static TerminalOptions terminal_options(const App *app)
{
    static const int colours[] = {-1, 256, 16, 8, 0};
    return (TerminalOptions){
        .colours = colours[app_setting(app, SETTING_COLOR)],
        .unicode = app->unicode,
        .blocks = app_setting(app, SETTING_GLYPHS) != 0,
        .frames_per_second = app_setting(app, SETTING_FPS),
        .bytes_per_second = app->options->bandwidth,
    };
}

App app_new(const Options *options, bool unicode)
{
    App app = {
        .options = options,
        .unicode = unicode,
        .settings = settings_defaults(),
        .seeds = {(uint64_t)clock_now() << 20 ^ (uint64_t)getpid()},
        .repeat_timing = repeat_usual_timing(),
    };
    memcpy(app.flags, options->settings, sizeof app.flags);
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
    if (!scores_read(&app->records.scores, &error))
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
    records_free(&app->records);
    /* Not on a link that takes nothing, where it would wait for ever. */
    const bool can_speak = poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, 0) > 0;
    if (can_speak && app->notice_until == NEVER)
        fprintf(stderr, "arcade: %s\n", app->notice);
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
    plan->seed = app->options->has_seed ? app->options->seed : random_next(&app->seeds);
}

Action app_action(const App *app, Key key)
{
    return bindings_action(&app->settings, key);
}

Action app_event_action(const App *app, Event event)
{
    return event.kind == EVENT_KEY ? app_action(app, event.key) : ACTION_NONE;
}

Phrase app_key_name(const App *app, Action action)
{
    return key_name(app->settings.keys[action][0]);
}

void app_hint(const App *app, Hints *hints, Action action, const char *meaning)
{
    hints_add(hints, app_key_name(app, action).text, meaning);
}

bool app_is_back(const App *app, Key key)
{
    return key.code == CODE_ESCAPE || app_action(app, key) == ACTION_QUIT;
}

void app_notify(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_until = NEVER; /* its time runs from when it is first seen */
}

/* The middle goes, as a message has its subject in front, a long path next, and its cause last. */
static void draw_shortened(Canvas *canvas, Rect row, Style style, const char *text)
{
    const int front = row.w / 4;
    Canvas head = canvas_window(canvas, (Rect){row.x, row.y, front, 1}, (Point){0, 0});
    Canvas tail = canvas_window(canvas, (Rect){row.x + front, row.y, row.w - front, 1},
                                (Point){text_width(text) - (row.w - front), 0});
    canvas_text(&head, (Point){0, 0}, style, text);
    canvas_text(&tail, (Point){0, 0}, style, text);
    canvas_text(&head, (Point){front - 3, 0}, style, "...");
}

static void show_with_notice(App *app, Canvas *canvas, int row_limit)
{
    const Micros now = clock_now();
    app->notice_until = earlier(app->notice_until, now + NOTICE_TIME);
    if (now < app->notice_until) {
        const Style style = {BLACK, YELLOW};
        const Rect tall = {0, 0, canvas->width - 2, row_limit + 1};
        const int needed = canvas_paragraph(&(Canvas){0}, tall, style, app->notice);
        const int rows = needed > row_limit ? 1 : needed;
        const Rect bar = {0, canvas->height - rows, canvas->width, rows};
        canvas_fill(canvas, bar, ' ', style);
        if (needed > row_limit)
            draw_shortened(canvas, rect_grow(bar, (Point){-1, 0}), style, app->notice);
        else
            canvas_paragraph(canvas, rect_grow(bar, (Point){-1, 0}), style, app->notice);
    }
    terminal_show(app->terminal);
}

void app_show(App *app, Canvas *canvas)
{
    show_with_notice(app, canvas, NOTICE_ROW_LIMIT);
}

void app_show_playing(App *app, Canvas *canvas)
{
    show_with_notice(app, canvas, 1);
}
