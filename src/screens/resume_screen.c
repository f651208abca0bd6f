/* On the way into an interrupted run: the question whether to take it from another arcade, and the
 * wait while a long one is caught up with. */
#include "screens.h"
#include "ui/card.h"

#define SHOW_WAIT_AFTER MILLISECONDS(150)
#define WORK_BETWEEN_LOOKS MILLISECONDS(20)

typedef struct Wait {
    App *app;
    Micros look_at;
} Wait;

static void draw_question(App *app, const Interrupted *run, int yes, int no, Canvas *canvas)
{
    Card card = {.title = "Take this run over?", .colour = ORANGE, .width = 50};
    card_add(&card, LINE_CENTRED, WHITE, "Another arcade is playing %s, at %s.",
             run->header.key.level, phrase_clock(run->ticks / TICKS_PER_SECOND).text);
    card_add(&card, LINE_CENTRED, SILVER, "Going on here will end it there.");
    card_add_gap(&card);
    Hints *hints = card_add_hints(&card);
    hints_add(hints, key_name(yes).text, "go on here");
    hints_add(hints, key_name(no).text, "leave it");
    card_draw(&card, canvas);
    app_show(app, canvas);
}

static bool may_take_over(App *app, const Interrupted *run)
{
    const int yes = bindings_spare_key(&app->settings, 'y', 'n');
    const int no = bindings_spare_key(&app->settings, 'n', yes);
    terminal_redraw(app->terminal);
    for (;;) {
        const Event event = terminal_wait(app->terminal, false);
        if (event.kind == EVENT_DRAW)
            draw_question(app, run, yes, no, event.canvas);
        if (event.kind == EVENT_END)
            return false;
        if (event.kind == EVENT_KEY && event.key.motion == MOTION_PRESS)
            return bindings_is_spare(&app->settings, event.key, yes);
    }
}

static void draw_progress(App *app, int ticks, int total, Canvas *canvas)
{
    Card card = {.title = "Resuming", .colour = CYAN, .width = 44};
    card_add(&card, LINE_CENTRED, WHITE, "%s", phrase_gauge(ticks, total, 40).text);
    card_add(&card, LINE_CENTRED, SILVER, "Catching up: %s of %s",
             phrase_clock(ticks / TICKS_PER_SECOND).text,
             phrase_clock(total / TICKS_PER_SECOND).text);
    card_add_gap(&card);
    app_hint(app, card_add_hints(&card), ACTION_QUIT, "not now");
    card_draw(&card, canvas);
    app_show(app, canvas);
}

/* The work takes longer than a tick, so one is always due and the wait costs no time. */
static bool note_progress(void *context, int ticks, int total)
{
    Wait *wait = context;
    if (clock_now() < wait->look_at)
        return true;
    for (;;) {
        const Event event = terminal_wait(wait->app->terminal, true);
        if (event.kind == EVENT_END ||
            (event.kind == EVENT_KEY && app_is_back(wait->app, event.key)))
            return false;
        if (event.kind == EVENT_DRAW)
            draw_progress(wait->app, ticks, total, event.canvas);
        if (event.kind == EVENT_TICK)
            break;
    }
    wait->look_at = clock_now() + WORK_BETWEEN_LOOKS;
    return true;
}

Run *resume_screen(App *app, const Interrupted *interrupted, Keeper *keeper, Error *error)
{
    if (run_is_live(&interrupted->path) && !may_take_over(app, interrupted)) {
        error_set(error, (Place){0, 0}, "the run is left to the arcade that is playing it");
        return NULL;
    }
    Wait wait = {app, clock_now() + SHOW_WAIT_AFTER};
    Run *run = resume_run(&interrupted->path, &app->records, keeper,
                          (Progress){note_progress, &wait}, error);
    if (run && error->text[0])
        app_notify(app, "%s", error->text);
    else if (run && interrupted->unreadable.text[0])
        app_notify(app, "A later run cannot be resumed: %s", interrupted->unreadable.text);
    return run;
}
