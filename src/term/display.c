#include "display.h"

#include "multiplexer.h"
#include "pen.h"
#include "sink.h"

#include <stdlib.h>
#include <string.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

/* What nearly every terminal that a server has never heard of can do. */
#define COMMON_TERMINAL "xterm-256color"

/* The same for screen, which by default cannot erase in colour. */
#define COMMON_SCREEN "screen-256color"

/* A frame that is cut off, or drawn for another size, may leave scrolling margins set. */
#define RESET_MARGINS "\033[r"
#define CURSOR_TO_CORNER "\033[H"

/* Typical sizes in bytes. */
enum { COST_OF_CELL = 1, COST_OF_NEW_LOOK = 20 };

struct Display {
    SCREEN *curses;
    Sink *sink;
    int colours;
    bool unicode, can_scroll;
    Pen pen;
    Buffer raw;
    Looks shown; /* without cells when unknown */
    Looks wanted;
    Look *unmoved;  /* what was shown before a scroll */
    int first_cell; /* of the next frame */
};

static void flush_to(Display *display, Buffer *output)
{
    refresh();
    sink_take(display->sink, &display->raw);
    pen_rewrite(&display->pen, (const char *)display->raw.bytes, output);
}

typedef struct TerminfoEntry {
    const char *name; /* in terminfo; NULL if the terminal cannot be played on */
    int colours;      /* that the terminal says it has */
} TerminfoEntry;

/* The terminal's own entry, if it will do. */
static TerminfoEntry choose_entry(const char *name, int colours, int descriptor)
{
    const Multiplexer multiplexer = multiplexer_nearest();
    const char *common = multiplexer == MULTIPLEXER_SCREEN ? COMMON_SCREEN : COMMON_TERMINAL;
    int trouble = 0;
    if (!name || !*name || setupterm(name, descriptor, &trouble) != OK)
        return (TerminfoEntry){common, 256};
    const bool can_move = tigetstr("cup") != NULL;
    const int offered = int_max(0, tigetnum("colors"));
    del_curterm(cur_term);
    if (!can_move)
        return (TerminfoEntry){NULL, 0};

    /* An entry that counts its colours in millions takes them as RGB, not by number. A
     * multiplexer's entry is often wrong about erasing in colour: tmux can, which saves a byte for
     * every cell, and screen cannot. */
    const bool will_do = offered <= 256 && colours <= offered && multiplexer == MULTIPLEXER_NONE;
    return (TerminfoEntry){will_do ? name : common, offered};
}

static int best_colours(int offered)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || offered < 8)
        return 0;
    if (offered < 16)
        return 8;
    return offered < 256 ? 16 : 256;
}

static bool start_curses(Display *display, int colours, Error *error)
{
    const char *name = getenv("TERM");
    FILE *stream = sink_stream(display->sink);
    const TerminfoEntry entry = choose_entry(name, colours, fileno(stream));
    if (!entry.name)
        return fail(error,
                    "TERM=%s cannot move the cursor; use a real terminal, over SSH with ssh -t",
                    name);
    display->colours = colours == COLOURS_AUTO ? best_colours(entry.colours) : colours;
    display->curses = newterm(entry.name, stream, stream);
    return display->curses ||
           fail(error, "there is no terminfo entry for %s; install ncurses-base", entry.name);
}

/* scroll.c speaks ECMA-48. Each terminal that has these capabilities in that form understands it.
 */
static bool can_scroll(void)
{
    static const char *const needed[] = {"csr", "il", "dl", "ich", "dch"};
    for (int i = 0; i < LENGTH(needed); i++)
        if (!tigetstr(needed[i]) || strncmp(tigetstr(needed[i]), "\033[", 2) != 0)
            return false;
    return true;
}

Display *display_open(int colours, bool unicode, Error *error)
{
    Sink *sink = sink_open(error);
    if (!sink)
        return NULL;
    Display *display = allocate(1, sizeof *display);
    *display = (Display){.sink = sink, .unicode = unicode};
    if (!start_curses(display, colours, error)) {
        display_close(display);
        return NULL;
    }

    /* With the terminal's own colours allowed, clearing is one sequence and not a blank a cell. */
    if (display->colours > 0) {
        start_color();
        use_default_colors();
    }

    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);

    /* Until it has been left and entered once, ncurses writes after every move of the cursor. */
    refresh();
    endwin();
    refresh();
    sink_take(display->sink, &display->raw);
    return display;
}

void display_close(Display *display)
{
    if (!display)
        return;
    if (display->curses) {
        endwin();
        delscreen(display->curses);
    }
    sink_close(display->sink);
    buffer_free(&display->raw);
    display_forget(display);
    free(display);
}

bool display_has_colour(const Display *display)
{
    return display->colours > 0;
}

bool display_can_scroll(const Display *display)
{
    return display->can_scroll;
}

/* Adds a capability, up to its padding, and says whether the terminal has it. */
static bool add_capability(Buffer *output, const char *name)
{
    const char *text = tigetstr(name);
    const char *padding = text ? strstr(text, "$<") : NULL;
    if (text)
        buffer_add(output, text, padding ? (size_t)(padding - text) : strlen(text));
    return text != NULL;
}

void display_greeting(Buffer *output)
{
    add_capability(output, "smcup");
    add_capability(output, "civis");
}

void display_farewell(Buffer *output)
{
    if (tigetstr("csr"))
        buffer_add_text(output, RESET_MARGINS);
    add_capability(output, "sgr0");

    /* mosh and screen may have no alternate screen to leave, whatever the entry says. */
    if (!add_capability(output, "home") || !add_capability(output, "ed"))
        add_capability(output, "clear");
    add_capability(output, "rmcup");
    add_capability(output, "cnorm");
}

void display_forget(Display *display)
{
    free(display->shown.cells);
    free(display->wanted.cells);
    free(display->unmoved);
    display->unmoved = NULL;
    display->shown = display->wanted = (Looks){0};
}

/* A double-width character is shown only while both of its cells are still its own. */
static uint32_t glyph_to_show(const Display *display, const Cell *row, int x)
{
    const bool continued = row[x].glyph == GLYPH_CONTINUED;
    if (continued)
        return display->unicode && x > 0 && wcwidth((wchar_t)row[x - 1].glyph) == 2
                   ? GLYPH_CONTINUED
                   : ' ';
    if (row[x].glyph <= '~')
        return row[x].glyph;
    if (!display->unicode)
        return '?';
    const bool whole = x + 1 < display->shown.size.x && row[x + 1].glyph == GLYPH_CONTINUED;
    return wcwidth((wchar_t)row[x].glyph) == 1 || whole ? row[x].glyph : ' ';
}

static void find_looks(Display *display, const Canvas *canvas, bool blocks)
{
    Look *look = display->wanted.cells;
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = &canvas->cells[(ptrdiff_t)y * canvas->width];
        for (int x = 0; x < canvas->width; x++) {
            Cell cell = row[x];
            if (x > 0 && cell.glyph == ' ' && row[x - 1].glyph == ' ' &&
                cell.paper == row[x - 1].paper && cell.coverage == 0 && row[x - 1].coverage == 0) {
                *look = look[-1];
            } else {
                cell.glyph = glyph_to_show(display, row, x);
                *look = look_of(cell, display->colours, blocks && display->unicode);
            }
            look++;
        }
    }
}

static void put(const Display *display, int index, Look look, bool is_shown_already)
{
    const int width = display->shown.size.x;
    wchar_t text[1 + ACCENT_LIMIT + 1] = {(wchar_t)look.glyph};
    if (look.glyph == GLYPH_CONTINUED)
        return;
    for (int i = 0; i < ACCENT_LIMIT && display->unicode; i++)
        text[1 + i] = look.accents[i];
    int pair = display->colours > 0 ? alloc_pair(look.ink, look.paper) : 0;
    cchar_t character;
    setcchar(&character, text, (look.bold ? A_BOLD : 0) | (look.reverse ? A_REVERSE : 0), 0, &pair);
    mvadd_wchnstr(index / width, index % width, &character, 1);
    if (is_shown_already)
        mvwadd_wchnstr(curscr, index / width, index % width, &character, 1);
}

static void show(Display *display, int index, Look look)
{
    display->shown.cells[index] = look;
    put(display, index, look, false);
}

static void start_afresh(Display *display, Point size, Buffer *output)
{
    const int count = size.x * size.y;
    display_forget(display);
    display->shown = (Looks){allocate(count, sizeof(Look)), size};
    display->wanted = (Looks){allocate(count, sizeof(Look)), size};
    display->unmoved = allocate(count, sizeof(Look));
    display->first_cell = 0;
    display->pen = (Pen){0};
    display->can_scroll = can_scroll() && multiplexer_passes_scrolls();
    idcok(stdscr, display->can_scroll);
    if (tigetstr("csr"))
        buffer_add_text(output, RESET_MARGINS);
    resize_term(size.y, size.x);
    erase();
    clearok(curscr, TRUE);

    /* Where black can be had by erasing, the screen is black at once, and the picture follows. */
    const Look black = look_of(cell_blank(BLACK), display->colours, false);
    const bool erases_black = tigetflag("bce") > 0 || display->colours == 0;
    for (int i = 0; i < count && erases_black; i++)
        show(display, i, black);
    flush_to(display, output);
}

/* Says whether anything has moved. Where the terminal erases in colour, what comes in is often
 * right as it is. */
static bool send_scroll(Display *display, Scroll scrolled, Buffer *output)
{
    const bool fills = display->colours == 256 && tigetflag("bce") > 0;
    const Look blank =
        fills ? scroll_usual_blank(scrolled, display->wanted) : (Look){.glyph = GLYPH_UNKNOWN};
    display->raw.size = 0;
    scroll_apply(scrolled, blank, display->shown, display->wanted, &display->raw);
    if (display->raw.size == 0)
        return false;
    if (blank.glyph != GLYPH_UNKNOWN)
        pen_set_paper(&display->pen, blank.paper, output);
    buffer_add(output, display->raw.bytes, (size_t)display->raw.size);
    buffer_add_text(output, CURSOR_TO_CORNER);
    return true;
}

/* ncurses keeps a hash of each row, by which it would move these rows back and draw them all again.
 * Declaring them corrupt makes it forget the hashes. */
static void record_rows_as_shown(int first, int count)
{
    wredrawln(stdscr, first, count);
    copywin(stdscr, curscr, first, 0, first, 0, first + count - 1, COLS - 1, FALSE);
}

/* ncurses must come to the same idea of what the terminal shows. So the result of the move goes
 * into its record of the screen, and it is made to put the cursor in the corner; what it writes for
 * that is thrown away. A cell that is not known is given a look that no picture has, so that it
 * will be drawn again. */
static void follow_scroll(Display *display, Scroll scrolled, Buffer *output)
{
    const Look unlike_any = {' ', .bold = true, .reverse = true};
    const int count = COLS * LINES;
    scrolled.area = rect_intersect(scrolled.area, (Rect){0, 0, COLS, LINES});
    if (scrolled.area.w == 0 || scrolled.area.h == 0)
        return;
    memcpy(display->unmoved, display->shown.cells, (size_t)count * sizeof(Look));
    if (!send_scroll(display, scrolled, output))
        return;
    for (int i = 0; i < count; i++) {
        const Look *look = &display->shown.cells[i];
        if (!look_equal(look, &display->unmoved[i]))
            put(display, i, look->glyph == GLYPH_UNKNOWN ? unlike_any : *look, scrolled.by.y == 0);
    }
    if (scrolled.by.y != 0)
        record_rows_as_shown(scrolled.area.y, scrolled.area.h);
    leaveok(stdscr, FALSE);
    move(0, 0);
    refresh();
    leaveok(stdscr, TRUE);
    sink_take(display->sink, &display->raw);
}

/* Hands cells to ncurses until they may cost what is left of the limit, has them written, and goes
 * on if they cost less. */
static bool update_cells(Display *display, int byte_limit, Buffer *output)
{
    const int count = display->shown.size.x * display->shown.size.y;
    const Look *wanted = display->wanted.cells;
    int cost = 0;
    for (int done = 0, last = -1; done < count; done++) {
        const int index =
            display->first_cell + done - (display->first_cell + done < count ? 0 : count);
        if (look_equal(&display->shown.cells[index], &wanted[index]))
            continue;
        if (byte_limit > 0 && cost > 0 && output->size + cost > byte_limit) {
            flush_to(display, output);
            cost = 0;
            if (output->size > byte_limit * 3 / 4) {
                display->first_cell = index;
                return false;
            }
        }
        const bool runs_on = last >= 0 && last == index - 1 &&
                             wanted[last].ink == wanted[index].ink &&
                             wanted[last].paper == wanted[index].paper;
        cost += runs_on ? COST_OF_CELL : COST_OF_NEW_LOOK;
        last = index;
        show(display, index, wanted[index]);
    }
    if (cost > 0)
        flush_to(display, output);
    display->first_cell = 0;
    return true;
}

bool display_render(Display *display, const Canvas *canvas, Rendering rendering, Buffer *output)
{
    const Point size = {canvas->width, canvas->height};
    if (!display->shown.cells || !point_equal(size, display->shown.size))
        start_afresh(display, size, output);
    find_looks(display, canvas, rendering.blocks);
    for (int i = 0; i < SCROLL_LIMIT && display->can_scroll; i++)
        follow_scroll(display, rendering.scrolls[i], output);
    if (!display->can_scroll)
        record_rows_as_shown(0, LINES); /* so that ncurses does not scroll by itself either */
    return update_cells(display, rendering.byte_limit, output);
}
