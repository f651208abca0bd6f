/* Turns a canvas into the bytes that bring the terminal up to date, with ncurses.
 *
 * ncurses writes into a sink, not to the terminal. That way a frame can be measured, shortened and
 * sent in one write together with its query. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "scroll.h"

#include <arcade/canvas.h>
#include <arcade/error.h>
#include <arcade/memory.h>

enum { DISPLAY_WIDTH_LIMIT = 500, DISPLAY_HEIGHT_LIMIT = 200, COLOURS_AUTO = -1 };

typedef struct Display Display;

/* `colours` is 256, 16, 8, 0 or COLOURS_AUTO. NULL if the terminal cannot be played on. */
Display *display_open(int colours, bool unicode, Error *error);
void display_close(Display *display);
bool display_has_colour(const Display *display);
bool display_can_scroll(const Display *display);

/* What takes the terminal over, and what hands it back. */
void display_greeting(Buffer *output);
void display_farewell(Buffer *output);

/* Forgets what the terminal shows, so that the next frame paints it all. */
void display_forget(Display *display);

typedef struct Rendering {
    bool blocks;
    const Scroll *scrolls; /* SCROLL_LIMIT of them */

    /* Unless it is 0, a frame that changes too much stops at about this many bytes, and the next
     * one starts where it stopped. */
    int byte_limit;
} Rendering;

/* False if cells were left over. */
bool display_render(Display *display, const Canvas *canvas, Rendering rendering, Buffer *output);

#endif
