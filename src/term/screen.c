#include "screen.h"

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

/* A frame that is cut off, or drawn for another size, may leave scrolling margins set. */
#define RESET_MARGINS "\033[r"
#define CURSOR_TO_CORNER "\033[H"

/* Typical sizes in bytes. */
enum { COST_OF_CELL = 1, COST_OF_NEW_LOOK = 20 };

struct Screen {
    SCREEN *curses;
    Sink *sink;
    int colours;
    bool unicode, can_scroll;
    Pen pen;
    Buffer raw;
    Looks shown; /* without cells when unknown */
    Looks wanted;
    int first_cell; /* of the next frame */
};

static void flush_to(Screen *screen, Buffer *output)
{
    refresh();
    sink_take(screen->sink, &screen->raw);
    pen_rewrite(&screen->pen, (const char *)screen->raw.bytes, output);
}

typedef struct Entry {
    const char *name; /* in terminfo; NULL if the terminal cannot be played on */
    int colours;      /* that the terminal says it has */
} Entry;

/* The terminal's own entry, if it will do. */
static Entry choose_entry(const char *name, int colours, int descriptor)
{
    int trouble = 0;
    if (!name || !*name || setupterm(name, descriptor, &trouble) != OK)
        return (Entry){COMMON_TERMINAL, 256};
    const bool can_move = tigetstr("cup") != NULL;
    const int offered = int_max(0, tigetnum("colors"));
    del_curterm(cur_term);
    if (!can_move)
        return (Entry){NULL, 0};

    /* An entry that counts its colours in millions takes them as RGB, not by number. And tmux can
     * erase in colour, though its entries do not say so, which would cost a byte for every cell. */
    const bool will_do = offered <= 256 && colours <= offered && !multiplexer_is_tmux();
    return (Entry){will_do ? name : COMMON_TERMINAL, offered};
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

static bool start_curses(Screen *screen, int colours, Error *error)
{
    const char *name = getenv("TERM");
    FILE *stream = sink_stream(screen->sink);
    const Entry entry = choose_entry(name, colours, fileno(stream));
    if (!entry.name)
        return fail(error,
                    "TERM=%s cannot move the cursor; use a real terminal, over SSH with ssh -t",
                    name);
    screen->colours = colours == COLOURS_AUTO ? best_colours(entry.colours) : colours;
    screen->curses = newterm(entry.name, stream, stream);
    return screen->curses ||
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

Screen *screen_open(int colours, bool unicode, Error *error)
{
    Sink *sink = sink_open(error);
    if (!sink)
        return NULL;
    Screen *screen = allocate(1, sizeof *screen);
    *screen = (Screen){.sink = sink, .unicode = unicode};
    if (!start_curses(screen, colours, error)) {
        screen_close(screen);
        return NULL;
    }

    /* With the terminal's own colours allowed, clearing is one sequence and not a blank a cell. */
    if (screen->colours > 0) {
        start_color();
        use_default_colors();
    }
    screen->can_scroll = can_scroll();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);

    /* Until it has been left and entered once, ncurses writes after every move of the cursor. */
    refresh();
    endwin();
    refresh();
    sink_take(screen->sink, &screen->raw);
    return screen;
}

void screen_close(Screen *screen)
{
    if (!screen)
        return;
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    sink_close(screen->sink);
    buffer_free(&screen->raw);
    screen_forget(screen);
    free(screen);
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

void screen_greeting(Buffer *output)
{
    add_capability(output, "smcup");
    add_capability(output, "civis");
}

void screen_farewell(Buffer *output)
{
    if (tigetstr("csr"))
        buffer_add_text(output, RESET_MARGINS);
    add_capability(output, "sgr0");
    if (!add_capability(output, "rmcup"))
        add_capability(output, "clear");
    add_capability(output, "cnorm");
}

void screen_forget(Screen *screen)
{
    free(screen->shown.cells);
    free(screen->wanted.cells);
    screen->shown = screen->wanted = (Looks){0};
}

/* A double-width character is shown only while both of its cells are still its own. */
static uint32_t glyph_to_show(const Screen *screen, const Cell *row, int x)
{
    const bool continued = row[x].glyph == GLYPH_CONTINUED;
    if (continued)
        return screen->unicode && x > 0 && wcwidth((wchar_t)row[x - 1].glyph) == 2 ? GLYPH_CONTINUED
                                                                                   : ' ';
    if (row[x].glyph <= '~')
        return row[x].glyph;
    if (!screen->unicode)
        return '?';
    const bool whole = x + 1 < screen->shown.size.x && row[x + 1].glyph == GLYPH_CONTINUED;
    return wcwidth((wchar_t)row[x].glyph) == 1 || whole ? row[x].glyph : ' ';
}

static void find_looks(Screen *screen, const Canvas *canvas, bool blocks)
{
    Look *look = screen->wanted.cells;
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = &canvas->cells[(ptrdiff_t)y * canvas->width];
        for (int x = 0; x < canvas->width; x++) {
            Cell cell = row[x];
            cell.glyph = glyph_to_show(screen, row, x);
            *look++ = look_of(cell, screen->colours, blocks && screen->unicode);
        }
    }
}

static void put(const Screen *screen, int index, Look look)
{
    const int width = screen->shown.size.x;
    const wchar_t text[] = {(wchar_t)look.glyph, 0};
    if (look.glyph == GLYPH_CONTINUED)
        return;
    int pair = screen->colours > 0 ? alloc_pair(look.ink, look.paper) : 0;
    cchar_t character;
    setcchar(&character, text, (look.bold ? A_BOLD : 0) | (look.reverse ? A_REVERSE : 0), 0, &pair);
    mvadd_wchnstr(index / width, index % width, &character, 1);
}

static void show(Screen *screen, int index, Look look)
{
    screen->shown.cells[index] = look;
    put(screen, index, look);
}

static void start_afresh(Screen *screen, Point size, Buffer *output)
{
    const int count = size.x * size.y;
    screen_forget(screen);
    screen->shown = (Looks){allocate(count, sizeof(Look)), size};
    screen->wanted = (Looks){allocate(count, sizeof(Look)), size};
    screen->first_cell = 0;
    screen->pen = (Pen){0};
    if (tigetstr("csr"))
        buffer_add_text(output, RESET_MARGINS);
    resize_term(size.y, size.x);
    erase();
    clearok(curscr, TRUE);

    /* Where black can be had by erasing, the screen is black at once, and the picture follows. */
    const Look black = look_of((Cell){' ', SILVER, BLACK, 0}, screen->colours, false);
    const bool erases_black = tigetflag("bce") > 0 || screen->colours == 0;
    for (int i = 0; i < count && erases_black; i++)
        show(screen, i, black);
    flush_to(screen, output);
}

/* ncurses must come to the same idea of what the terminal shows. So it is made to draw the result
 * of the move and put the cursor in the corner, and what it writes for that is thrown away. A cell
 * that has come in is given a look that no picture has, so that it will be drawn again. */
static void follow_scroll(Screen *screen, Scroll scrolled, Buffer *output)
{
    const Look unlike_any = {' ', .bold = true, .reverse = true};
    const int size_before = output->size;
    scrolled.area = rect_intersect(scrolled.area, (Rect){0, 0, COLS, LINES});
    scroll_apply(scrolled, screen->shown, screen->wanted, output);
    if (output->size == size_before)
        return;
    buffer_add_text(output, CURSOR_TO_CORNER);

    for (int i = scrolled.area.y * COLS; i < (scrolled.area.y + scrolled.area.h) * COLS; i++) {
        const Look look = screen->shown.cells[i];
        put(screen, i, look.glyph == GLYPH_UNKNOWN ? unlike_any : look);
    }
    leaveok(stdscr, FALSE);
    move(0, 0);
    refresh();
    leaveok(stdscr, TRUE);
    sink_take(screen->sink, &screen->raw);
}

/* Hands cells to ncurses until they may cost what is left of the limit, has them written, and goes
 * on if they cost less. */
static bool update_cells(Screen *screen, int byte_limit, Buffer *output)
{
    const int count = screen->shown.size.x * screen->shown.size.y;
    const Look *wanted = screen->wanted.cells;
    int cost = 0;
    for (int done = 0, last = -1; done < count; done++) {
        const int index = (screen->first_cell + done) % count;
        if (look_equal(screen->shown.cells[index], wanted[index]))
            continue;
        if (byte_limit > 0 && cost > 0 && output->size + cost > byte_limit) {
            flush_to(screen, output);
            cost = 0;
            if (output->size > byte_limit * 3 / 4) {
                screen->first_cell = index;
                return false;
            }
        }
        const bool runs_on = last >= 0 && last == index - 1 &&
                             wanted[last].ink == wanted[index].ink &&
                             wanted[last].paper == wanted[index].paper;
        cost += runs_on ? COST_OF_CELL : COST_OF_NEW_LOOK;
        last = index;
        show(screen, index, wanted[index]);
    }
    if (cost > 0)
        flush_to(screen, output);
    screen->first_cell = 0;
    return true;
}

bool screen_render(Screen *screen, const Canvas *canvas, Rendering rendering, Buffer *output)
{
    const Point size = {canvas->width, canvas->height};
    if (!screen->shown.cells || !point_equal(size, screen->shown.size))
        start_afresh(screen, size, output);
    find_looks(screen, canvas, rendering.blocks);
    if (screen->can_scroll)
        follow_scroll(screen, rendering.scroll, output);
    return update_cells(screen, rendering.byte_limit, output);
}
