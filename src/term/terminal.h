/* The terminal as the loop sees it: a source of events and a canvas to draw on. After EVENT_DRAW,
 * draw on the event's canvas and call terminal_show.
 *
 * Ticks come 60 times a second by the clock, and wait only for a new screen to reach the player.
 * Frames come when the link has room for one. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "decoder.h"
#include "scroll.h"

#include <arcade/canvas.h>
#include <arcade/error.h>

enum { TERMINAL_WIDTH_NEEDED = 80, TERMINAL_HEIGHT_NEEDED = 24 };

typedef struct Terminal Terminal;

typedef struct TerminalOptions {
    int colours;           /* 256, 16, 8, 0, or negative for the best that it has */
    bool unicode, blocks;  /* whether the locale can show more than ASCII, and blocks are wanted */
    int frames_per_second; /* 0 to choose */
    int bytes_per_second;  /* 0 to choose */
    bool never_suspends;   /* Ctrl-Z does nothing */
} TerminalOptions;

typedef enum EventKind {
    EVENT_KEY,
    EVENT_TICK,
    EVENT_DRAW,
    EVENT_AWAY,    /* the player cannot see: focus lost, suspended, or the window too small */
    EVENT_STALL,   /* the link has stopped answering */
    EVENT_SUSPEND, /* the program is about to stop; EVENT_AWAY follows when it goes on */
    EVENT_WAKEUP,  /* see Wakeup */
    EVENT_END,     /* the program must end; every later wait says so again */
} EventKind;

typedef struct Event {
    EventKind kind;
    Key key;
    Canvas *canvas; /* black, and at least the size needed */
} Event;

/* Something besides the terminal to wait for. EVENT_WAKEUP comes when the descriptor can be read
 * or the deadline has passed, after the keys that came with it. Any frame that is due comes before
 * the next. */
typedef struct Wakeup {
    int descriptor; /* -1 for none */
    Micros deadline;
    bool brings_ticks; /* which terminal_count_tick is told of; frames keep to their rate */
} Wakeup;

#define NO_WAKEUP ((Wakeup){-1, NEVER, false})

typedef struct Link {
    bool answering, stalled;
    bool tight;          /* decoration should go */
    int picture_budget;  /* the bytes a second to size the picture for; 0 for no limit */
    bool offers_key_up;  /* the terminal can report keys coming up */
    bool reports_key_up; /* and does so now */
    Micros heard_at;     /* when the latest reply came */
    int round_trip_ms;   /* at best */
    int usual_delay_ms;  /* from the sending of a frame to the coming of a key that answers it at
                            once */
    bool is_hidden;      /* so these two say nothing of it */
    int frames_per_second, bytes_per_second; /* over the last second of ticks */
    int budget;                              /* bytes a second; 0 for none */
} Link;

/* NULL if there is no terminal to play on. */
Terminal *terminal_open(const TerminalOptions *options, Error *error);

/* Puts the terminal back, and returns the signal that asked the program to end, or 0. */
int terminal_close(Terminal *terminal);

void terminal_configure(Terminal *terminal, const TerminalOptions *options);

/* Without `ticking` it sleeps until a key comes, and asks for a frame only after one. */
Event terminal_wait(Terminal *terminal, bool ticking, Wakeup wakeup);

/* Counts a tick that came from outside, so that a frame follows it. The frame comes at once if the
 * tick is the first to have played a key. */
void terminal_count_tick(Terminal *terminal, bool has_played_keys);

/* Whether the program has been asked to end. */
bool terminal_is_ending(void);

/* Whether it is ending because the link has gone. */
bool terminal_is_cut_off(const Terminal *terminal);

/* Asks the terminal for a reply, which shows in the link's `heard_at`. */
void terminal_probe(Terminal *terminal);

/* Asks for a frame, as a new screen must. No tick comes until it has gone out. */
void terminal_redraw(Terminal *terminal);

/* Says how parts of the canvas have moved since the last frame, which makes it cheaper to show. */
void terminal_note_scrolls(Terminal *terminal, const Scroll scrolls[SCROLL_LIMIT]);
/* A window may be one row short, as tmux leaves one of 24, and this row is then not shown. */
typedef enum SpareRow { SPARE_TOP_ROW, SPARE_BOTTOM_ROW } SpareRow;

void terminal_show(Terminal *terminal, SpareRow spare);

/* Rings the bell with the next frame. */
void terminal_ring(Terminal *terminal);

/* Asks the terminal to report keys coming up, if it can. This should be on only during play. */
void terminal_want_key_up(Terminal *terminal, bool wanted);

/* The same for the mouse. Its reports are dropped while they are not wanted. */
void terminal_want_mouse(Terminal *terminal, bool wanted);

/* Why the terminal cannot show blocks; NULL if it can. */
const char *terminal_block_trouble(const Terminal *terminal);

bool terminal_has_colour(const Terminal *terminal);
bool terminal_is_one_row_short(const Terminal *terminal);
bool terminal_is_too_small(const Terminal *terminal);
Link terminal_link(const Terminal *terminal);

#endif
