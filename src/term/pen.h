/* Shortens the colour changes in what ncurses writes.
 *
 * ncurses sends ink and paper in full whenever either changes, and resets both around every frame:
 * that is over half of a game's bytes. The pen follows what is asked for, and sends only the
 * difference, and only once something is about to be drawn with it. Where ink and paper change
 * places it sends reverse video, which is a quarter of the bytes. The games count on that: a solid
 * body has its edge's two colours the other way round. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include <arcade/memory.h>
#include <stdbool.h>

enum { PEN_NUMBERED = 17 };

typedef struct Attributes {
    /* 0 for the terminal's own, 1 to 16 for those that have codes to themselves, and from
     * PEN_NUMBERED on for those that go by a number. */
    int ink, paper;
    bool bold, reverse;
} Attributes;

/* Starts zeroed, and is zeroed again whenever the terminal's state is in doubt. */
typedef struct Pen {
    Attributes wanted, sent;
    bool sent_is_known;
} Pen;

/* Adds to `output` what has the same effect as `text`, which holds only whole sequences. */
void pen_rewrite(Pen *pen, const char *text, Buffer *output);

/* Makes the terminal erase in the paper of this number, of 256. */
void pen_set_paper(Pen *pen, int number, Buffer *output);

#endif
