#include "loop.h"

#include <stdlib.h>
#include <unistd.h>

#define GUEST_STALL_LIMIT (45 * ONE_SECOND)

#define IDLE_WARNING_TIME (30 * ONE_SECOND) /* or half of the idle time, if that is less */

enum { LONG_IDLE_FACTOR = 4 };

/* Decides when an idle or stalled guest is disconnected. That is done by an alarm, as that also
 * ends a write which a dead link is blocking. */
typedef struct Watchdog {
    Micros key_at, waited_until, stalled_at, alarm_at;
    bool has_warned;
} Watchdog;

/* The warning stays until a key comes. Returns when it is due, or NEVER once it has been given. */
static Micros warn_of_idleness(Watchdog *watchdog, App *app, Micros due)
{
    const Micros lead = earlier(IDLE_WARNING_TIME, app->options.idle_seconds * ONE_SECOND / 2);
    const bool is_due = clock_now() >= due - lead;
    if (is_due != watchdog->has_warned) {
        app_notify(app, "Still there? Press a key, or in %d s your place goes to somebody else.",
                   (int)later(1, lead / ONE_SECOND));
        app->notice.shown_until = is_due ? due + ONE_SECOND : 0;
        terminal_redraw(app->terminal);
    }
    watchdog->has_warned = is_due;
    return is_due ? NEVER : due - lead;
}

/* Returns when it must be called again even if nothing happens. */
static Micros set_alarm(Watchdog *watchdog, App *app)
{
    const Micros idle = app->options.idle_seconds * ONE_SECOND;
    const Micros now = clock_now();
    watchdog->stalled_at =
        terminal_link(app->terminal).stalled ? earlier(watchdog->stalled_at, now) : NEVER;
    Micros due = watchdog->key_at + LONG_IDLE_FACTOR * idle;
    if (!app->top_screen->allows_long_idle)
        due = earlier(due, later(watchdog->key_at, watchdog->waited_until) + idle);
    const Micros warning_due = warn_of_idleness(watchdog, app, due);
    if (watchdog->stalled_at != NEVER)
        due = earlier(due, watchdog->stalled_at + GUEST_STALL_LIMIT);
    if (due != watchdog->alarm_at)
        alarm((unsigned)later(1, (due - now + ONE_SECOND - 1) / ONE_SECOND));
    watchdog->alarm_at = due;
    return warning_due;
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

static EventKind serve_event(App *app, Screen *screen, Micros deadline)
{
    const ScreenKind *kind = screen->kind;
    terminal_want_mouse(app->terminal, screen->takes_mouse);
    Wakeup wakeup = kind->wakeup ? kind->wakeup(screen) : NO_WAKEUP;
    wakeup.deadline = earlier(wakeup.deadline, deadline);
    const Event event =
        terminal_wait(app->terminal, kind->wants_ticks && kind->wants_ticks(screen), wakeup);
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

/* Returns when the loop must turn again for it. */
static Micros serve_background(App *app)
{
    Micros deadline = NEVER;
    bool tells_of_rooms = !app->top_screen->shows_rooms;
    for (Screen *each = app->top_screen->below; each; each = each->below)
        if (each->kind->serve_covered) {
            deadline = earlier(deadline, each->kind->serve_covered(each));
            tells_of_rooms = false;
        }
    if (bulletins_follow(&app->bulletins, app->options.visit, tells_of_rooms, &app->notice))
        terminal_redraw(app->terminal);
    return earlier(deadline, bulletins_deadline(&app->bulletins, app->options.visit));
}

/* A guest who has been waiting is not put out the moment that there is something to do. */
void loop_run(App *app)
{
    Watchdog watchdog = {clock_now(), .stalled_at = NEVER};
    bool allowed_long_idle = false;
    while (app->top_screen) {
        const Micros background_due = app->top_screen->is_done ? NEVER : serve_background(app);
        if (app->top_screen->is_done) {
            close_top(app);
            continue;
        }
        if (allowed_long_idle && !app->top_screen->allows_long_idle)
            watchdog.waited_until = clock_now();
        allowed_long_idle = app->top_screen->allows_long_idle;
        const Micros deadline = app_rights(app).may_idle ? NEVER : set_alarm(&watchdog, app);
        if (serve_event(app, app->top_screen, earlier(deadline, background_due)) == EVENT_KEY)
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
