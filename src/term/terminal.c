#include "terminal.h"

#include "pacer.h"
#include "screen.h"
#include "tty.h"

#include <arcade/game.h>
#include <arcade/text.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define ASK_FOR_KEY_FLAGS "\033[?u"
#define ASK_FOR_ACKNOWLEDGEMENT "\033[5n"

/* A gap this long means that the program was not running, and the player saw nothing. */
#define BLACKOUT ONE_SECOND

enum {
    USUAL_FRAMES_PER_SECOND = 30,
    TICKS_BETWEEN_LOOKS = 8, /* a machine that is behind still reads keys and draws this often */
    PROBE_HEAD_START_MS = 2, /* so that sshd sends it in a packet of its own */
    KEY_FLAG_RELEASES = 2,
};

struct Terminal {
    TerminalOptions options;
    Screen *screen;
    Canvas canvas;
    Point size;
    Buffer output;
    Pacer pacer;
    Link link;
    bool wants_key_up;

    Decoder decoder;
    unsigned char input[4096];
    int input_size, input_used;

    bool ticking;
    Micros ticks_began, awake_at, frame_due;
    int64_t ticks;
    int ticks_unseen;
    bool dirty, key_unanswered, away;
    int frames_counted, bytes_counted;
};

/* tmux and screen answer for themselves at once, which says nothing about the link beyond them. */
static int choose_budget(const TerminalOptions *options)
{
    const char *term = getenv("TERM");
    const char *name = term ? term : "";
    const bool multiplexed = getenv("TMUX") || getenv("STY") || strncmp(name, "tmux", 4) == 0 ||
                             strncmp(name, "screen", 6) == 0;
    if (options->bytes_per_second > 0)
        return options->bytes_per_second;
    return multiplexed ? BLIND_BYTES_PER_SECOND : 0;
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
    terminal->dirty = true;
    screen_forget(terminal->screen);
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

    /* Nothing waits for the answers. The first frame wipes what an odd terminal made of these. */
    pacer_start(&terminal->pacer, choose_budget(&terminal->options), clock_now());
    buffer_add_text(&terminal->output, ASK_FOR_KEY_FLAGS);
    send(terminal, 0);
    poll(NULL, 0, PROBE_HEAD_START_MS);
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
}

void terminal_want_key_up(Terminal *terminal, bool wanted)
{
    terminal->wants_key_up = wanted;
    terminal->link.reports_key_up &= wanted;
    tty_report_key_up(wanted && terminal->link.offers_key_up);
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
static bool take_token(Terminal *terminal, Token token, Micros now)
{
    switch (token.kind) {
    case TOKEN_KEY:
        return admit_key(terminal, token.key);
    case TOKEN_ACKNOWLEDGEMENT:
        pacer_hear_acknowledgement(&terminal->pacer, now);
        break;
    case TOKEN_FENCE:
        pacer_hear_fence(&terminal->pacer, now);
        tty_note_fence();
        break;
    case TOKEN_KEY_FLAGS:
        hear_key_flags(terminal, token.flags);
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
        found = take_token(terminal, token, now);
    }
    if (!found && !terminal->away) {
        token = decoder_expire(&terminal->decoder, now);
        found = take_token(terminal, token, now);
    }
    *key = token.key;
    return found;
}

static Micros tick_due(const Terminal *terminal)
{
    if (!terminal->ticking)
        return NEVER;
    return terminal->ticks_began + terminal->ticks * ONE_SECOND / TICKS_PER_SECOND;
}

static void keep_time(Terminal *terminal, bool ticking, Micros now)
{
    const bool blackout = terminal->ticking && now - terminal->awake_at > BLACKOUT;
    if (ticking && (!terminal->ticking || blackout)) {
        terminal->ticks_began = now;
        terminal->ticks = 0;
        terminal->frames_counted = terminal->bytes_counted = 0;
    }
    terminal->away |= blackout;
    terminal->ticking = ticking;
    terminal->awake_at = now;
}

static void count_tick(Terminal *terminal)
{
    terminal->dirty = true;
    terminal->ticks_unseen++;
    if (terminal->key_unanswered && terminal->options.frames_per_second == 0)
        terminal->frame_due = 0; /* the answer to a key does not wait for its turn */
    terminal->key_unanswered = false;
    if (++terminal->ticks % TICKS_PER_SECOND == 0) {
        terminal->link.frames_per_second = terminal->frames_counted;
        terminal->link.bytes_per_second = terminal->bytes_counted;
        terminal->frames_counted = terminal->bytes_counted = 0;
    }
}

static bool frame_is_due(Terminal *terminal, Micros now)
{
    const int asked = terminal->options.frames_per_second;
    const Micros interval = ONE_SECOND / (asked > 0 ? asked : USUAL_FRAMES_PER_SECOND);
    const Micros slack = ONE_SECOND / TICKS_PER_SECOND / 2;
    if (!terminal->dirty || (terminal->ticking && now + slack < terminal->frame_due) ||
        !pacer_admits(&terminal->pacer, now))
        return false;
    terminal->frame_due =
        (now > terminal->frame_due + 2 * slack ? now : terminal->frame_due) + interval;
    terminal->frame_due = earlier(terminal->frame_due, now + interval + slack);
    terminal->dirty = false;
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
    terminal->link.stalled = pacer_is_stalled(&terminal->pacer, now);
    return terminal->link.stalled && !was_stalled;
}

static void sleep_until_needed(Terminal *terminal, Micros now)
{
    const Micros deadline =
        earlier(earlier(tick_due(terminal), decoder_deadline(&terminal->decoder)),
                pacer_deadline(&terminal->pacer, terminal->dirty, now));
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
            terminal->key_unanswered = true;
            return (Event){.kind = EVENT_KEY, .key = key};
        }
        if (terminal->away) {
            terminal->away = false;
            return (Event){.kind = EVENT_AWAY};
        }
        if (watch_link(terminal, now))
            return (Event){.kind = EVENT_STALL};
        if (now >= tick_due(terminal) && terminal->ticks_unseen < TICKS_BETWEEN_LOOKS) {
            count_tick(terminal);
            return (Event){.kind = EVENT_TICK};
        }
        if (!frame_is_due(terminal, now))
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
    terminal->frame_due = 0;
}

void terminal_show(Terminal *terminal)
{
    terminal->dirty |= !screen_render(terminal->screen, &terminal->canvas, terminal->options.blocks,
                                      pacer_frame_limit(&terminal->pacer), &terminal->output);
    if (terminal->output.size == 0)
        return;
    terminal->frames_counted++;
    send(terminal, terminal->output.size + (int)strlen(ASK_FOR_ACKNOWLEDGEMENT));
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
    link.tight = pacer_is_tight(pacer, clock_now());
    link.round_trip_ms = (int)(pacer->round_trip / MILLISECONDS(1));
    link.budget = pacer_budget(pacer);
    return link;
}
