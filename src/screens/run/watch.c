#include "watch.h"

#include "screens/app_keys.h"
#include "screens/loop.h"
#include "session/playback.h"
#include "store/bindings.h"
#include "store/runs.h"
#include "ui/result_card.h"

#include <string.h>

#define WORK_PER_EVENT MILLISECONDS(15)

enum { LIVE_LAG_TICKS = 80, TICKS_BETWEEN_READS = 30 };
enum { SEEK_TICKS = SECONDS(5), STEP_TICKS = 2, USUAL_SPEED = 2, BAR_WIDTH = 12 };

static const struct {
    const char *name;
    int quarters; /* of a tick, each tick */
} speeds[] = {{"1/4x", 1}, {"1/2x", 2}, {"1x", 4}, {"2x", 8}, {"4x", 16}, {"8x", 32}};

typedef struct Watch {
    Screen screen;
    Playback playback;
    Scene scene;
    NameTags tags;
    int starts_shown; /* `playback.starts` when the scene was last given a run */
    int speed, quarters;
    bool paused;
    int back_key, forward_key; /* by one frame */
    Path live;                 /* without text unless the run is still being played */
    char live_guest[GUEST_NAME_SIZE];
    int live_ticks;
} Watch;

static bool is_at_end(const Watch *watch)
{
    return watch->playback.tick >= watch->playback.recording.ticks - 1;
}

/* The work is limited by the clock, as a tick of somebody else's level may take any time. */
static void catch_up(Watch *watch)
{
    const Micros deadline = clock_now() + WORK_PER_EVENT;
    while (playback_is_behind(&watch->playback) && clock_now() < deadline)
        playback_step(&watch->playback);
}

static void take_key(Watch *watch, App *app, Key key)
{
    const Action action = app_action(app, key);
    const int code = key.code;
    const bool is_bound = keymap_is_bound(app_keymap(app), code);
    if (action == ACTION_QUIT) {
        watch->screen.is_done = true;
    } else if (code >= '0' && code <= '9' && !is_bound) {
        playback_seek(&watch->playback, watch->playback.recording.ticks * (code - '0') / 10);
    } else if (action == ACTION_RESTART || (action == ACTION_ACT && is_at_end(watch))) {
        playback_seek(&watch->playback, 0);
        watch->paused = false;
    } else if (action == ACTION_ACT || action == ACTION_PAUSE) {
        watch->paused = !watch->paused;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        playback_seek(&watch->playback,
                      watch->playback.tick + (action == ACTION_LEFT ? -SEEK_TICKS : SEEK_TICKS));
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        watch->speed =
            int_clamp(watch->speed + (action == ACTION_UP ? 1 : -1), 0, LENGTH(speeds) - 1);
    } else if (code == watch->back_key || code == watch->forward_key) {
        playback_seek(&watch->playback,
                      watch->playback.tick + (code == watch->back_key ? -STEP_TICKS : STEP_TICKS));
        watch->paused = true;
    } else {
        app_take_style_key(app, app_keymap(app), key);
    }
}

static Canvas draw_stored_picture(const Playback *playback, Canvas *canvas)
{
    Canvas content = layout_centre_framed(canvas, (Point){FRAME_WIDTH, FRAME_HEIGHT});
    for (int i = 0; i < FRAME_CELLS; i++)
        *canvas_cell(&content, (Point){i % FRAME_WIDTH, i / FRAME_WIDTH}) =
            playback->picture.cells[i];
    return content;
}

static Canvas draw_replayed_run(Watch *watch, Canvas *canvas)
{
    const Playback *playback = &watch->playback;
    if (watch->starts_shown != playback->starts)
        scene_show(&watch->scene, playback->session->run);
    if (playback->recording.header.in_room.room[0]) {
        scene_show_to_seat(&watch->scene, playback->recording.header.in_room.seat);
        for (int seat = 0; seat < SEAT_LIMIT; seat++)
            watch->tags.is_named[seat] = true;
        watch->scene.tags = &watch->tags;
    }
    watch->starts_shown = playback->starts;
    watch->scene.view.ghost = session_ghost(playback->session, playback->session->run);
    return app_draw_scene(watch->screen.app, &watch->scene, canvas);
}

static void draw_controls(const Watch *watch, Canvas *content)
{
    const App *app = watch->screen.app;
    const int tick = watch->playback.tick;
    const int ticks = watch->playback.recording.ticks;
    const Rect all = content->visible;
    const bool is_live = watch->live.text[0] && ticks - tick <= 2 * LIVE_LAG_TICKS;
    const char *state = watch->paused ? "Paused" : is_live ? "Live" : speeds[watch->speed].name;
    layout_draw_bar(content, all.h - 1);
    canvas_format(content, (Point){1, all.h - 1}, ink(WHITE), "%s %s/%s %s",
                  phrase_gauge(tick + 1, ticks, BAR_WIDTH * (all.w / FRAME_WIDTH)).text,
                  phrase_clock(tick / TICKS_PER_SECOND).text,
                  phrase_clock(ticks / TICKS_PER_SECOND).text,
                  is_at_end(watch) && !watch->live.text[0] ? "End" : state);
    Hints hints = {0};
    Phrase step_keys = key_name(watch->back_key);
    TEXT_APPEND(step_keys.text, " %s", key_name(watch->forward_key).text);
    if (watch->paused)
        hints_add(&hints, step_keys.text, "step");
    hints_add(&hints, "<- ->", "seek");
    if (!watch->paused)
        hints_add(&hints, "^ v", "speed");
    app_hint(app, &hints, ACTION_ACT, watch->paused ? "play" : "pause");
    app_hint(app, &hints, ACTION_QUIT, "back");
    hints_draw(&hints, content, (Point){all.w - 1 - hints_width(&hints), all.h - 1});
}

/* The game speaks of the player as "you", so another's run says whose it is. */
static void draw_player_name(const Watch *watch, Canvas *content)
{
    const char *name = watch->playback.recording.header.name;
    if (name[0] && strcmp(name, watch->screen.app->settings.names[0]) != 0)
        canvas_format(content, (Point){1, content->visible.h - 2}, (Style){BLACK, CYAN},
                      " watching %.24s ", name);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Watch *watch = (Watch *)screen;
    const Playback *playback = &watch->playback;
    Canvas content = playback->session && !playback_is_behind(playback)
                         ? draw_replayed_run(watch, canvas)
                         : draw_stored_picture(playback, canvas);
    const Session *session = playback->session;
    if (session && is_at_end(watch) && !playback_is_behind(playback) && run_is_over(session->run)) {
        Card card;
        result_card_begin(&card, session, result_card_ticks(session));
        Canvas over_field = scene_beside_sidebar(&watch->scene, canvas);
        card_draw(&card, &watch->scene.view, &over_field);
    }
    draw_player_name(watch, &content);
    draw_controls(watch, &content);
}

/* Closes the screen if the guest does not want to be watched. */
static bool ask_to_watch(Watch *watch)
{
    App *app = watch->screen.app;
    if (visit_watch(app->options.visit, watch->live_guest))
        return true;
    app_notify(app, "%s would rather not be watched.", watch->live_guest);
    watch->screen.is_done = true;
    return false;
}

static void stop_following(Watch *watch)
{
    if (watch->live.text[0])
        visit_watch(watch->screen.app->options.visit, "");
    watch->live.text[0] = '\0';
}

static void read_on(Watch *watch)
{
    if (!ask_to_watch(watch))
        return;
    Recording longer;
    const bool is_live = runs_is_live(&watch->live);
    if (recording_load(&longer, watch->live.text, &(Error){0}) &&
        longer.ticks > watch->playback.recording.ticks)
        playback_extend(&watch->playback, &longer);
    else
        recording_free(&longer);
    if (!is_live)
        stop_following(watch);
}

static void take_event(Screen *screen, Event event)
{
    Watch *watch = (Watch *)screen;
    if (event_is_typed(event)) {
        take_key(watch, screen->app, event.key);
        terminal_redraw(screen->app->terminal);
    } else if (event.kind == EVENT_TICK) {
        if (watch->live.text[0] && ++watch->live_ticks % TICKS_BETWEEN_READS == 0)
            read_on(watch);
        if (!watch->paused)
            watch->quarters += speeds[watch->speed].quarters;
        playback_seek(&watch->playback, watch->playback.tick + watch->quarters / 4);
        watch->quarters %= 4;
    }
    catch_up(watch);
}

static bool wants_ticks(const Screen *screen)
{
    const Watch *watch = (const Watch *)screen;
    return (!watch->paused && !is_at_end(watch)) || playback_is_behind(&watch->playback) ||
           watch->live.text[0];
}

static void close_screen(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    stop_following(watch);
    scene_show(&watch->scene, NULL);
    playback_free(&watch->playback);
}

void watch_screen_open(App *app, const Recording *recording)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen};
    Watch *watch = loop_push(app, &kind, sizeof *watch);
    playback_open(&watch->playback, recording);
    catch_up(watch);
    watch->speed = USUAL_SPEED;
    watch->screen.allows_long_idle = true;
    watch->back_key = keymap_spare_key(app_keymap(app), ',', '.');
    watch->forward_key = keymap_spare_key(app_keymap(app), '.', watch->back_key);
}

static Watch *open_path(App *app, const char *path)
{
    Recording recording;
    Error error;
    if (!recording_load(&recording, path, &error)) {
        app_notify(app, "%s", error.text);
        return NULL;
    }
    watch_screen_open(app, &recording);
    return (Watch *)app->top_screen;
}

void watch_screen_open_file(App *app, const char *path)
{
    open_path(app, path);
}

void watch_screen_open_live(App *app, const PresentGuest *guest)
{
    const Path path = visit_run_of(app->options.visit, guest);
    Watch *watch = open_path(app, path.text);
    if (!watch)
        return;
    watch->live = path;
    TEXT_SET(watch->live_guest, "%s", guest->name);
    ask_to_watch(watch);
    playback_seek(&watch->playback, watch->playback.recording.ticks - LIVE_LAG_TICKS);
}
