#include "terminal.h"

#include "block_trial.h"
#include "display.h"
#include "keyboard.h"
#include "multiplexer.h"
#include "schedule.h"
#include "sender.h"
#include "tty.h"

#include <arcade/game.h>
#include <arcade/text.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define ASK_FOR_KEY_FLAGS "\033[?u"

/* A gap this long means that the program was not running, and the player saw nothing. */
#define BLACKOUT ONE_SECOND

enum {
    TICKS_BETWEEN_READS = 8, /* a machine that is behind still reads keys and draws this often */
    KEY_FLAG_RELEASES = 2,
};

struct Terminal {
    TerminalOptions options;
    Display *display;
    BlockTrial block_trial;
    Canvas canvas;
    Scroll scrolls[SCROLL_LIMIT]; /* of the frame on the canvas */
    Point size;
    Sender sender;
    Link link;
    bool wants_key_up, wants_mouse;
    bool lacks_top_row; /* of the canvas, in the latest frame */

    Decoder decoder;
    Keyboard keyboard;
    unsigned char input[4096];
    int input_size, input_used;

    Schedule schedule;
    bool ticking; /* as the screen asked; the schedule may be stopped even so */
    Micros awake_at;
    int ticks_since_read;
    bool dirty, away, is_about_to_suspend, has_wakeup;
    int ticks_counted;
};

bool terminal_is_one_row_short(const Terminal *terminal)
{
    return terminal->size.y < TERMINAL_HEIGHT_NEEDED;
}

bool terminal_is_too_small(const Terminal *terminal)
{
    return terminal->size.x < TERMINAL_WIDTH_NEEDED ||
           terminal->size.y < TERMINAL_HEIGHT_NEEDED - 1;
}

static void repaint(Terminal *terminal)
{
    const Point size = tty_size();
    terminal->size =
        (Point){int_min(size.x, DISPLAY_WIDTH_LIMIT), int_min(size.y, DISPLAY_HEIGHT_LIMIT)};
    if (terminal_is_too_small(terminal))
        terminal->away = true;
    display_forget(terminal->display);
    terminal_redraw(terminal);
}

static void enter(Terminal *terminal)
{
    Buffer greeting = {0};
    Buffer farewell = {0};
    buffer_add_text(&greeting, "");
    display_greeting(&greeting);
    display_farewell(&farewell);
    tty_enter(&greeting, &farewell);
    buffer_free(&greeting);
    buffer_free(&farewell);

    /* The first frame wipes what an odd terminal made of these queries. */
    buffer_add_text(&terminal->sender.output, ASK_FOR_KEY_FLAGS);
    block_trial_ask(&terminal->block_trial, terminal->options.blocks, &terminal->sender.output);
    sender_start(&terminal->sender, terminal->options.bytes_per_second);
    repaint(terminal);
}

static void leave(Terminal *terminal)
{
    tty_leave(pacer_patience(&terminal->sender.pacer, clock_now()));
    terminal->link.reports_key_up = false;
    terminal->decoder = (Decoder){0};
    terminal->input_size = terminal->input_used = 0;
}

Terminal *terminal_open(const TerminalOptions *options, Error *error)
{
    Display *display =
        tty_prepare(error) ? display_open(options->colours, options->unicode, error) : NULL;
    if (!display)
        return NULL;
    Terminal *terminal = allocate(1, sizeof *terminal);
    terminal->options = *options;
    terminal->schedule.frames_per_second = options->frames_per_second;
    terminal->display = display;
    terminal->block_trial = block_trial_new(options->unicode);
    enter(terminal);
    return terminal;
}

int terminal_close(Terminal *terminal)
{
    leave(terminal);
    display_close(terminal->display);
    canvas_free(&terminal->canvas);
    buffer_free(&terminal->sender.output);
    free(terminal);
    return tty_ending_signal();
}

void terminal_configure(Terminal *terminal, const TerminalOptions *options)
{
    if (options->colours != terminal->options.colours) {
        Error error;
        display_close(terminal->display);
        terminal->display = display_open(options->colours, options->unicode, &error);
        if (!terminal->display)
            terminal->display = display_open(terminal->options.colours, options->unicode, &error);
    }
    terminal->options = *options;
    terminal->schedule.frames_per_second = options->frames_per_second;
    if (block_trial_ask(&terminal->block_trial, options->blocks, &terminal->sender.output))
        repaint(terminal);
}

void terminal_want_key_up(Terminal *terminal, bool wanted)
{
    terminal->wants_key_up = wanted;
    tty_report_key_up(wanted && terminal->link.offers_key_up);
    if (!wanted) {
        terminal->link.reports_key_up = false;
        keyboard_lift_all(&terminal->keyboard);
    }
}

static void obey_signals(Terminal *terminal)
{
    const bool suspend = terminal->is_about_to_suspend;
    terminal->is_about_to_suspend = tty_was_asked_to_suspend() && !terminal->options.never_suspends;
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
    else if (key.code == CODE_CTRL_Z && !terminal->options.never_suspends)
        kill(0, SIGTSTP);
    else if (key.code == CODE_CTRL_BACKSLASH)
        kill(0, SIGQUIT);
    else if (key.code == CODE_CTRL_L)
        repaint(terminal);
    else
        return !terminal_is_too_small(terminal);
    return false;
}

static void hear_key_flags(Terminal *terminal, int flags)
{
    Link *link = &terminal->link;
    link->offers_key_up = !keyboard_lacks_text_releases(&terminal->keyboard);
    link->reports_key_up =
        link->offers_key_up && terminal->wants_key_up && (flags & KEY_FLAG_RELEASES);
    terminal->dirty = true;
    terminal_want_key_up(terminal, terminal->wants_key_up);
}

/* Deals with a token, and says whether it is a key for the screens. */
static bool take_token(Terminal *terminal, Token *token, Micros now)
{
    switch (token->kind) {
    case TOKEN_KEY:
        if (token->key.code == CODE_MOUSE) {
            token->key.at.y += terminal->lacks_top_row ? 1 : 0;
            return terminal->wants_mouse && !terminal_is_too_small(terminal);
        }
        if (!token->key.is_pasted)
            token->key = keyboard_follow(&terminal->keyboard, token->key,
                                         terminal->link.reports_key_up, now);
        return admit_key(terminal, token->key);
    case TOKEN_ACKNOWLEDGEMENT:
        pacer_hear_acknowledgement(&terminal->sender.pacer, now);
        break;
    case TOKEN_FENCE:
        pacer_hear_fence(&terminal->sender.pacer, now);
        tty_note_fence();
        break;
    case TOKEN_KEY_FLAGS:
        hear_key_flags(terminal, token->flags);
        break;
    case TOKEN_CURSOR:
        if (block_trial_hear(&terminal->block_trial, token->column))
            repaint(terminal);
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
    if (found || !keyboard_expire(&terminal->keyboard, now, key))
        return found;
    if (keyboard_lacks_text_releases(&terminal->keyboard))
        hear_key_flags(terminal, 0);
    return true;
}

static void start_counting(Terminal *terminal)
{
    terminal->ticks_counted = terminal->sender.frames_counted = terminal->sender.bytes_counted = 0;
}

/* No tick is played until the player can see it. */
static void keep_time(Terminal *terminal, bool ticking, Micros now)
{
    const bool blackout = terminal->schedule.running && now - terminal->awake_at > BLACKOUT;
    if (!ticking && terminal->ticking)
        terminal->dirty = true;
    if (ticking && !terminal->ticking) {
        start_counting(terminal);
        terminal_redraw(terminal);
    }
    const bool is_seen = sender_has_delivered(&terminal->sender, now);
    schedule_run(&terminal->schedule, ticking && is_seen && !blackout, now);
    if (blackout)
        terminal->away = true;
    terminal->ticking = ticking;
    terminal->awake_at = now;
}

void terminal_count_tick(Terminal *terminal, bool has_played_keys)
{
    schedule_count_tick(&terminal->schedule, has_played_keys);
    terminal->dirty = true;
    terminal->ticks_since_read++;
    if (++terminal->ticks_counted == TICKS_PER_SECOND) {
        terminal->link.frames_per_second = terminal->sender.frames_counted;
        terminal->link.bytes_per_second = terminal->sender.bytes_counted;
        start_counting(terminal);
    }
}

/* Makes the canvas ready, if a frame is due and the link has room for it. */
static bool begin_frame(Terminal *terminal, Micros now)
{
    if (!terminal->dirty || !schedule_frame_is_due(&terminal->schedule, now) ||
        !sender_admits(&terminal->sender, now))
        return false;
    schedule_count_frame(&terminal->schedule, now);
    terminal->dirty = false;
    memset(terminal->scrolls, 0, sizeof terminal->scrolls);
    canvas_reset(&terminal->canvas, terminal->size.x,
                 int_max(terminal->size.y, TERMINAL_HEIGHT_NEEDED));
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
    terminal_show(terminal, SPARE_BOTTOM_ROW);
}

/* True when a stall has just begun. */
static bool watch_link(Terminal *terminal, Micros now)
{
    const bool was_stalled = terminal->sender.stalled;
    sender_watch(&terminal->sender, now);
    if (was_stalled && !terminal->sender.stalled)
        terminal->dirty = true;
    return terminal->sender.stalled && !was_stalled;
}

static void sleep_until_needed(Terminal *terminal, Wakeup wakeup, Micros now)
{
    const bool waits_for_link =
        terminal->sender.arrival == ARRIVAL_SENT ||
        (terminal->dirty && schedule_frame_is_due(&terminal->schedule, now));
    Micros deadline = earlier(
        earlier(schedule_tick_due(&terminal->schedule), decoder_deadline(&terminal->decoder)),
        pacer_deadline(&terminal->sender.pacer, waits_for_link, now));
    deadline = earlier(deadline, keyboard_deadline(&terminal->keyboard));
    if (terminal->dirty && !waits_for_link)
        deadline = earlier(deadline, schedule_frame_overdue(&terminal->schedule));
    bool is_readable = false;
    terminal->input_size =
        tty_read(terminal->input, sizeof terminal->input, earlier(deadline, wakeup.deadline),
                 wakeup.descriptor, &is_readable);
    terminal->has_wakeup = is_readable || clock_now() >= wakeup.deadline;
    terminal->input_used = 0;
    terminal->ticks_since_read = 0;
}

Event terminal_wait(Terminal *terminal, bool ticking, Wakeup wakeup)
{
    if (wakeup.brings_ticks && !terminal->schedule.is_led)
        start_counting(terminal);
    terminal->schedule.is_led = wakeup.brings_ticks;
    for (;;) {
        obey_signals(terminal);
        if (tty_ending_signal())
            return (Event){.kind = EVENT_END};
        if (terminal->is_about_to_suspend)
            return (Event){.kind = EVENT_SUSPEND};

        const Micros now = clock_now();
        keep_time(terminal, ticking && !terminal_is_too_small(terminal), now);
        Key key;
        if (next_key(terminal, now, &key)) {
            if (!terminal->ticking && !wakeup.brings_ticks)
                terminal->dirty = true;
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
            terminal->ticks_since_read < TICKS_BETWEEN_READS) {
            terminal_count_tick(terminal, true);
            return (Event){.kind = EVENT_TICK};
        }
        if (terminal->has_wakeup) {
            terminal->has_wakeup = false;
            return (Event){.kind = EVENT_WAKEUP};
        }
        if (!begin_frame(terminal, now))
            sleep_until_needed(terminal, wakeup, now);
        else if (terminal_is_too_small(terminal))
            show_size_needed(terminal);
        else
            return (Event){.kind = EVENT_DRAW, .canvas = &terminal->canvas};
    }
}

bool terminal_is_ending(void)
{
    return tty_ending_signal() != 0;
}

bool terminal_is_cut_off(const Terminal *terminal)
{
    const int number = tty_ending_signal();
    return number == SIGHUP || number == SIGPIPE || (number != 0 && terminal->sender.stalled);
}

void terminal_probe(Terminal *terminal)
{
    sender_probe(&terminal->sender);
}

void terminal_redraw(Terminal *terminal)
{
    terminal->dirty = true;
    terminal->sender.arrival = ARRIVAL_UNSENT;
}

void terminal_note_scrolls(Terminal *terminal, const Scroll scrolls[SCROLL_LIMIT])
{
    memcpy(terminal->scrolls, scrolls, sizeof terminal->scrolls);
}

void terminal_show(Terminal *terminal, SpareRow spare)
{
    Canvas shown = terminal->canvas;
    terminal->lacks_top_row = shown.height > terminal->size.y && spare == SPARE_TOP_ROW;
    if (terminal->lacks_top_row) {
        shown.cells += shown.width;
        for (int i = 0; i < SCROLL_LIMIT; i++)
            terminal->scrolls[i].area.y--;
    }
    shown.height = terminal->size.y;
    const Rendering rendering = {.blocks =
                                     terminal->options.blocks && !terminal->block_trial.trouble,
                                 .scrolls = terminal->scrolls,
                                 .byte_limit = pacer_frame_limit(&terminal->sender.pacer)};
    const bool is_whole =
        display_render(terminal->display, &shown, rendering, &terminal->sender.output);
    if (!is_whole)
        terminal->dirty = true;
    terminal->sender.is_in_narrow_pane = !display_can_scroll(terminal->display);
    if (sender_send_frame(&terminal->sender, is_whole))
        terminal_redraw(terminal);
}

void terminal_want_mouse(Terminal *terminal, bool wanted)
{
    terminal->wants_mouse = wanted;
    tty_report_mouse(wanted);
}

void terminal_ring(Terminal *terminal)
{
    buffer_add_text(&terminal->sender.output, "\a");
}

const char *terminal_block_trouble(const Terminal *terminal)
{
    return terminal->block_trial.trouble;
}

bool terminal_has_colour(const Terminal *terminal)
{
    return display_has_colour(terminal->display);
}

Link terminal_link(const Terminal *terminal)
{
    const Pacer *pacer = &terminal->sender.pacer;
    Link link = terminal->link;
    link.answering = pacer->answering;
    link.heard_at = pacer->heard_at;
    link.stalled = terminal->sender.stalled;
    link.tight = terminal->sender.detail.tight;
    link.picture_budget = terminal->sender.detail.picture_budget;
    link.round_trip_ms = (int)(pacer->round_trip / MILLISECONDS(1));
    link.usual_delay_ms = (int)((pacer->round_trip + pacer->usual_wait) / MILLISECONDS(1));
    link.is_hidden = pacer->budget.is_guess || !pacer->answering;
    link.budget = pacer_budget(pacer);
    return link;
}
