#include "play.h"

/* Keys are not heard for this long after a run ends: they were meant for the game. */
#define RESULT_DEAF_TIME MILLISECONDS(700)

enum { STALL_COUNTDOWN_TICKS = 120, PAUSE_COUNTDOWN_TICKS = 90 };

typedef enum Stage {
    STAGE_START,
    STAGE_PLAY,
    STAGE_GO_ON, /* playing, after a pause */
    STAGE_STALL,
    STAGE_PAUSE,
    STAGE_HELP,
    STAGE_ABANDON,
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
    scene->hints.count = 0;
    play_add_key_hints(play, &scene->hints);
    app_hint(app, &scene->hints, ACTION_PAUSE, "pause");
    app_hint(app, &scene->hints, ACTION_HELP, "help");
    scene->view.ghost = play->keeper.ghost;
    if (play->keeper.trouble.text[0])
        app_complain(app, &play->keeper.trouble);
    scene_draw_for(scene, app->terminal, canvas);
    if (!make_card) {
        app_show_playing(app, canvas);
        return;
    }
    Card card = {0};
    make_card(play, &card);
    card_draw(&card, canvas);
    app_show(app, canvas);
}

/* While the link is stalled, another login may take the run over without asking. */
static Event wait_for_event(Play *play, bool ticking)
{
    const Event event = terminal_wait(play->app->terminal, ticking);
    const bool is_stalled = terminal_link(play->app->terminal).stalled;
    if (is_stalled != play->is_marked_stalled && play->keeper.recorder.descriptor >= 0)
        run_mark_stalled(play->keeper.recorder.descriptor, is_stalled);
    play->is_marked_stalled = is_stalled;
    return event;
}

/* Shows a card until a key is pressed. False if the program must end instead. */
static bool ask(Play *play, CardMaker *make_card, Key *key)
{
    terminal_redraw(play->app->terminal);
    for (;;) {
        const Event event = wait_for_event(play, false);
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
    if (keeper_close(&play->keeper, ends))
        play->app->left_a_run = true;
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
    play->keys_at_pause = (KeyResolver){0};
    play->scene = (Scene){.run = run, .view = play->scene.view};
    if (resumed) {
        play->keeper = *resumed;
    } else {
        keeper_init(&play->keeper, run, &play->app->records, play->app->settings.name);
        keeper_load_ghost(&play->keeper);
    }
    const TableKey key = table_key_of(run);
    const ScoreTable table = scores_table(&play->app->records.scores, &key);
    if (table.count > 0 && !run->plan.game->timed)
        TEXT_SET(play->scene.best, "best %s", score_result(table.top).text);

    Catalogue catalogue = catalogue_load(run->plan.game);
    const int index = catalogue_find(&catalogue, run->plan.source.name);
    const bool has_next = index >= 0 && index + 1 < catalogue.count &&
                          catalogue.listings[index].fingerprint == run->level.fingerprint;
    play->next = has_next ? catalogue.listings[index + 1].source : (LevelSource){0};
    catalogue_free(&catalogue);
}

/* The file is read again, so a level can be edited in one pane and played in another. If it will
 * not load, the player can go back to the old run instead. */
static Stage begin(Play *play, LevelSource source, Stage then, Stage instead)
{
    RunPlan plan = play->run->plan;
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
        play->auto_fire_is_switched = !play->auto_fire_is_switched;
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
                     bindings_is_spare(&play->app->settings, key, play_card_keys(play).yes);
    return yes ? STAGE_LEAVE : STAGE_PAUSE;
}

static Stage stay_paused(Play *play)
{
    for (Key key; ask(play, pause_card, &key);) {
        const Action action = app_action(play->app, key);
        if (action == ACTION_PAUSE || key.code == CODE_ENTER)
            return STAGE_GO_ON;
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

/* After a stall the count waits for the link, and keys that were queued behind the stall steer
 * nothing. After a pause any key ends it, and is given to `steering`. */
static Stage count_back_in(Play *play, Steering *steering)
{
    Terminal *terminal = play->app->terminal;
    play->counts_after_stall = !steering;
    play->countdown_length = steering ? PAUSE_COUNTDOWN_TICKS : STALL_COUNTDOWN_TICKS;
    play->countdown_ticks = play->countdown_length;
    terminal_redraw(terminal);
    while (play->countdown_ticks > 0) {
        const Event event = wait_for_event(play, true);
        const bool pressed = event.kind == EVENT_KEY && event.key.motion == MOTION_PRESS;
        const Action action = pressed ? app_action(play->app, event.key) : ACTION_NONE;
        if (event.kind == EVENT_END)
            return STAGE_LEAVE;
        if (event.kind == EVENT_AWAY || action == ACTION_PAUSE || action == ACTION_QUIT)
            return STAGE_PAUSE;
        if (steering && event.kind == EVENT_STALL)
            return STAGE_STALL;
        if (steering && pressed) {
            steering_take_key(steering, event.key);
            break;
        }
        if (event.kind == EVENT_DRAW)
            draw(play, event.canvas, countdown_card);
        if (terminal_link(terminal).stalled)
            play->countdown_ticks = play->countdown_length;
        else if (event.kind == EVENT_TICK)
            play->countdown_ticks--;
    }
    terminal_redraw(terminal);
    return STAGE_PLAY;
}

static void tick(Play *play, Input input)
{
    const Run *run = play->run;
    const int alarms = run->status.alarms;
    input.wheel = play_is_wheel(play);
    if (play_auto_fires(play) && !run_holds_fire(run))
        input.act = true;
    if (run->ticks == 0 && !play->keeper.active)
        keeper_begin(&play->keeper);
    run_tick(play->run, input);
    keeper_tick(&play->keeper, input);
    if (run->status.alarms > alarms && app_setting(play->app, SETTING_BELL))
        terminal_ring(play->app->terminal);
}

/* Plays until the run ends or something interrupts it. */
static Stage play_on(Play *play, Steering *steering)
{
    while (!run_is_over(play->run)) {
        const Event event = wait_for_event(play, true);
        const bool pressed = event.kind == EVENT_KEY && event.key.motion == MOTION_PRESS;
        const Action action = pressed ? app_action(play->app, event.key) : ACTION_NONE;
        if (event.kind == EVENT_END)
            return STAGE_LEAVE;
        if (event.kind == EVENT_STALL)
            return STAGE_STALL;
        if (event.kind == EVENT_AWAY || action == ACTION_PAUSE)
            return STAGE_PAUSE;
        if (action == ACTION_HELP || action == ACTION_QUIT)
            return action == ACTION_HELP ? STAGE_HELP : STAGE_ABANDON;

        if (event.kind == EVENT_TICK)
            tick(play, steering_tick(steering));
        if (event.kind == EVENT_DRAW)
            draw(play, event.canvas, NULL);
        if (event.kind == EVENT_KEY)
            steering_take_key(steering, event.key);
        toggle(play, action);
    }
    return STAGE_RESULT;
}

static Stage play_until_stopped(Play *play, bool after_pause)
{
    if (terminal_link(play->app->terminal).stalled)
        return STAGE_STALL;
    Steering steering = steering_begin(play->app, play_controls(play));
    resolver_keep_course(&steering.resolver, &play->keys_at_pause);
    Stage stage = STAGE_PLAY;
    if (after_pause && steering.controls.counts_down_after_pause && !run_is_over(play->run))
        stage = count_back_in(play, &steering);
    if (stage == STAGE_PLAY)
        stage = play_on(play, &steering);
    keeper_flush(&play->keeper);
    play->keys_at_pause = steering.resolver;
    steering_end(&steering);
    return stage;
}

/* No key that steers or fires does anything here. */
static Stage show_result(Play *play)
{
    close_run(play);
    const Micros deaf_until = clock_now() + RESULT_DEAF_TIME;
    const bool has_next = play->next.name[0] != '\0';
    const Settings *settings = &play->app->settings;
    const CardKeys keys = play_card_keys(play);
    for (Key key; ask(play, result_card, &key);) {
        const Action action = app_action(play->app, key);
        if (clock_now() < deaf_until)
            continue;
        if (action == ACTION_RESTART)
            return STAGE_AGAIN;
        if (key.code == CODE_ENTER)
            return has_next && play->run->status.outcome == OUTCOME_WON ? STAGE_NEXT : STAGE_AGAIN;
        if (bindings_is_spare(settings, key, keys.next) && has_next)
            return STAGE_NEXT;
        if (bindings_is_spare(settings, key, keys.menu))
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
    case STAGE_GO_ON:
        return play_until_stopped(play, stage == STAGE_GO_ON);
    case STAGE_STALL:
        return count_back_in(play, NULL);
    case STAGE_HELP:
        show_help(play);
        return STAGE_PAUSE;
    case STAGE_ABANDON:
        return ask_to_abandon(play);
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
    Play play = {.app = app};
    adopt(&play, run, resumed);
    Stage stage = resumed ? STAGE_PAUSE : STAGE_START;
    while (stage != STAGE_MENU && stage != STAGE_LEAVE)
        stage = perform(&play, stage);
    drop_run(&play);
    return stage == STAGE_MENU;
}
