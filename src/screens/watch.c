#include "watch.h"

#include "loop.h"
#include "ui/layout.h"

enum { SEEK_TICKS = SECONDS(5), STEP_TICKS = 2, USUAL_SPEED = 2, BAR_WIDTH = 12 };

static const struct {
    const char *name;
    int quarters; /* of a tick, each tick */
} speeds[] = {{"1/4x", 1}, {"1/2x", 2}, {"1x", 4}, {"2x", 8}, {"4x", 16}, {"8x", 32}};

typedef struct Watch {
    Screen screen;
    Recording recording;
    Canvas picture;
    Buffer frames;
    FrameDecoder decoder;
    int chunk; /* that is being decoded; -1 for none */
    int tick;  /* that the picture is of */
    int speed, quarters;
    bool paused;
    int back_key, forward_key; /* by one frame */
} Watch;

/* A damaged chunk is passed over, and the picture is right again from the next whole frame. */
static void open_chunk(Watch *watch, int index)
{
    watch->chunk = index;
    chunk_picture(&watch->recording.chunks[index], &watch->frames);
    watch->decoder = frame_decoder_open(&watch->frames);
}

static void seek(Watch *watch, int tick)
{
    const Recording *recording = &watch->recording;
    if (recording->count == 0)
        return;
    tick = int_clamp(tick, 0, recording->ticks - 1);
    int target = tick < watch->tick ? 0 : int_max(0, watch->chunk);
    while (target + 1 < recording->count && recording->chunks[target + 1].first_tick <= tick)
        target++;
    int start = target;
    while (start > 0 && !recording->chunks[start].whole)
        start--;
    if (tick < watch->tick || start > watch->chunk)
        open_chunk(watch, start);
    while (watch->chunk < target) {
        frame_decoder_play(&watch->decoder, TICKS_PER_SECOND, watch->picture.cells);
        open_chunk(watch, watch->chunk + 1);
    }
    frame_decoder_play(&watch->decoder, tick - recording->chunks[target].first_tick,
                       watch->picture.cells);
    watch->tick = tick;
}

static bool is_at_end(const Watch *watch)
{
    return watch->tick >= watch->recording.ticks - 1;
}

static void take_key(Watch *watch, const App *app, Key key)
{
    const Action action = app_action(app, key);
    const int code = key.code;
    const bool is_bound = keymap_is_bound(app_keymap(app), code);
    if (action == ACTION_QUIT) {
        watch->screen.is_done = true;
    } else if (code >= '0' && code <= '9' && !is_bound) {
        seek(watch, watch->recording.ticks * (code - '0') / 10);
    } else if (action == ACTION_RESTART || (action == ACTION_ACT && is_at_end(watch))) {
        seek(watch, 0);
        watch->paused = false;
    } else if (action == ACTION_ACT || action == ACTION_PAUSE) {
        watch->paused = !watch->paused;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        seek(watch, watch->tick + (action == ACTION_LEFT ? -SEEK_TICKS : SEEK_TICKS));
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        watch->speed =
            int_clamp(watch->speed + (action == ACTION_UP ? 1 : -1), 0, LENGTH(speeds) - 1);
    } else if (code == watch->back_key || code == watch->forward_key) {
        seek(watch, watch->tick + (code == watch->back_key ? -STEP_TICKS : STEP_TICKS));
        watch->paused = true;
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    const Watch *watch = (const Watch *)screen;
    const App *app = screen->app;
    const Recording *recording = &watch->recording;
    Canvas stage = layout_centre_framed(canvas, (Point){FRAME_WIDTH, FRAME_HEIGHT});
    for (int i = 0; i < FRAME_CELLS; i++)
        *canvas_cell(&stage, (Point){i % FRAME_WIDTH, i / FRAME_WIDTH}) = watch->picture.cells[i];

    const char *state = watch->paused ? "Paused" : speeds[watch->speed].name;
    layout_draw_bar(&stage, FRAME_HEIGHT - 1);
    canvas_format(&stage, (Point){1, FRAME_HEIGHT - 1}, ink(WHITE), "%s %s/%s %s",
                  phrase_gauge(watch->tick + 1, recording->ticks, BAR_WIDTH).text,
                  phrase_clock(watch->tick / TICKS_PER_SECOND).text,
                  phrase_clock(recording->ticks / TICKS_PER_SECOND).text,
                  is_at_end(watch) ? "End" : state);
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
    hints_draw(&hints, &stage, (Point){FRAME_WIDTH - 1 - hints_width(&hints), FRAME_HEIGHT - 1});
}

static void take_event(Screen *screen, Event event)
{
    Watch *watch = (Watch *)screen;
    if (event_is_typed(event)) {
        take_key(watch, screen->app, event.key);
        terminal_redraw(screen->app->terminal);
    } else if (event.kind == EVENT_TICK) {
        watch->quarters += speeds[watch->speed].quarters;
        seek(watch, watch->tick + watch->quarters / 4);
        watch->quarters %= 4;
    }
}

static bool wants_ticks(const Screen *screen)
{
    const Watch *watch = (const Watch *)screen;
    return !watch->paused && !is_at_end(watch);
}

static void close_screen(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    canvas_free(&watch->picture);
    buffer_free(&watch->frames);
    recording_free(&watch->recording);
}

void watch_screen_open(App *app, const Recording *recording)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen};
    Watch *watch = loop_push(app, &kind, sizeof *watch);
    watch->recording = *recording;
    watch->chunk = -1;
    watch->speed = USUAL_SPEED;
    watch->back_key = keymap_spare_key(app_keymap(app), ',', '.');
    watch->forward_key = keymap_spare_key(app_keymap(app), '.', watch->back_key);
    canvas_reset(&watch->picture, FRAME_WIDTH, FRAME_HEIGHT);
    seek(watch, 0);
}
