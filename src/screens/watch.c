#include "screens.h"
#include "ui/scene.h"

enum { SEEK_TICKS = SECONDS(5), STEP_TICKS = 2, USUAL_SPEED = 2, BAR_WIDTH = 12 };

/* In quarters of a tick, each tick. */
static const int speeds[] = {1, 2, 4, 8, 16, 32};

typedef struct Watch {
    const Recording *recording;
    Canvas picture;
    Buffer frames;
    FrameDecoder decoder;
    int second; /* that the decoder is of; -1 for none */
    int tick;   /* that the picture is of */
    int speed, credit;
    bool paused;
    int back_key, forward_key; /* by one frame */
} Watch;

/* A damaged second is passed over, and the picture mends at the next whole frame. */
static void open_chunk(Watch *watch, int index)
{
    watch->second = index;
    chunk_picture(&watch->recording->chunks[index], &watch->frames);
    watch->decoder = frame_decoder_open(&watch->frames);
}

static void seek(Watch *watch, int tick)
{
    const Recording *recording = watch->recording;
    if (recording->count == 0)
        return;
    tick = int_clamp(tick, 0, recording->ticks - 1);
    int target = tick < watch->tick ? 0 : int_max(0, watch->second);
    while (target + 1 < recording->count && recording->chunks[target + 1].first_tick <= tick)
        target++;
    int start = target;
    while (start > 0 && !recording->chunks[start].whole)
        start--;
    if (tick < watch->tick || start > watch->second)
        open_chunk(watch, start);
    while (watch->second < target) {
        frame_decoder_play(&watch->decoder, TICKS_PER_SECOND, watch->picture.cells);
        open_chunk(watch, watch->second + 1);
    }
    frame_decoder_play(&watch->decoder, tick - recording->chunks[target].first_tick,
                       watch->picture.cells);
    watch->tick = tick;
}

static bool is_at_end(const Watch *watch)
{
    return watch->tick >= watch->recording->ticks - 1;
}

static void take_key(Watch *watch, const App *app, Key key)
{
    const Action action = app_action(app, key);
    const int code = key.code;
    const bool is_bound = settings_action(&app->settings, code) != ACTION_NONE;
    if (code >= '0' && code <= '9' && !is_bound) {
        seek(watch, watch->recording->ticks * (code - '0') / 10);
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

static void draw(const Watch *watch, App *app, Canvas *canvas)
{
    const Recording *recording = watch->recording;
    Canvas stage = centre_stage(canvas, (Point){FRAME_WIDTH, FRAME_HEIGHT});
    for (int i = 0; i < FRAME_CELLS; i++)
        *canvas_cell(&stage, (Point){i % FRAME_WIDTH, i / FRAME_WIDTH}) = watch->picture.cells[i];

    Phrase state = choice_name("1/4x|1/2x|1x|2x|4x|8x", watch->speed);
    if (watch->paused || is_at_end(watch))
        TEXT_SET(state.text, "%s", is_at_end(watch) ? "End" : "Paused");
    draw_bar(&stage, FRAME_HEIGHT - 1);
    canvas_format(&stage, (Point){1, FRAME_HEIGHT - 1}, ink(WHITE), "%s %s/%s %s",
                  phrase_gauge(watch->tick + 1, recording->ticks, BAR_WIDTH).text,
                  phrase_clock(watch->tick / TICKS_PER_SECOND).text,
                  phrase_clock(recording->ticks / TICKS_PER_SECOND).text, state.text);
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
    app_show(app, canvas);
}

void watch_screen(App *app, const Recording *recording)
{
    Watch watch = {.recording = recording, .second = -1, .speed = USUAL_SPEED};
    watch.back_key = bindings_spare_key(&app->settings, ',', '.');
    watch.forward_key = bindings_spare_key(&app->settings, '.', watch.back_key);
    canvas_reset(&watch.picture, FRAME_WIDTH, FRAME_HEIGHT);
    seek(&watch, 0);
    terminal_redraw(app->terminal);
    for (;;) {
        const Event event = terminal_wait(app->terminal, !watch.paused && !is_at_end(&watch));
        const Action action = app_event_action(app, event);
        if (event.kind == EVENT_END || action == ACTION_QUIT)
            break;
        if (event.kind == EVENT_KEY) {
            take_key(&watch, app, event.key);
            terminal_redraw(app->terminal);
        }
        if (event.kind == EVENT_DRAW)
            draw(&watch, app, event.canvas);
        if (event.kind == EVENT_TICK) {
            watch.credit += speeds[watch.speed];
            seek(&watch, watch.tick + watch.credit / speeds[USUAL_SPEED]);
            watch.credit %= speeds[USUAL_SPEED];
        }
    }
    canvas_free(&watch.picture);
    buffer_free(&watch.frames);
}
