#include "play.h"

/* Keys are not heard for this long after a run ends: they were meant for the game. */
#define RESULT_DEAF_TIME MILLISECONDS(700)

typedef enum Stage {
    STAGE_START,
    STAGE_PLAY,
    STAGE_STALL,
    STAGE_PAUSE,
    STAGE_RESULT,
    STAGE_AGAIN,
    STAGE_NEXT,
    STAGE_MENU,
    STAGE_LEAVE,
} Stage;

static void draw(Play *play, Canvas *canvas, CardMaker *make_card)
{
    App *app = play->app;
    Scene *scene = &play->scene;
    TEXT_SET(scene->hints, "%s|%s|pause|%s|help", play_key_hints(play).text,
             app_key_name(app, ACTION_PAUSE).text, app_key_name(app, ACTION_HELP).text);
    scene->view.ghost = play->keeper.ghost;
    if (play->keeper.trouble.text[0])
        app_complain(app, &play->keeper.trouble);
    scene_draw_for(scene, app->terminal, canvas);
    if (make_card) {
        Card card = {0};
        make_card(play, &card);
        card_draw(&card, canvas);
    }
    app_show(app, canvas);
}

/* Shows a card until a key is pressed. False if the program must end instead. */
static bool ask(Play *play, CardMaker *make_card, Key *key)
{
    terminal_redraw(play->app->terminal);
    for (;;) {
        const Event event = terminal_wait(play->app->terminal, false);
        *key = event.key;
        if (event.kind == EVENT_DRAW)
            draw(play, event.canvas, make_card);
        if (event.kind == EVENT_END || (event.kind == EVENT_KEY && key->motion == MOTION_PRESS))
            return event.kind == EVENT_KEY;
    }
}

static void show_help(Play *play)
{
    Key key;
    ask(play, help_card, &key);
}

/* Leaving a run by choice ends it. One that a signal or a hangup cuts short can be resumed. */
static void close_run(Play *play)
{
    if (!play->keeper.active)
        return;
    const bool ends = run_is_over(play->run) || !terminal_is_ending();
    play->app->left_a_run |= !ends && play->keeper.recorder.descriptor >= 0;
    keeper_close(&play->keeper, ends);
    if (play->keeper.trouble.text[0])
        app_complain(play->app, &play->keeper.trouble);
    app_load_scores(play->app);
}

static void drop_run(Play *play)
{
    close_run(play);
    keeper_free(&play->keeper);
    run_free(play->run);
}

static void adopt(Play *play, Run *run, const Keeper *resumed)
{
    play->run = run;
    play->scene = (Scene){.run = run, .view = play->scene.view};
    if (resumed) {
        play->keeper = *resumed;
    } else {
        keeper_init(&play->keeper, run, play->app->settings.name);
        keeper_load_ghost(&play->keeper);
    }
    const TableKey key = table_key_of(run);
    const ScoreTable table = scores_table(&play->app->scores, &key);
    if (table.count > 0 && !run->plan.game->timed)
        TEXT_SET(play->scene.best, "best %s", score_result(table.top).text);

    Catalogue catalogue = catalogue_load(run->plan.game);
    const int index = catalogue_find(&catalogue, run->plan.source.name);
    const bool has_next = index >= 0 && index + 1 < catalogue.count &&
                          catalogue.listings[index].fingerprint == run->level.fingerprint;
    play->next = has_next ? catalogue.listings[index + 1].source : (Source){0};
    catalogue_free(&catalogue);
}

/* The file is read again, so a level can be edited in one pane and played in another. If it will
 * not load, the player can go back to the old run instead. */
static Stage begin(Play *play, Source source, Stage then, Stage instead)
{
    Plan plan = play->run->plan;
    plan.source = source;
    app_prepare(play->app, &plan);
    for (;;) {
        Run *run = run_start(&plan, &play->trouble);
        if (run) {
            drop_run(play);
            adopt(play, run, NULL);
            return then;
        }
        Key key;
        if (!ask(play, trouble_card, &key))
            return STAGE_LEAVE;
        if (app_is_back(play->app, key))
            return instead;
    }
}

/* The keys that work in play and on the cards before and during it. */
static void toggle(Play *play, Action action)
{
    if (action == ACTION_AUTO_FIRE)
        play->auto_fire = !play->auto_fire;
    if (action == ACTION_COLLISIONS)
        play->scene.view.collisions = !play->scene.view.collisions;
}

static Stage wait_to_start(Play *play)
{
    for (Key key; ask(play, start_card, &key) && !app_is_back(play->app, key);) {
        const Action action = app_action(play->app, key);
        if (action == ACTION_ACT || key.code == CODE_ENTER)
            return STAGE_PLAY;
        if (action == ACTION_RESTART)
            return begin(play, play->run->plan.source, STAGE_START, STAGE_START);
        if (action == ACTION_HELP)
            show_help(play);
        toggle(play, action);
    }
    return STAGE_LEAVE;
}

static Stage ask_to_abandon(Play *play)
{
    Key key;
    if (play->run->level.kind == LEVEL_TOY || !ask(play, abandon_card, &key))
        return STAGE_LEAVE;
    const Action action = app_action(play->app, key);
    const bool yes = action == ACTION_QUIT || key.code == CODE_ENTER ||
                     (action == ACTION_NONE && key.code == 'y');
    return yes ? STAGE_LEAVE : STAGE_PAUSE;
}

static Stage stay_paused(Play *play)
{
    for (Key key; ask(play, pause_card, &key);) {
        const Action action = app_action(play->app, key);
        if (action == ACTION_PAUSE || key.code == CODE_ENTER)
            return STAGE_PLAY;
        if (action == ACTION_RESTART)
            return STAGE_AGAIN;
        if (action == ACTION_QUIT)
            return ask_to_abandon(play);
        if (action == ACTION_HELP)
            show_help(play);
        toggle(play, action);
    }
    return STAGE_LEAVE;
}

/* Waits for the link and counts down. Keys that were queued behind the stall steer nothing. */
static Stage ride_out_stall(Play *play)
{
    Terminal *terminal = play->app->terminal;
    play->countdown_ticks = COUNTDOWN_TICKS;
    terminal_redraw(terminal);
    while (play->countdown_ticks > 0) {
        const Event event = terminal_wait(terminal, true);
        if (event.kind == EVENT_END)
            return STAGE_LEAVE;
        if (event.kind == EVENT_DRAW)
            draw(play, event.canvas, countdown_card);
        if (event.kind == EVENT_TICK)
            play->countdown_ticks =
                terminal_link(terminal).stalled ? COUNTDOWN_TICKS : play->countdown_ticks - 1;
        const bool pressed = event.kind == EVENT_KEY && event.key.motion == MOTION_PRESS;
        const Action action = pressed ? app_action(play->app, event.key) : ACTION_NONE;
        if (event.kind == EVENT_AWAY || action == ACTION_PAUSE || action == ACTION_QUIT)
            return STAGE_PAUSE;
    }
    return STAGE_PLAY;
}

static void tick(Play *play)
{
    const int alarms = play->run->status.alarms;
    Input input = hands_tick(&play->hands);
    input.wheel = play_is_wheel(play);
    input.act |= play->auto_fire && play->hands.controls.offers_auto_fire;
    if (play->run->ticks == 0 && !play->keeper.active)
        keeper_begin(&play->keeper);
    run_tick(play->run, input);
    keeper_tick(&play->keeper, input);
    if (play->run->status.alarms > alarms && app_setting(play->app, SETTING_BELL))
        terminal_ring(play->app->terminal);
}

/* Plays until the run ends or something interrupts it. Returns the key that did, if any. */
static Event play_on(Play *play)
{
    Terminal *terminal = play->app->terminal;
    play->hands = hands_new(play_controls(play), play_key_mode(play));
    Event event = {.kind = EVENT_TICK};
    while (!run_is_over(play->run)) {
        event = terminal_wait(terminal, true);
        if (play->hands.mode != play_key_mode(play))
            play->hands = hands_new(play_controls(play), play_key_mode(play));
        const Action action = app_event_action(play->app, event);

        const bool is_fresh = event.key.motion == MOTION_PRESS;
        const bool interrupts =
            action == ACTION_PAUSE || action == ACTION_HELP || action == ACTION_QUIT;

        if (event.kind == EVENT_TICK)
            tick(play);
        else if (event.kind == EVENT_DRAW)
            draw(play, event.canvas, NULL);
        else if (event.kind != EVENT_KEY || (is_fresh && interrupts))
            break;
        else if (action <= ACTION_ACT && event.key.motion == MOTION_RELEASE)
            hands_release(&play->hands, action);
        else if (action <= ACTION_ACT)
            hands_press(&play->hands, action);
        else if (is_fresh)
            toggle(play, action);
    }
    return event;
}

static Stage play_until_stopped(Play *play)
{
    Terminal *terminal = play->app->terminal;
    if (terminal_link(terminal).stalled)
        return STAGE_STALL;
    terminal_want_key_up(terminal, app_setting(play->app, SETTING_KEYS) == KEYS_AUTO);
    const Event event = play_on(play);
    keeper_flush(&play->keeper);
    terminal_want_key_up(terminal, false);

    if (run_is_over(play->run))
        return STAGE_RESULT;
    if (event.kind == EVENT_END)
        return STAGE_LEAVE;
    if (event.kind == EVENT_STALL)
        return STAGE_STALL;
    const Action action = app_event_action(play->app, event);
    if (action == ACTION_HELP)
        show_help(play);
    return action == ACTION_QUIT ? ask_to_abandon(play) : STAGE_PAUSE;
}

/* No key that steers or fires does anything here. */
static Stage show_result(Play *play)
{
    close_run(play);
    const Micros deaf_until = clock_now() + RESULT_DEAF_TIME;
    const bool has_next = play->next.name[0] != '\0';
    for (Key key; ask(play, result_card, &key);) {
        const Action action = app_action(play->app, key);
        const int letter = action == ACTION_NONE ? key.code : 0;
        if (clock_now() < deaf_until)
            continue;
        if (action == ACTION_RESTART)
            return STAGE_AGAIN;
        if (key.code == CODE_ENTER)
            return has_next && play->run->status.outcome == OUTCOME_WON ? STAGE_NEXT : STAGE_AGAIN;
        if (letter == 'n' && has_next)
            return STAGE_NEXT;
        if (letter == 'm')
            return STAGE_MENU;
        if (app_is_back(play->app, key))
            break;
        if (action == ACTION_HELP)
            show_help(play);
    }
    return STAGE_LEAVE;
}

static Stage perform(Play *play, Stage stage)
{
    switch (stage) {
    case STAGE_START:
        return wait_to_start(play);
    case STAGE_PLAY:
        return play_until_stopped(play);
    case STAGE_STALL:
        return ride_out_stall(play);
    case STAGE_PAUSE:
        return stay_paused(play);
    case STAGE_RESULT:
        return show_result(play);
    case STAGE_AGAIN:
        return begin(play, play->run->plan.source, STAGE_PLAY,
                     run_is_over(play->run) ? STAGE_RESULT : STAGE_PAUSE);
    case STAGE_NEXT:
        return begin(play, play->next, STAGE_START, STAGE_RESULT);
    default:
        return stage;
    }
}

bool play_screen(App *app, Run *run, const Keeper *resumed)
{
    Play play = {.app = app, .auto_fire = app_setting(app, SETTING_AUTO_FIRE)};
    adopt(&play, run, resumed);
    Stage stage = resumed ? STAGE_PAUSE : STAGE_START;
    while (stage != STAGE_MENU && stage != STAGE_LEAVE)
        stage = perform(&play, stage);
    drop_run(&play);
    return stage == STAGE_MENU;
}
