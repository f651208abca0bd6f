#include "screen.h"

#include "colours.h"
#include "pen.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

/* What nearly every terminal that a server has never heard of can do. */
#define COMMON_TERMINAL "xterm-256color"

/* Nobody reads the pipe while ncurses writes, so one refresh must fit into it: 64 KiB, at up to 32
 * bytes a cell. */
enum { CELLS_PER_REFRESH = 2000 };

struct Screen {
    SCREEN *curses;
    FILE *pipe_in;
    int pipe_out;
    int colours;
    bool unicode;
    Pen pen;
    Buffer raw;
    Look *shown; /* NULL when unknown */
    Point size;
    int first_row; /* of the next frame */
};

static void drain(Screen *screen)
{
    char bytes[16384];
    ssize_t count = 0;
    screen->raw.size = 0;
    buffer_add_text(&screen->raw, "");
    do {
        count = read(screen->pipe_out, bytes, sizeof bytes);
        for (ssize_t i = 0; i < count; i++)
            if (bytes[i] != '\0') /* padding, for terminals on a wire */
                buffer_add(&screen->raw, &bytes[i], 1);
    } while (count == (ssize_t)sizeof bytes);
}

static void flush_to(Screen *screen, Buffer *output)
{
    refresh();
    drain(screen);
    pen_rewrite(&screen->pen, (const char *)screen->raw.bytes, output);
}

/* The terminfo entry to use: the terminal's own if it will do, and NULL if it cannot be played on.
 */
static const char *choose_entry(const char *name, int colours, int descriptor)
{
    int trouble = 0;
    if (!name || !*name || setupterm(name, descriptor, &trouble) != OK)
        return COMMON_TERMINAL;
    const bool can_move = tigetstr("cup") != NULL;
    const int offered = int_max(0, tigetnum("colors"));
    del_curterm(cur_term);
    if (!can_move)
        return NULL;

    /* An entry that counts its colours in millions takes them as RGB, not by number. */
    return offered > 256 || colours > offered ? COMMON_TERMINAL : name;
}

static bool start_curses(Screen *screen, int colours, Error *error)
{
    const char *name = getenv("TERM");
    const char *entry = choose_entry(name, colours, fileno(screen->pipe_in));
    if (!entry)
        return fail(error,
                    "TERM=%s cannot move the cursor; use a real terminal, over SSH with ssh -t",
                    name);
    screen->curses = newterm(entry, screen->pipe_in, screen->pipe_in);
    return screen->curses ||
           fail(error, "there is no terminfo entry for %s; install ncurses-base", entry);
}

static int best_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const int offered = no_colour && *no_colour ? 0 : tigetnum("colors");
    if (offered >= 256)
        return 256;
    return offered >= 16 ? 16 : 8 * (offered >= 8);
}

Screen *screen_open(int colours, bool unicode, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        error_set(error, (Place){0, 0}, "too many open files");
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    Screen *screen = allocate(1, sizeof *screen);
    *screen = (Screen){.pipe_in = fdopen(ends[1], "w"), .pipe_out = ends[0], .unicode = unicode};
    if (!start_curses(screen, colours, error)) {
        screen_close(screen);
        return NULL;
    }

    screen->colours = colours == COLOURS_AUTO ? best_colours() : colours;
    if (screen->colours > 0)
        start_color();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);

    /* Until it has been left and entered once, ncurses writes after every move of the cursor. */
    refresh();
    endwin();
    refresh();
    drain(screen);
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
    fclose(screen->pipe_in);
    close(screen->pipe_out);
    buffer_free(&screen->raw);
    free(screen->shown);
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
    add_capability(output, "sgr0");
    if (!add_capability(output, "rmcup"))
        add_capability(output, "clear");
    add_capability(output, "cnorm");
}

void screen_forget(Screen *screen)
{
    free(screen->shown);
    screen->shown = NULL;
}

static void start_afresh(Screen *screen, Point size, Buffer *output)
{
    screen_forget(screen);
    screen->shown = allocate(size.x * size.y, sizeof(Look));
    screen->size = size;
    screen->pen = (Pen){0};
    resize_term(size.y, size.x);
    erase();
    clearok(curscr, TRUE);
    flush_to(screen, output);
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
    const bool whole = x + 1 < screen->size.x && row[x + 1].glyph == GLYPH_CONTINUED;
    return wcwidth((wchar_t)row[x].glyph) == 1 || whole ? row[x].glyph : ' ';
}

static void put(const Screen *screen, Point at, Look look)
{
    const wchar_t text[] = {(wchar_t)look.glyph, 0};
    int pair = screen->colours > 0 ? alloc_pair(look.ink, look.paper) : 0;
    cchar_t character;
    setcchar(&character, text, (look.bold ? A_BOLD : 0) | (look.reverse ? A_REVERSE : 0), 0, &pair);
    mvadd_wchnstr(at.y, at.x, &character, 1);
}

static bool update_row(Screen *screen, const Cell *row, int y, bool blocks)
{
    Look *shown = &screen->shown[(ptrdiff_t)y * screen->size.x];
    bool changed = false;
    for (int x = 0; x < screen->size.x; x++) {
        Cell cell = row[x];
        cell.glyph = glyph_to_show(screen, row, x);
        const Look look = look_of(cell, screen->colours, blocks && screen->unicode);
        if (memcmp(&look, &shown[x], sizeof look) == 0)
            continue;
        shown[x] = look;
        changed = true;
        if (look.glyph != GLYPH_CONTINUED)
            put(screen, (Point){x, y}, look);
    }
    return changed;
}

bool screen_render(Screen *screen, const Canvas *canvas, bool blocks, int byte_limit,
                   Buffer *output)
{
    const Point size = {canvas->width, canvas->height};
    if (!screen->shown || !point_equal(size, screen->size)) {
        start_afresh(screen, size, output);
        byte_limit = 0;
    }

    int pending = 0;
    for (int rows = 1; rows <= size.y; rows++) {
        const int y = (screen->first_row + rows - 1) % size.y;
        if (update_row(screen, &canvas->cells[(ptrdiff_t)y * size.x], y, blocks))
            pending += size.x;
        if (pending > 0 &&
            (pending + size.x > CELLS_PER_REFRESH || rows == size.y || byte_limit > 0)) {
            flush_to(screen, output);
            pending = 0;
        }
        if (byte_limit > 0 && output->size > byte_limit) {
            screen->first_row = y + 1;
            return false;
        }
    }
    screen->first_row = 0;
    return true;
}
