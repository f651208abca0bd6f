#include "practice.h"

#include "screens/run/local.h"

/* The room's own seed is not given away. */
void room_practice_begin(RoomScreen *self)
{
    App *app = self->live.screen.app;
    const Run *chosen = self->waiting.chooser.preview;
    if (!chosen)
        return;
    RunPlan plan = chosen->plan;
    Error error;
    app->options.players = 1;
    app_prepare(app, &plan);
    plan.difficulty = chosen->plan.difficulty;
    Run *run = run_start(&plan, &error);
    if (run)
        local_run_open(app, app_new_session(app, run));
    else
        app_notify(app, "%s", error.text);
}

void room_practice_tell(RoomScreen *self)
{
    App *app = self->live.screen.app;
    const Member *member = &self->client.member;
    const RoomState *state = &member->state;
    const RoomState *known = &self->remarks.known;
    const Phrase key = key_name(app->settings.keys[ACTION_QUIT][0]);
    for (int i = 0; i < state->count; i++) {
        const Person *person = &state->people[i];
        if (i == member->place || !person_is_in(person) ||
            (i < known->count && known->people[i].id == person->id))
            continue;
        app_notify(app, "%s has come. Leave this run with %s, and you are back in the room.",
                   person->name, key.text);
        app_ring(app);
        terminal_redraw(app->terminal);
    }
    if (state->countdown > 0 && known->countdown == 0) {
        app_notify(app, "The others are ready, and the round starts in %d s.", state->countdown);
        terminal_redraw(app->terminal);
    }
}

void room_practice_end(RoomScreen *self)
{
    for (Screen *each = self->live.screen.app->top_screen; each != &self->live.screen;
         each = each->below)
        each->is_done = true;
}
