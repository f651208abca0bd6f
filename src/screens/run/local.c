#include "local.h"

#include "ahead.h"
#include "local_state.h"
#include "screens/prompt.h"
#include "watch.h"

enum { STALL_COUNTDOWN_TICKS = 120, PAUSE_COUNTDOWN_TICKS = 90, RESTART_REST_TICKS = 15 };

static void go_to(LocalRun *self, RunCard card)
{
    run_screen_open_card(&self->live, card);
}

/* Between the levels of a tour the run ticks once for each key that chooses, and by the clock only
 * while something moves. */
static bool shows_tour(const LocalRun *self)
{
    return self->live.card == CARD_NONE && run_is_between_levels(self->session->run);
}

/* Play cannot go on in a run that is over, or on a link that has stalled. */
static void follow_card(RunScreen *live)
{
    LocalRun *self = (LocalRun *)live;
    const Run *run = self->session->run;
    bool steers = live->card == CARD_NONE || live->card == CARD_COUNTDOWN;
    if (steers && (run_is_over(run) || run_is_between_levels(run))) {
        live->card = run_is_over(run) ? CARD_RESULT : CARD_NONE;
        steers = false;
    } else if (steers && terminal_link(live->screen.app->terminal).stalled) {
        live->card = CARD_STALL;
        steers = false;
    }
    if (live->is_steering && !steers)
        session_flush(self->session);
    run_screen_set_steering(live, steers);
    if (live->card == CARD_RESULT && live->ended_at == 0) {
        local_close(self);
        self->game_summary = result_card_summarise_game(self->session);
        live->ended_at = clock_now();
    }
    live->screen.needs_the_field = steers && live->card == CARD_NONE;
    self->countdown_length =
        live->card == CARD_STALL ? STALL_COUNTDOWN_TICKS : PAUSE_COUNTDOWN_TICKS;
    self->countdown_ticks = self->countdown_length;
}

static void close_screen(Screen *screen)
{
    local_free((LocalRun *)screen);
}

/* The file is read again, so a level can be edited in one pane and played in another. If it will
 * not load, the player can go back to the old run instead. */
static void start_level(LocalRun *self, const LevelSource *source, RunCard then)
{
    App *app = self->live.screen.app;
    RunPlan plan = self->session->run->plan;
    plan.source = *source;
    if (plan.journey.text[0] && source->word.grade > 0)
        plan.journey = journey_word_of(source->word);
    if (local_is_past_daily(self)) {
        plan = daily_plan(daily_today());
        then = CARD_START;
    }
    if (self->trial)
        plan.seed = random_next(&app->seeds);
    else
        app_prepare(app, &plan);
    Run *run = run_start(&plan, &self->trouble);
    if (!run) {
        if (self->live.card != CARD_TROUBLE)
            self->live.card_behind = self->live.card;
        self->wanted = plan.source;
        self->card_wanted = then;
        go_to(self, CARD_TROUBLE);
        return;
    }
    local_replace(self, run);
    go_to(self, then);
}

static void restart(LocalRun *self)
{
    const Run *run = self->session->run;
    if (local_can_restart(self))
        start_level(self, &run->plan.source,
                    self->live.card == CARD_START || run->tour ? CARD_START : CARD_NONE);
}

static void tick_tour(LocalRun *self, const Input *inputs)
{
    const Tour *tour = self->session->run->tour;
    const TourPhase before = tour->phase;
    session_tick(self->session, inputs, recorded_picture_source(&self->live.recorded));
    if (before != TOUR_CHOOSING && tour->phase == before)
        return;
    session_flush(self->session);
    self->live.steering = (Steering){0};
    go_to(self, tour->phase == TOUR_PLAYING ? CARD_START : CARD_NONE);
}

/* With every level played, leaving must not cost the win. */
static bool take_tour_key(LocalRun *self, Key key, Action action)
{
    if (action == ACTION_QUIT && !tour_is_played_out(self->session->run->tour))
        return false;
    while (action == ACTION_QUIT && self->live.card != CARD_RESULT)
        tick_tour(self, (const Input[SEAT_LIMIT]){{.act = true, .second = true}});
    int player = 0;
    const Input input = run_keys_tour_input(&self->live, key, &player);
    Input inputs[SEAT_LIMIT] = {0};
    inputs[player] = input;
    if (input.act || input.second || input.x != 0)
        tick_tour(self, inputs);
    return true;
}

static bool take_ghost_key(LocalRun *self, Key key)
{
    App *app = self->live.screen.app;
    if (self->next_medal == MEDAL_NONE ||
        !keymap_is_spare(run_screen_keymap(&self->live), key, run_keys_of_cards(&self->live).ghost))
        return false;
    app->races_medal_ghost = !app->races_medal_ghost;
    local_choose_ghost(self);
    terminal_redraw(app->terminal);
    return true;
}

/* In play and in the pause. A key that is held would restart the run over and over. */
static bool take_restart_key(LocalRun *self, Key key, Action action)
{
    if (action == ACTION_RESTART &&
        (self->session->run->ticks > RESTART_REST_TICKS || self->live.card == CARD_PAUSE)) {
        restart(self);
    } else if (key.code == CODE_BACKSPACE && local_can_go_back(self)) {
        local_go_back(self);
        go_to(self, CARD_PAUSE);
    } else {
        return false;
    }
    return true;
}

static bool take_start_key(LocalRun *self, Key key, Action action)
{
    const bool leaves = key.code == CODE_ESCAPE || action == ACTION_QUIT;
    const bool starts = action == ACTION_ACT || action == ACTION_ACT_2 || key.code == CODE_ENTER;
    if (leaves && self->session->is_open)
        go_to(self, CARD_LEAVE);
    else if (leaves)
        self->live.screen.is_done = true;
    else if (action == ACTION_RESTART || (starts && local_is_past_daily(self)))
        restart(self);
    else if (starts)
        go_to(self, CARD_NONE);
    else
        return take_ghost_key(self, key);
    return true;
}

static bool take_pause_key(LocalRun *self, Key key, Action action)
{
    const SteeringSetup setup = run_keys_steering(&self->live);
    if (run_screen_ends_pause(key, action) &&
        (setup.controls.counts_down_after_pause || self->live.players > 1))
        go_to(self, CARD_COUNTDOWN);
    else if (watchers_take_key(self->live.screen.app, setup.keymap, key))
        self->watchers = (Watchers){.listed_at = clock_now()};
    else
        return false;
    return true;
}

/* No key that steers does anything here. */
static void take_result_key(LocalRun *self, Key key, Action action)
{
    App *app = self->live.screen.app;
    const Keymap keymap = run_screen_keymap(&self->live);
    const CardKeys keys = run_keys_of_cards(&self->live);
    const char *recording = self->session->recorder.path.text;
    const bool acts = key.code == CODE_ENTER || action == ACTION_ACT || action == ACTION_ACT_2;
    const bool asks_for_next =
        keymap_is_spare(keymap, key, keys.next) || (acts && local_goes_on(self));
    const bool asks_for_menu = keymap_is_spare(keymap, key, keys.menu);
    if (self->live.card == CARD_MORE && app_is_back(app, key)) {
        go_to(self, CARD_RESULT);
    } else if (self->trial && (acts || asks_for_menu)) {
        self->live.screen.is_done = true;
    } else if (asks_for_next && self->next.name[0]) {
        start_level(self, &self->next, CARD_START);
    } else if (action == ACTION_RESTART || acts) {
        restart(self);
    } else if (asks_for_menu || key.code == CODE_ESCAPE || action == ACTION_QUIT) {
        app->wants_menu = asks_for_menu;
        self->live.screen.is_done = true;
    } else if (action == ACTION_HELP) {
        go_to(self, self->live.card == CARD_MORE ? CARD_HELP : CARD_MORE);
    } else if (recording[0] && keymap_is_spare(keymap, key, keys.watch)) {
        watch_screen_open_file(app, recording);
    } else if (recording[0] && keymap_is_spare(keymap, key, keys.keep)) {
        prompt_to_keep_run(app, recording);
    } else if (keymap_is_spare(keymap, key, keys.take_away)) {
        local_take_away(self);
    } else {
        take_ghost_key(self, key);
    }
}

static bool take_key(RunScreen *live, Key key, Action action)
{
    LocalRun *self = (LocalRun *)live;
    switch (live->card) {
    case CARD_START:
        return take_start_key(self, key, action);
    case CARD_COUNTDOWN:
    case CARD_STALL:
        /* A lone player's key ends the countdown after a pause. Of two, the other may not be ready.
         */
        if (action == ACTION_PAUSE || action == ACTION_QUIT)
            go_to(self, CARD_PAUSE);
        else if (action == ACTION_RESTART && live->card == CARD_COUNTDOWN)
            restart(self);
        else if (live->card == CARD_COUNTDOWN && live->players == 1)
            go_to(self, CARD_NONE);
        return true;
    case CARD_LEAVE:
        self->is_left_for_later =
            local_can_leave_for_later(self) && run_screen_confirms_leaving(live, key);
        live->screen.is_done = local_can_leave_for_later(self) && key.code == CODE_BACKSPACE;
        return live->screen.is_done;
    case CARD_RESULT:
    case CARD_MORE:
        take_result_key(self, key, action);
        return true;
    case CARD_TROUBLE:
        if (app_is_back(live->screen.app, key))
            go_to(self, live->card_behind);
        else
            start_level(self, &self->wanted, self->card_wanted);
        return true;
    default: /* nothing is lost by leaving a toy or a trial, so there is no question */
        live->screen.is_done = (action == ACTION_QUIT &&
                                (self->trial || self->session->run->level.kind == LEVEL_TOY)) ||
                               (self->trial && key.code == CODE_ESCAPE);
        if (shows_tour(self))
            return take_tour_key(self, key, action);
        return live->screen.is_done || take_restart_key(self, key, action) ||
               (live->card == CARD_PAUSE && take_pause_key(self, key, action));
    }
}

static void tick_with_keys(LocalRun *self)
{
    Session *session = self->session;
    const Run *run = session->run;
    Input inputs[SEAT_LIMIT];
    for (int seat = 0; seat < run_seats(run); seat++)
        inputs[seat] = (Input){.absent = true};
    run_keys_read(&self->live, &self->live.steering, inputs);
    if (run->ticks == 0 && !session->is_open && !self->trial)
        session_open(session);
    session_tick(session, inputs, recorded_picture_source(&self->live.recorded));
    if (self->trial)
        self->trial->follow(self->trial->context, run);
    run_ahead_follow_tick(&self->live, inputs);
    run_screen_follow_alarms(&self->live, true);
    if (run_is_over(run) || run_is_between_levels(run))
        go_to(self, CARD_NONE);
}

/* A countdown starts afresh for as long as the link is stalled. */
static void tick(LocalRun *self)
{
    if (local_awaits_board(self)) {
        const BoardNeed need = local_need(self);
        app_follow_hall(self->live.screen.app, &need);
    }
    if (shows_tour(self))
        tick_tour(self, (const Input[SEAT_LIMIT]){0});
    else if (self->live.card == CARD_NONE)
        tick_with_keys(self);
    else if (self->live.card == CARD_RESULT)
        self->live.result_ticks++;
    else if (terminal_link(self->live.screen.app->terminal).stalled)
        self->countdown_ticks = self->countdown_length;
    else if (--self->countdown_ticks == 0)
        go_to(self, CARD_NONE);
}

static bool is_under_way(const LocalRun *self)
{
    return self->live.is_steering || self->live.card == CARD_STALL;
}

static bool wants_ticks(const Screen *screen)
{
    const LocalRun *self = (const LocalRun *)screen;
    if (local_awaits_board(self))
        return true;
    if (shows_tour(self))
        return self->session->run->tour->phase != TOUR_CHOOSING;
    if (self->live.card == CARD_RESULT)
        return self->live.result_ticks < result_card_ticks(self->session);
    return is_under_way(self);
}

static void tell_of_stall(LocalRun *self)
{
    const bool is_stalled = terminal_link(self->live.screen.app->terminal).stalled;
    if (is_stalled != self->is_marked_stalled)
        session_mark_stalled(self->session, is_stalled);
    self->is_marked_stalled = is_stalled;
}

/* Keys that were queued behind a stall steer nothing, as its card is open by then. */
static void take_event(Screen *screen, Event event)
{
    LocalRun *self = (LocalRun *)screen;
    tell_of_stall(self);
    if (event.kind == EVENT_KEY)
        run_screen_take_key(&self->live, event.key);
    else if (event.kind == EVENT_TICK && wants_ticks(screen))
        tick(self);
    else if ((event.kind == EVENT_AWAY || event.kind == EVENT_STALL) && is_under_way(self))
        go_to(self, event.kind == EVENT_AWAY ? CARD_PAUSE : CARD_STALL);
}

static void draw(Screen *screen, Canvas *canvas)
{
    LocalRun *self = (LocalRun *)screen;
    Scene *scene = &self->live.scene;
    tell_of_stall(self);
    if (self->session->trouble.text[0])
        app_notify_unsaved(screen->app, &self->session->trouble);
    scene->hints =
        local_make_hints(self, scene_hint_columns(scene, (Point){canvas->width, canvas->height}));
    Canvas content = run_ahead_draw_scene(&self->live, self->session, canvas);
    watchers_follow(&self->watchers, screen->app);
    watchers_draw(&self->watchers, &content);
    run_screen_draw_card(&self->live, true, canvas);
}

static const Run *run_of(const RunScreen *live)
{
    return ((const LocalRun *)live)->session->run;
}

static LocalRun *open_screen(App *app)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen};
    static const RunSource source = {
        .stops_for_cards = true, "quit", run_of, take_key, local_make_card, follow_card};
    LocalRun *self = loop_push(app, &kind, sizeof *self);
    self->live.source = &source;
    return self;
}

void local_trial_open(App *app, Run *run, Trial *trial)
{
    LocalRun *self = open_screen(app);
    self->trial = trial;
    local_adopt(self, local_new_session(self, run));
    go_to(self, CARD_NONE);
}

void local_run_open(App *app, Session *session)
{
    LocalRun *self = open_screen(app);
    const Run *run = session->run;
    local_adopt(self, session);
    if (!play_is_fixed(run->plan.kind))
        app->options.players = self->live.players;
    if (run->plan.kind == PLAY_TIME_TRIAL)
        app->options.is_time_trial = true;
    if (!run_is_between_levels(run) || run_is_over(run))
        self->live.card = run->level_ticks == 0 ? CARD_START : CARD_PAUSE;
}
