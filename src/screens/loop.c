#include "loop.h"

#include <stdlib.h>
#include <unistd.h>

#define GUEST_STALL_LIMIT (45 * ONE_SECOND)

enum { LONG_IDLE_FACTOR = 4 };

/* Decides when an idle or stalled guest is disconnected. That is done by an alarm, as that also
 * ends a write which a dead link is blocking. */
typedef struct Watchdog {
    Micros key_at, waited_until, stalled_at, alarm_at;
} Watchdog;

static void set_alarm(Watchdog *watchdog, const App *app)
{
    const Micros idle = app->options.idle_seconds * ONE_SECOND;
    const Micros now = clock_now();
    watchdog->stalled_at =
        terminal_link(app->terminal).stalled ? earlier(watchdog->stalled_at, now) : NEVER;
    Micros due = watchdog->key_at + LONG_IDLE_FACTOR * idle;
    if (!app->top_screen->allows_long_idle)
        due = earlier(due, later(watchdog->key_at, watchdog->waited_until) + idle);
    if (watchdog->stalled_at != NEVER)
        due = earlier(due, watchdog->stalled_at + GUEST_STALL_LIMIT);
    if (due != watchdog->alarm_at)
        alarm((unsigned)later(1, (due - now + ONE_SECOND - 1) / ONE_SECOND));
    watchdog->alarm_at = due;
}

void *loop_push(App *app, const ScreenKind *kind, size_t size)
{
    Screen *screen = allocate(1, size);
    *screen = (Screen){kind, app, .below = app->top_screen};
    app->top_screen = screen;
    terminal_redraw(app->terminal);
    return screen;
}

static void close_top(App *app)
{
    Screen *screen = app->top_screen;
    app->top_screen = screen->below;
    if (screen->kind->close)
        screen->kind->close(screen);
    free(screen);

    Screen *next = app->top_screen;
    if (next && next->kind->uncover && !terminal_is_ending())
        next->kind->uncover(next);
    terminal_redraw(app->terminal);
}

static EventKind serve_event(App *app, Screen *screen)
{
    const ScreenKind *kind = screen->kind;
    const Event event = terminal_wait(app->terminal, kind->wants_ticks && kind->wants_ticks(screen),
                                      kind->outside ? kind->outside(screen) : NOTHING_OUTSIDE);
    if (event.kind == EVENT_END) {
        screen->is_done = true;
    } else if (event.kind == EVENT_DRAW) {
        kind->draw(screen, event.canvas);
        app_explain_ascii(app);
        notice_draw(&app->notice, event.canvas, screen->needs_the_field, clock_now());
        const bool has_notice = clock_now() < app->notice.shown_until;
        terminal_show(app->terminal,
                      screen->needs_the_field && !has_notice ? SPARE_BOTTOM_ROW : SPARE_TOP_ROW);
    } else if (!event.key.is_pasted || screen->takes_text) {
        kind->take_event(screen, event);
    }
    return event.kind;
}

/* A guest who has been waiting is not put out the moment that there is something to do. */
void loop_run(App *app)
{
    Watchdog watchdog = {clock_now(), .stalled_at = NEVER};
    bool allowed_long_idle = false;
    while (app->top_screen) {
        if (app->top_screen->is_done) {
            close_top(app);
            continue;
        }
        if (allowed_long_idle && !app->top_screen->allows_long_idle)
            watchdog.waited_until = clock_now();
        allowed_long_idle = app->top_screen->allows_long_idle;
        if (app->options.visit)
            set_alarm(&watchdog, app);
        if (serve_event(app, app->top_screen) == EVENT_KEY)
            watchdog.key_at = clock_now();
    }
    alarm(0);
}

bool event_is_press(Event event)
{
    return event.kind == EVENT_KEY && event.key.motion == MOTION_PRESS;
}

bool event_is_typed(Event event)
{
    return event.kind == EVENT_KEY && event.key.motion != MOTION_RELEASE;
}
