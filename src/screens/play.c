#include "play.h"

#include "app_keys.h"
#include "play_cards.h"
#include "play_tour.h"
#include "prompt.h"
#include "ui/result_card.h"
#include "watch.h"

enum { STALL_COUNTDOWN_TICKS = 120, PAUSE_COUNTDOWN_TICKS = 90 };

static bool is_steering(PlayStage stage)
{
    return stage == STAGE_PLAY || stage == STAGE_COUNTDOWN;
}

/* Leaving a run by choice ends it, unless it is kept. One that a signal or a hangup cuts short can
 * be resumed. */
static void close_session(Play *play)
{
    App *app = play->screen.app;
    Session *session = play->session;
    if (!session->is_open)
        return;
    const bool is_kept = play->is_left_for_later || terminal_is_ending();
    app->left_a_run = session_close(session, run_is_over(session->run) || !is_kept);
    if (session->trouble.text[0])
        app_notify_unsaved(app, &session->trouble);
    else
        app->has_notified_unsaved = false; /* saving works, so a new failure is news */
    app_load_scores(app);
    app_post(app);
    const ScoreTable table = scores_table(&app->bests.scores, &session->header.key);
    if (session->place == 1 && table.count > 0)
        play->posting = app_describe_posting(app, table.top);
}

/* Where there is nothing to play, STAGE_PLAY leads on to the result or to the tour's table. */
static void go_to(Play *play, PlayStage stage)
{
    Terminal *terminal = play->screen.app->terminal;
    if (is_steering(stage) && run_is_over(play->session->run))
        stage = STAGE_RESULT;
    if (is_steering(stage) && run_is_between_levels(play->session->run))
        stage = STAGE_TOUR;
    if (is_steering(stage) && terminal_link(terminal).stalled)
        stage = STAGE_STALL;

    if (is_steering(play->stage) && !is_steering(stage)) {
        session_flush(play->session);
        steering_end(&play->steering);
    } else if (!is_steering(play->stage) && is_steering(stage)) {
        const SteeringSetup setup = play_steering(play);
        steering_begin(&play->steering, &setup);
    }
    if (stage == STAGE_RESULT && play->result_shown_at == 0) {
        close_session(play);
        play->game_summary = result_card_summarise_game(play->session);
        play->result_shown_at = clock_now();
    }
    play->stage = stage;
    play->screen.needs_the_field = stage == STAGE_PLAY;
    play->countdown_length = stage == STAGE_STALL ? STALL_COUNTDOWN_TICKS : PAUSE_COUNTDOWN_TICKS;
    play->countdown_ticks = play->countdown_length;
    terminal_redraw(terminal);
}

static LevelSource find_next_level(const Run *run)
{
    Catalogue catalogue = catalogue_load(run->plan.game);
    const int index = catalogue_find(&catalogue, run->plan.source.name);
    const bool has_next = index >= 0 && index + 1 < catalogue.count &&
                          catalogue.listings[index].fingerprint == run->level.fingerprint;
    const LevelSource next = has_next ? catalogue.listings[index + 1].source : (LevelSource){0};
    catalogue_free(&catalogue);
    return next;
}

static void adopt(Play *play, Session *session)
{
    const Run *run = session->run;
    play->session = session;
    play->steering = (Steering){0};
    play->result_shown_at = 0;
    play->result_ticks = 0;
    play->posting = (Phrase){""};
    scene_show(&play->scene, run);
    play->next =
        run->tour || run->plan.contest == CONTEST_DAILY ? (LevelSource){0} : find_next_level(run);
    const ScoreTable table = scores_table(&session->bests->scores, &session->header.key);
    if (table.count > 0 && !run->plan.game->race && !run->tour && run_seats(run) == 1)
        TEXT_SET(play->scene.best, "best %s", score_result(table.top).text);
}

static void drop_session(Play *play)
{
    close_session(play);
    scene_show(&play->scene, NULL);
    session_free(play->session);
    recorded_picture_free(&play->recorded);
}

/* The file is read again, so a level can be edited in one pane and played in another. If it will
 * not load, the player can go back to the old run instead. */
static void start_level(Play *play, const LevelSource *source, PlayStage then)
{
    App *app = play->screen.app;
    RunPlan plan = play->session->run->plan;
    plan.source = *source;
    if (play_is_past_daily(play)) {
        plan = daily_challenge(daily_today()).plan;
        then = STAGE_START;
    }
    app_prepare(app, &plan);
    Run *run = run_start(&plan, &play->trouble);
    if (!run) {
        if (play->stage != STAGE_TROUBLE)
            play->stage_behind = play->stage;
        play->wanted = plan.source;
        play->stage_wanted = then;
        go_to(play, STAGE_TROUBLE);
        return;
    }
    drop_session(play);
    adopt(play, app_new_session(app, run));
    go_to(play, then);
}

static void restart(Play *play)
{
    const Run *run = play->session->run;
    if (play_can_restart(play))
        start_level(play, &run->plan.source,
                    play->stage == STAGE_START || run->tour ? STAGE_START : STAGE_PLAY);
}

static void ask_to_abandon(Play *play)
{
    if (play->session->run->level.kind == LEVEL_TOY)
        play->screen.is_done = true;
    else
        go_to(play, STAGE_ABANDON);
}

/* The keys that work in play, and on the cards before and during it. */
static void take_common_key(Play *play, Action action)
{
    if (action == ACTION_AUTO_FIRE)
        play->auto_fire_is_switched = !play->auto_fire_is_switched;
    if (action == ACTION_COLLISIONS)
        play->scene.view.collisions = !play->scene.view.collisions;
    if (action == ACTION_HELP) {
        play->stage_behind = play->stage == STAGE_PLAY ? STAGE_PAUSE : play->stage;
        go_to(play, STAGE_HELP);
    }
}

static void take_start_key(Play *play, Key key, Action action)
{
    const bool leaves = key.code == CODE_ESCAPE || action == ACTION_QUIT;
    const bool starts = action == ACTION_ACT || action == ACTION_ACT_2 || key.code == CODE_ENTER;
    if (leaves && play->session->is_open)
        ask_to_abandon(play);
    else if (leaves)
        play->screen.is_done = true;
    else if (action == ACTION_RESTART || (starts && play_is_past_daily(play)))
        restart(play);
    else if (starts)
        go_to(play, STAGE_PLAY);
    else
        take_common_key(play, action);
}

static void take_play_key(Play *play, Action action)
{
    if (action == ACTION_PAUSE)
        go_to(play, STAGE_PAUSE);
    else if (action == ACTION_QUIT)
        ask_to_abandon(play);
    else
        take_common_key(play, action);
}

/* A lone player's key ends the countdown after a pause. Of two, the other may not be ready. */
static void take_countdown_key(Play *play, Action action)
{
    if (action == ACTION_PAUSE || action == ACTION_QUIT)
        go_to(play, STAGE_PAUSE);
    else if (play->stage == STAGE_COUNTDOWN && play_player_count(play) == 1)
        go_to(play, STAGE_PLAY);
}

static void take_pause_key(Play *play, Key key, Action action)
{
    const bool counts_down =
        play_steering(play).controls.counts_down_after_pause || play_player_count(play) > 1;
    if (action == ACTION_PAUSE || key.code == CODE_ENTER)
        go_to(play, counts_down ? STAGE_COUNTDOWN : STAGE_PLAY);
    else if (action == ACTION_RESTART)
        restart(play);
    else if (action == ACTION_QUIT)
        ask_to_abandon(play);
    else if (watchers_take_key(play->screen.app, play_keymap(play), key))
        play->watchers = (Watchers){.listed_at = clock_now()};
    else if (!app_take_style_key(play->screen.app, play_keymap(play), key))
        take_common_key(play, action);
}

static void take_abandon_key(Play *play, Key key)
{
    const bool confirms = app_confirms_leaving(play_keymap(play), key, play_card_keys(play).yes);
    const bool can_keep = play_can_leave_for_later(play);
    play->is_left_for_later = confirms && can_keep;
    if (confirms || (can_keep && key.code == CODE_BACKSPACE))
        play->screen.is_done = true;
    else
        go_to(play, play_waiting_stage(play));
}

/* No key that steers or fires does anything here. */
static void take_result_key(Play *play, Key key, Action action)
{
    if (clock_now() < play->result_shown_at + KEYS_IGNORED_AFTER_RUN)
        return;
    const PlayCardKeys keys = play_card_keys(play);
    const bool asks_for_next = keymap_is_spare(play_keymap(play), key, keys.next) ||
                               (key.code == CODE_ENTER && run_has_winner(play->session->run));
    const bool asks_for_menu = keymap_is_spare(play_keymap(play), key, keys.menu);
    if (asks_for_next && play->next.name[0]) {
        start_level(play, &play->next, STAGE_START);
    } else if (action == ACTION_RESTART || key.code == CODE_ENTER) {
        restart(play);
    } else if (asks_for_menu || key.code == CODE_ESCAPE || action == ACTION_QUIT) {
        play->screen.app->wants_menu = asks_for_menu;
        play->screen.is_done = true;
    } else if (action == ACTION_HELP) {
        take_common_key(play, action);
    } else if (play_has_recording(play) && keymap_is_spare(play_keymap(play), key, keys.watch)) {
        watch_screen_open_file(play->screen.app, play->session->recorder.path.text);
    } else if (play_has_recording(play) && keymap_is_spare(play_keymap(play), key, keys.keep)) {
        prompt_to_keep_run(play->screen.app, play->session->recorder.path.text);
    }
}

static void leave_tour_for(Play *play, PlayStage stage)
{
    if (stage != STAGE_TOUR)
        go_to(play, stage);
}

static void take_key(Play *play, Key key)
{
    const Action action = keymap_action(play_keymap(play), key);
    switch (play->stage) {
    case STAGE_START:
        take_start_key(play, key, action);
        break;
    case STAGE_PLAY:
        take_play_key(play, action);
        break;
    case STAGE_TOUR:
        leave_tour_for(play, play_tour_take_key(play, key));
        break;
    case STAGE_COUNTDOWN:
    case STAGE_STALL:
        take_countdown_key(play, action);
        break;
    case STAGE_PAUSE:
        take_pause_key(play, key, action);
        break;
    case STAGE_ABANDON:
        take_abandon_key(play, key);
        break;
    case STAGE_RESULT:
        take_result_key(play, key, action);
        break;
    default: /* STAGE_HELP and STAGE_TROUBLE */
        if (play->stage == STAGE_HELP || app_is_back(play->screen.app, key))
            go_to(play, play->stage_behind);
        else
            start_level(play, &play->wanted, play->stage_wanted);
    }
}

static int count_alarms(const Play *play)
{
    int alarms = 0;
    for (int seat = 0; seat < play_player_count(play); seat++)
        alarms += play->session->run->statuses[seat].alarms;
    return alarms;
}

static void tick_run(Play *play)
{
    Session *session = play->session;
    const Run *run = session->run;
    Input inputs[SEAT_LIMIT];
    for (int seat = 0; seat < run_seats(run); seat++)
        inputs[seat] = (Input){.absent = true};
    steering_tick(&play->steering, inputs);
    const RunKeys keys = play_keys(play);
    for (int seat = 0; seat < play_player_count(play); seat++)
        inputs[seat] = run_keys_complete(&keys, seat, inputs[seat]);

    if (run->ticks == 0 && !session->is_open)
        session_open(session);
    const int alarms = count_alarms(play);
    session_tick(session, inputs, recorded_picture_source(&play->recorded));
    if (count_alarms(play) > alarms && app_setting(play->screen.app, SETTING_BELL))
        terminal_ring(play->screen.app->terminal);
    if (run_is_over(run) || run_is_between_levels(run))
        go_to(play, STAGE_PLAY);
}

/* The count starts afresh for as long as the link is stalled. */
static void tick_countdown(Play *play)
{
    if (terminal_link(play->screen.app->terminal).stalled)
        play->countdown_ticks = play->countdown_length;
    else if (--play->countdown_ticks == 0)
        go_to(play, STAGE_PLAY);
}

static bool wants_ticks(const Screen *screen)
{
    const Play *play = (const Play *)screen;
    if (play->stage == STAGE_TOUR)
        return play->session->run->tour->phase != TOUR_CHOOSING;
    if (play->stage == STAGE_RESULT)
        return play->result_ticks < result_card_ticks(play->session);
    return is_steering(play->stage) || play->stage == STAGE_STALL;
}

static void tell_of_stall(Play *play)
{
    const bool is_stalled = terminal_link(play->screen.app->terminal).stalled;
    if (is_stalled != play->is_marked_stalled)
        session_mark_stalled(play->session, is_stalled);
    play->is_marked_stalled = is_stalled;
}

/* Keys that were queued behind a stall steer nothing, as STAGE_STALL does not steer. */
static void take_event(Screen *screen, Event event)
{
    Play *play = (Play *)screen;
    tell_of_stall(play);
    if (event.kind == EVENT_KEY && is_steering(play->stage))
        steering_take_key(&play->steering, event.key);
    if (event_is_press(event))
        take_key(play, event.key);
    else if (play->stage == STAGE_TOUR && event.kind == EVENT_TICK && wants_ticks(screen))
        leave_tour_for(play, play_tour_tick(play));
    else if (play->stage == STAGE_RESULT && event.kind == EVENT_TICK)
        play->result_ticks++;
    else if (play->stage == STAGE_TOUR || play->stage == STAGE_RESULT)
        return;
    else if (event.kind == EVENT_TICK && play->stage == STAGE_PLAY)
        tick_run(play);
    else if (event.kind == EVENT_TICK)
        tick_countdown(play);
    else if (event.kind == EVENT_AWAY && wants_ticks(screen))
        go_to(play, STAGE_PAUSE);
    else if (event.kind == EVENT_STALL && wants_ticks(screen))
        go_to(play, STAGE_STALL);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Play *play = (Play *)screen;
    tell_of_stall(play);
    if (play->session->trouble.text[0])
        app_notify_unsaved(screen->app, &play->session->trouble);
    play_make_hints(play, &play->scene.hints,
                    scene_hint_columns(&play->scene, (Point){canvas->width, canvas->height}));
    play->scene.view.ghost = play->session->laps.ghost;
    Canvas content = app_draw_scene(screen->app, &play->scene, canvas);
    watchers_follow(&play->watchers, screen->app);
    watchers_draw(&play->watchers, &content);
    if (play->stage != STAGE_PLAY && play->stage != STAGE_TOUR) {
        Card card;
        play_make_card(play, &card);
        Canvas over_field = scene_beside_sidebar(&play->scene, canvas);
        card_draw(&card, &play->scene.view, &over_field);
    }
}

static void close_screen(Screen *screen)
{
    Play *play = (Play *)screen;
    if (is_steering(play->stage))
        steering_end(&play->steering);
    drop_session(play);
}

void play_screen_open(App *app, Session *session)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen};
    Play *play = loop_push(app, &kind, sizeof *play);
    adopt(play, session);
    if (session->run->plan.contest != CONTEST_DAILY)
        app->options.players = play_player_count(play);
    app->options.is_time_trial =
        app->options.is_time_trial || session->run->plan.contest == CONTEST_TIME_TRIAL;
    play->stage = play_waiting_stage(play);
}
