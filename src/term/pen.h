/* Shortens the colour changes in what ncurses writes.
 *
 * ncurses sends ink and paper in full whenever either changes, and resets both around every frame:
 * that is over half of a game's bytes. The pen follows what is asked for, and sends only the
 * difference, and only once something is about to be drawn with it. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include <arcade/memory.h>
#include <stdbool.h>

typedef struct Attributes {
    char ink[12], paper[12]; /* as SGR parameters; empty for the terminal's own */
    bool bold, reverse;
} Attributes;

/* Starts zeroed, and is zeroed again whenever the terminal's state is in doubt. */
typedef struct Pen {
    Attributes wanted, sent;
    bool sent_is_known;
} Pen;

/* Adds to `output` what has the same effect as `text`, which holds only whole sequences. */
void pen_rewrite(Pen *pen, const char *text, Buffer *output);

#endif
