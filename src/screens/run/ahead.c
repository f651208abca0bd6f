#include "ahead.h"

#include "keys.h"
#include "teacher.h"

static bool is_measured(const App *app)
{
    return app_setting(app, SETTING_RUN_AHEAD) == RUN_AHEAD_AUTO;
}

static Lead choose_lead(const App *app)
{
    const int setting = app_setting(app, SETTING_RUN_AHEAD);
    return is_measured(app) ? lead_for_measured_delay(terminal_link(app->terminal).usual_delay_ms)
                            : lead_for_delay(setting == RUN_AHEAD_OFF ? 0 : setting);
}

void run_ahead_begin(RunScreen *self)
{
    self->lead = choose_lead(self->screen.app);
}

void run_ahead_follow_tick(RunScreen *self, const Input *inputs)
{
    const App *app = self->screen.app;
    if (is_measured(app))
        lead_follow(&self->lead, terminal_link(app->terminal).usual_delay_ms);
    ahead_note_tick(&self->ahead, run_screen_run(self), inputs);
}

static Guess guess_keys(const RunScreen *self)
{
    Guess guess = {
        .ticks = self->is_steering ? self->lead.ticks : 0, self->first_seat, self->players};
    if (guess.ticks == 0)
        return guess;
    Steering steering = steering_guess(&self->steering, guess.ticks);
    for (int i = 0; i < guess.ticks; i++)
        run_keys_resolve(self, &steering, guess.inputs[i]);
    guess.auto_fire = run_keys_auto_fire(self) ? &self->steering.setup.controls : NULL;
    return guess;
}

Canvas run_ahead_draw_scene(RunScreen *self, const Session *session, Canvas *canvas)
{
    const Guess guess = guess_keys(self);
    Scene *scene = &self->scene;
    scene->run = ahead_play(&self->ahead, session->run, &guess);
    scene->view.ghost = session_ghost(session, scene->run);
    Canvas content = app_draw_scene(self->screen.app, scene, canvas);
    scene->run = session->run;
    teacher_draw(self, &content);
    return content;
}

void run_ahead_explain(const RunScreen *self, Card *card)
{
    const App *app = self->screen.app;
    const int ticks = choose_lead(app).ticks;
    if (!ahead_is_possible(run_screen_run(self)))
        return;
    if (ticks > 0)
        card_add(
            card, LINE_CENTRED, ICE,
            "The game is shown %d ms early, so that your keys arrive at the moment that you saw.",
            10 * hundredths_of(ticks));
    else if (is_measured(app) && terminal_link(app->terminal).is_hidden)
        card_add(card, LINE_CENTRED, ICE,
                 "The link's delay cannot be measured here. If keys feel late, set run-ahead in "
                 "the settings.");
}
