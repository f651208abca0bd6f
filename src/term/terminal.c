#include "terminal.h"

#include "detail.h"
#include "keyboard.h"
#include "multiplexer.h"
#include "pacer.h"
#include "schedule.h"
#include "screen.h"
#include "tty.h"

#include <arcade/game.h>
#include <arcade/text.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define ASK_FOR_KEY_FLAGS "\033[?u"
#define ASK_FOR_ACKNOWLEDGEMENT "\033[5n"

/* A gap this long means that the program was not running, and the player saw nothing. */
#define BLACKOUT ONE_SECOND

enum {
    TICKS_BETWEEN_LOOKS = 8, /* a machine that is behind still reads keys and draws this often */
    KEY_FLAG_RELEASES = 2,
};

/* How far a new screen has got. No tick is played until the player can see it. */
typedef enum Arrival { ARRIVAL_UNSENT, ARRIVAL_SENT, ARRIVAL_DONE } Arrival;

struct Terminal {
    TerminalOptions options;
    Screen *screen;
    Canvas canvas;
    Scroll scroll; /* of the frame on the canvas */
    Point size;
    Buffer output;
    Pacer pacer;
    Detail detail;
    Link link;
    bool wants_key_up;

    Decoder decoder;
    Keyboard keyboard;
    unsigned char input[4096];
    int input_size, input_used;

    Schedule schedule;
    bool ticking; /* as the screen asked; the schedule may be stopped even so */
    Arrival arrival;
    Micros awake_at;
    Micros held_since; /* when the frame that is due began to wait for the link, or NEVER */
    int ticks_unseen;
    bool dirty, away;
    int ticks_counted, frames_counted, bytes_counted;
};

static Budget choose_budget(const TerminalOptions *options)
{
    if (options->bytes_per_second > 0 || !multiplexer_hides_link())
        return (Budget){options->bytes_per_second, false};
    return (Budget){BLIND_BYTES_PER_SECOND, true};
}

static bool is_too_small(const Terminal *terminal)
{
    return terminal->size.x < TERMINAL_WIDTH_NEEDED || terminal->size.y < TERMINAL_HEIGHT_NEEDED;
}

static void repaint(Terminal *terminal)
{
    const Point size = tty_size();
    terminal->size =
        (Point){int_min(size.x, SCREEN_WIDTH_LIMIT), int_min(size.y, SCREEN_HEIGHT_LIMIT)};
    terminal->away |= is_too_small(terminal);
    screen_forget(terminal->screen);
    terminal_redraw(terminal);
}

static void send(Terminal *terminal, int bytes)
{
    const Query query = pacer_send(&terminal->pacer, bytes, clock_now());
    if (query != QUERY_NONE)
        buffer_add_text(&terminal->output, ASK_FOR_ACKNOWLEDGEMENT);
    terminal->bytes_counted += terminal->output.size;
    tty_write(&terminal->output, query == QUERY_FENCE);
}

static void enter(Terminal *terminal)
{
    Buffer greeting = {0};
    Buffer farewell = {0};
    buffer_add_text(&greeting, "");
    screen_greeting(&greeting);
    screen_farewell(&farewell);
    tty_enter(&greeting, &farewell);
    buffer_free(&greeting);
    buffer_free(&farewell);

    /* The first frame wipes what an odd terminal made of these queries. */
    const Budget budget = choose_budget(&terminal->options);
    pacer_start(&terminal->pacer, budget, clock_now());
    terminal->detail = detail_new(budget.bytes_per_second, clock_now());
    terminal->held_since = NEVER;
    buffer_add_text(&terminal->output, ASK_FOR_KEY_FLAGS);
    send(terminal, 0);
    repaint(terminal);
}

static void leave(Terminal *terminal)
{
    tty_leave(pacer_patience(&terminal->pacer, clock_now()));
    terminal->link.reports_key_up = false;
    terminal->decoder = (Decoder){0};
    terminal->input_size = terminal->input_used = 0;
}

Terminal *terminal_open(const TerminalOptions *options, Error *error)
{
    Screen *screen =
        tty_prepare(error) ? screen_open(options->colours, options->unicode, error) : NULL;
    if (!screen)
        return NULL;
    Terminal *terminal = allocate(1, sizeof *terminal);
    terminal->options = *options;
    terminal->schedule.frames_per_second = options->frames_per_second;
    terminal->screen = screen;
    enter(terminal);
    return terminal;
}

int terminal_close(Terminal *terminal)
{
    leave(terminal);
    screen_close(terminal->screen);
    canvas_free(&terminal->canvas);
    buffer_free(&terminal->output);
    free(terminal);
    return tty_ending_signal();
}

void terminal_configure(Terminal *terminal, const TerminalOptions *options)
{
    if (options->colours != terminal->options.colours) {
        Error error;
        screen_close(terminal->screen);
        terminal->screen = screen_open(options->colours, options->unicode, &error);
        if (!terminal->screen)
            terminal->screen = screen_open(terminal->options.colours, options->unicode, &error);
    }
    terminal->options = *options;
    terminal->schedule.frames_per_second = options->frames_per_second;
}

void terminal_want_key_up(Terminal *terminal, bool wanted)
{
    terminal->wants_key_up = wanted;
    terminal->link.reports_key_up &= wanted;
    tty_report_key_up(wanted && terminal->link.offers_key_up);
    if (!wanted)
        keyboard_lift_all(&terminal->keyboard);
}

static void obey_signals(Terminal *terminal)
{
    const bool suspend = tty_was_asked_to_suspend();
    if (suspend) {
        leave(terminal);
        tty_suspend();
    }
    if (tty_was_continued() || suspend) {
        enter(terminal);
        terminal->away = true;
    }
    if (tty_was_resized())
        repaint(terminal);
}

/* Whether a key is for the screens. Where keys come as sequences the kernel does not see Ctrl-C and
 * its kind, so their signals are sent here, to the whole job as the kernel would. */
static bool admit_key(Terminal *terminal, Key key)
{
    if (key.motion == MOTION_RELEASE)
        return true;
    if (key.code == CODE_CTRL_C)
        kill(0, SIGINT);
    else if (key.code == CODE_CTRL_Z)
        kill(0, SIGTSTP);
    else if (key.code == CODE_CTRL_BACKSLASH)
        kill(0, SIGQUIT);
    else if (key.code == CODE_CTRL_L)
        repaint(terminal);
    else
        return !is_too_small(terminal);
    return false;
}

static void hear_key_flags(Terminal *terminal, int flags)
{
    terminal->link.offers_key_up = true;
    terminal->link.reports_key_up = terminal->wants_key_up && (flags & KEY_FLAG_RELEASES);
    terminal->dirty = true;
    terminal_want_key_up(terminal, terminal->wants_key_up);
}

/* Deals with a token, and says whether it is a key for the screens. */
static bool take_token(Terminal *terminal, Token *token, Micros now)
{
    switch (token->kind) {
    case TOKEN_KEY:
        token->key =
            keyboard_follow(&terminal->keyboard, token->key, terminal->link.reports_key_up);
        return admit_key(terminal, token->key);
    case TOKEN_ACKNOWLEDGEMENT:
        pacer_hear_acknowledgement(&terminal->pacer, now);
        break;
    case TOKEN_FENCE:
        pacer_hear_fence(&terminal->pacer, now);
        tty_note_fence();
        break;
    case TOKEN_KEY_FLAGS:
        hear_key_flags(terminal, token->flags);
        break;
    case TOKEN_FOCUS_LOST:
        terminal->away = true;
        break;
    case TOKEN_NONE:
        break;
    }
    return false;
}

static bool next_key(Terminal *terminal, Micros now, Key *key)
{
    Token token = {0};
    bool found = false;
    while (!found && !terminal->away && terminal->input_used < terminal->input_size) {
        token = decoder_feed(&terminal->decoder, terminal->input[terminal->input_used++], now);
        found = take_token(terminal, &token, now);
    }
    if (!found && !terminal->away) {
        token = decoder_expire(&terminal->decoder, now);
        found = take_token(terminal, &token, now);
    }
    *key = token.key;
    return found;
}

static void keep_time(Terminal *terminal, bool ticking, Micros now)
{
    const bool blackout = terminal->schedule.running && now - terminal->awake_at > BLACKOUT;
    if (!ticking && terminal->ticking)
        terminal->dirty = true;
    if (ticking && !terminal->ticking) {
        terminal->ticks_counted = terminal->frames_counted = terminal->bytes_counted = 0;
        terminal_redraw(terminal);
    }
    if (terminal->arrival == ARRIVAL_SENT && pacer_admits(&terminal->pacer, now))
        terminal->arrival = ARRIVAL_DONE;
    schedule_run(&terminal->schedule, ticking && !blackout && terminal->arrival == ARRIVAL_DONE,
                 now);
    terminal->away |= blackout;
    terminal->ticking = ticking;
    terminal->awake_at = now;
}

static void count_tick(Terminal *terminal)
{
    schedule_count_tick(&terminal->schedule);
    terminal->dirty = true;
    terminal->ticks_unseen++;
    if (++terminal->ticks_counted == TICKS_PER_SECOND) {
        terminal->link.frames_per_second = terminal->frames_counted;
        terminal->link.bytes_per_second = terminal->bytes_counted;
        terminal->ticks_counted = terminal->frames_counted = terminal->bytes_counted = 0;
    }
}

/* Makes the canvas ready, if a frame is due and the link has room for it. */
static bool begin_frame(Terminal *terminal, Micros now)
{
    if (!terminal->dirty || !schedule_frame_is_due(&terminal->schedule, now))
        return false;
    if (!pacer_admits(&terminal->pacer, now)) {
        if (pacer_capacity(&terminal->pacer, now) > 0)
            terminal->held_since = earlier(terminal->held_since, now);
        return false;
    }
    schedule_count_frame(&terminal->schedule, now);
    terminal->dirty = false;
    terminal->scroll = (Scroll){0};
    canvas_reset(&terminal->canvas, terminal->size.x, terminal->size.y);
    return true;
}

static void show_size_needed(Terminal *terminal)
{
    const Point size = terminal->size;
    char text[80];
    TEXT_SET(text, "%dx%d needed; this is %dx%d. Paused.", TERMINAL_WIDTH_NEEDED,
             TERMINAL_HEIGHT_NEEDED, size.x, size.y);
    const int left = int_max(0, (size.x - text_width(text)) / 2);
    const int top = left > 0 ? (size.y - 1) / 2 : 0;
    canvas_paragraph(&terminal->canvas, (Rect){left, top, size.x - left, size.y}, ink(YELLOW),
                     text);
    terminal_show(terminal);
}

/* True when a stall has just begun. */
static bool watch_link(Terminal *terminal, Micros now)
{
    const bool was_stalled = terminal->link.stalled;
    if (pacer_wants_probe(&terminal->pacer, now))
        send(terminal, 0);
    if (pacer_is_abandoned(&terminal->pacer, now))
        tty_give_up();
    terminal->link.stalled = pacer_is_stalled(&terminal->pacer, now);
    if (was_stalled && !terminal->link.stalled)
        terminal->dirty = true;
    return terminal->link.stalled && !was_stalled;
}

static void sleep_until_needed(Terminal *terminal, Micros now)
{
    const bool waits_for_link =
        terminal->arrival == ARRIVAL_SENT ||
        (terminal->dirty && schedule_frame_is_due(&terminal->schedule, now));
    const Micros deadline = earlier(
        earlier(schedule_tick_due(&terminal->schedule), decoder_deadline(&terminal->decoder)),
        pacer_deadline(&terminal->pacer, waits_for_link, now));
    terminal->input_size = tty_read(terminal->input, sizeof terminal->input, deadline);
    terminal->input_used = 0;
    terminal->ticks_unseen = 0;
}

Event terminal_wait(Terminal *terminal, bool ticking)
{
    for (;;) {
        obey_signals(terminal);
        if (tty_ending_signal())
            return (Event){.kind = EVENT_END};

        const Micros now = clock_now();
        keep_time(terminal, ticking && !is_too_small(terminal), now);
        Key key;
        if (next_key(terminal, now, &key)) {
            terminal->dirty |= !terminal->ticking;
            schedule_note_key(&terminal->schedule);
            return (Event){.kind = EVENT_KEY, .key = key};
        }
        if (terminal->away) {
            terminal->away = false;
            return (Event){.kind = EVENT_AWAY};
        }
        if (watch_link(terminal, now))
            return (Event){.kind = EVENT_STALL};
        if (now >= schedule_tick_due(&terminal->schedule) &&
            terminal->ticks_unseen < TICKS_BETWEEN_LOOKS) {
            count_tick(terminal);
            return (Event){.kind = EVENT_TICK};
        }
        if (!begin_frame(terminal, now))
            sleep_until_needed(terminal, now);
        else if (is_too_small(terminal))
            show_size_needed(terminal);
        else
            return (Event){.kind = EVENT_DRAW, .canvas = &terminal->canvas};
    }
}

bool terminal_is_ending(void)
{
    return tty_ending_signal() != 0;
}

void terminal_redraw(Terminal *terminal)
{
    terminal->dirty = true;
    terminal->arrival = ARRIVAL_UNSENT;
}

void terminal_note_scroll(Terminal *terminal, Scroll scroll)
{
    terminal->scroll = scroll;
}

static void send_frame(Terminal *terminal, bool is_new_screen)
{
    const int bytes = terminal->output.size + (int)strlen(ASK_FOR_ACKNOWLEDGEMENT);
    terminal->frames_counted++;
    send(terminal, bytes);

    const Micros now = clock_now();
    const Micros waited = now - earlier(terminal->held_since, now);
    if (is_new_screen)
        pacer_waive(&terminal->pacer, bytes, now);
    if (detail_note_frame(&terminal->detail, bytes, waited, pacer_capacity(&terminal->pacer, now),
                          now))
        terminal_redraw(terminal);
}

void terminal_show(Terminal *terminal)
{
    const Rendering rendering = {terminal->options.blocks, terminal->scroll,
                                 pacer_frame_limit(&terminal->pacer)};
    const bool is_whole =
        screen_render(terminal->screen, &terminal->canvas, rendering, &terminal->output);
    const bool is_new_screen = terminal->arrival == ARRIVAL_UNSENT;
    if (!is_whole)
        terminal->dirty = true;
    else if (is_new_screen)
        terminal->arrival = ARRIVAL_SENT;
    if (terminal->output.size > 0)
        send_frame(terminal, is_new_screen);
    terminal->held_since = NEVER;
}

void terminal_ring(Terminal *terminal)
{
    buffer_add_text(&terminal->output, "\a");
}

Link terminal_link(const Terminal *terminal)
{
    const Pacer *pacer = &terminal->pacer;
    Link link = terminal->link;
    link.answering = pacer->answering;
    link.tight = terminal->detail.tight;
    link.room = terminal->detail.room;
    link.round_trip_ms = (int)(pacer->round_trip / MILLISECONDS(1));
    link.budget = pacer_budget(pacer);
    return link;
}
