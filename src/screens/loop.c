#include "loop.h"

#include <stdlib.h>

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

static void serve_event(App *app, Screen *screen)
{
    const ScreenKind *kind = screen->kind;
    const Event event = terminal_wait(app->terminal, kind->wants_ticks && kind->wants_ticks(screen),
                                      kind->outside ? kind->outside(screen) : NOTHING_OUTSIDE);
    if (event.kind == EVENT_END) {
        screen->is_done = true;
    } else if (event.kind == EVENT_DRAW) {
        kind->draw(screen, event.canvas);
        notice_draw(&app->notice, event.canvas, screen->needs_the_field, clock_now());
        terminal_show(app->terminal);
    } else {
        kind->take_event(screen, event);
    }
}

void loop_run(App *app)
{
    while (app->top_screen)
        if (app->top_screen->is_done)
            close_top(app);
        else
            serve_event(app, app->top_screen);
}

bool event_is_press(Event event)
{
    return event.kind == EVENT_KEY && event.key.motion == MOTION_PRESS;
}

bool event_is_typed(Event event)
{
    return event.kind == EVENT_KEY && event.key.motion != MOTION_RELEASE;
}
