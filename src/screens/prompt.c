#include "prompt.h"

#include "hall/guest_names.h"
#include "loop.h"
#include "session/run_list.h"
#include "ui/card.h"
#include "ui/text_field.h"

typedef struct Prompt {
    Screen screen;
    const char *title, *text, *leaving;
    int width;
    int extra_width;                       /* that may be typed, beyond the width that is shown */
    bool (*accept)(struct Prompt *prompt); /* sets the refusal if it does not */
    char typed[4 * KEPT_NAME_SIZE];
    Error refusal;
    Visit *visit;
    Path path;
} Prompt;

static void take_event(Screen *screen, Event event)
{
    Prompt *self = (Prompt *)screen;
    if (!event_is_typed(event))
        return;
    if (event.key.code == CODE_ESCAPE)
        screen->is_done = true;
    else if (text_field_take_key(self->typed, sizeof self->typed, self->width + self->extra_width,
                                 event.key))
        screen->is_done = self->accept(self);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const Prompt *self = (const Prompt *)screen;
    const View view = app_view(screen->app);
    Card card;
    card_begin(&card, self->title, CYAN, 52);
    card.has_heading = true;
    card_add(&card, LINE_CENTRED, SILVER, "%s", self->text);
    card_add_gap(&card);
    card_add(&card, LINE_CENTRED, WHITE, "name: %s%.*s", self->typed,
             int_max(0, self->width - text_width(self->typed)), "________________________");
    card_add(&card, LINE_CENTRED, ORANGE, "%s ", self->refusal.text);
    Hints *hints = card_add_hints(&card);
    hints_add(hints, "enter", "done");
    hints_add(hints, "esc", self->leaving);
    layout_draw_stars(canvas);
    card_draw(&card, &view, canvas);
}

static Prompt *open_prompt(App *app)
{
    static const ScreenKind kind = {.take_event = take_event, .draw = draw};
    Prompt *self = loop_push(app, &kind, sizeof *self);
    self->screen.takes_text = true;
    return self;
}

static bool accept_guest_name(Prompt *self)
{
    return visit_take_name(self->visit, self->typed, &self->refusal);
}

void prompt_for_guest_name(App *app, Visit *visit)
{
    Prompt *self = open_prompt(app);
    self->title = "Welcome";
    self->text = visit->key[0] ? "Choose a name of 2 to 15 letters, digits or dashes. It is yours "
                                 "for good, as your SSH key will be known again."
                               : "Choose a name for this visit. Come with an SSH key to keep a "
                                 "name and your scores, and to get on the board.";
    if (visit->is_key_not_kept)
        self->text =
            "Choose a name for this visit. This arcade has as many regular guests as it can keep.";
    self->leaving = "leave";
    self->width = GUEST_NAME_SIZE - 2;
    self->extra_width = 1 + INVITATION_CODE_LENGTH;
    self->accept = accept_guest_name;
    self->visit = visit;
}

/* What a guest keeps is never removed to make room, so it may take only half of their disk. */
static bool accept_run_name(Prompt *self)
{
    App *app = self->screen.app;
    if (!app_may_keep_more(app))
        return fail(&self->refusal, "You have no room for more. Remove one that you have kept.");
    if (!run_list_keep(self->path.text, self->typed, &self->refusal))
        return false;
    app_notify(app, "Kept as '%s', among your recordings%s.", self->typed,
               app_rights(app).keeps_files ? "" : ", until you leave");
    return true;
}

void prompt_to_keep_run(App *app, const char *path)
{
    Prompt *self = open_prompt(app);
    self->title = "Keep it";
    self->text = "A recording that has a name is never removed to make room.";
    self->leaving = "back";
    self->width = KEPT_NAME_SIZE - 1;
    self->accept = accept_run_name;
    TEXT_SET(self->path.text, "%s", path);
}
