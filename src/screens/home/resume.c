#include "resume.h"

#include "screens/app_keys.h"
#include "screens/loop.h"
#include "screens/room/room.h"
#include "screens/run/local.h"
#include "session/archive.h"
#include "store/bindings.h"
#include "ui/card.h"

/* A short run is caught up with before any card is shown, and a long one in most of each tick. */
#define WORK_AT_FIRST MILLISECONDS(150)
#define WORK_PER_TICK MILLISECONDS(15)

typedef struct ResumeScreen {
    Screen screen;
    InterruptedRun run;
    Error *failure;
    int yes_key, no_key;
    bool is_catching_up;
    Resumption resumption;
} ResumeScreen;

static void hand_over(ResumeScreen *self)
{
    App *app = self->screen.app;
    Session *session = resume_finish(&self->resumption, self->failure);
    if (!session)
        return;
    if (self->failure->text[0])
        app_notify(app, "%s", self->failure->text);
    else if (self->run.unreadable.text[0])
        app_notify(app, "A later run cannot be resumed: %s", self->run.unreadable.text);
    self->failure->text[0] = '\0';
    local_run_open(app, session);
}

static void catch_up(ResumeScreen *self, Micros duration)
{
    const Micros deadline = clock_now() + duration;
    bool is_sound = true;
    while (is_sound && !resume_is_caught_up(&self->resumption)) {
        if (clock_now() >= deadline)
            return;
        is_sound = resume_step(&self->resumption, self->failure);
    }
    self->is_catching_up = false;
    self->screen.is_done = true;
    if (is_sound)
        hand_over(self);
}

static void go_back_to_room(ResumeScreen *self)
{
    App *app = self->screen.app;
    RoomClient client;
    self->screen.is_done = true;
    if (client_resume(&client, &self->run.in_room, app->settings.names[0], self->failure))
        room_screen_open(app, &client, false, self->failure);
}

static void begin(ResumeScreen *self)
{
    if (self->run.in_room.room[0]) {
        go_back_to_room(self);
        return;
    }
    self->is_catching_up =
        resume_begin(&self->resumption, &self->run.path, &self->screen.app->bests, self->failure);
    if (self->is_catching_up)
        catch_up(self, WORK_AT_FIRST);
    else
        self->screen.is_done = true;
}

static void take_event(Screen *screen, Event event)
{
    ResumeScreen *self = (ResumeScreen *)screen;
    if (self->is_catching_up) {
        if (event.kind == EVENT_TICK)
            catch_up(self, WORK_PER_TICK);
        else if (event_is_press(event) && app_is_back(screen->app, event.key))
            screen->is_done = true;
    } else if (event_is_press(event)) {
        if (keymap_is_spare(app_keymap(screen->app), event.key, self->yes_key))
            begin(self);
        else
            screen->is_done = true;
    }
}

static void draw_question(const ResumeScreen *self, Canvas *canvas)
{
    Card card = {.title = "Take this run over?", .colour = ORANGE, .width = 50};
    card_add(&card, LINE_CENTRED, WHITE, "Another arcade is playing %s, at %s.",
             self->run.key.level, phrase_clock(self->run.ticks / TICKS_PER_SECOND).text);
    card_add(&card, LINE_CENTRED, SILVER, "Going on here will end it there.");
    card_add_gap(&card);
    Hints *hints = card_add_hints(&card);
    hints_add(hints, key_name(self->yes_key).text, "go on here");
    hints_add(hints, key_name(self->no_key).text, "leave it");
    card_draw(&card, &(View){0}, canvas);
}

static void draw_progress(const ResumeScreen *self, Canvas *canvas)
{
    const int ticks = self->resumption.session->run->ticks;
    const int total = self->resumption.locked.recording.ticks;
    Card card = {.title = "Resuming", .colour = CYAN, .width = 44};
    card_add(&card, LINE_CENTRED, WHITE, "%s", phrase_gauge(ticks, total, 40).text);
    card_add(&card, LINE_CENTRED, SILVER, "Catching up: %s of %s",
             phrase_clock(ticks / TICKS_PER_SECOND).text,
             phrase_clock(total / TICKS_PER_SECOND).text);
    card_add_gap(&card);
    app_hint(self->screen.app, card_add_hints(&card), ACTION_QUIT, "not now");
    card_draw(&card, &(View){0}, canvas);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const ResumeScreen *self = (const ResumeScreen *)screen;
    if (self->is_catching_up)
        draw_progress(self, canvas);
    else
        draw_question(self, canvas);
}

static bool wants_ticks(const Screen *screen)
{
    return ((const ResumeScreen *)screen)->is_catching_up;
}

static void close_screen(Screen *screen)
{
    ResumeScreen *self = (ResumeScreen *)screen;
    if (!self->is_catching_up)
        return;
    resume_give_up(&self->resumption);
    error_set(self->failure, (Place){0, 0}, "not resumed; the run is still there");
}

InterruptedRun resume_screen_find(App *app)
{
    Scores *scores = &app->bests.scores;
    InterruptedRun run = resume_find(scores);
    while (run.in_room.room[0] && !client_can_reach(&run.in_room)) {
        const InterruptedRun ended = run;
        run = archive_end_run_if_open(scores, &ended.path) ? resume_find(scores)
                                                           : (InterruptedRun){0};
        if (!run.is_found)
            error_set(&run.unreadable, (Place){0, 0},
                      "room '%s' has closed; its recording is kept as %s", ended.in_room.room,
                      ended.path.text);
    }
    return run;
}

void resume_screen_open(App *app, const InterruptedRun *run, Error *failure)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen};
    ResumeScreen *self = loop_push(app, &kind, sizeof *self);
    self->run = *run;
    self->failure = failure;
    self->yes_key = keymap_spare_key(app_keymap(app), 'y', 'n');
    self->no_key = keymap_spare_key(app_keymap(app), 'n', self->yes_key);
    if (runs_is_live(&run->path))
        error_set(failure, (Place){0, 0}, "the run is left to the arcade that is playing it");
    else
        begin(self);
}
