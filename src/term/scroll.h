/* Has the terminal move what it already shows when the camera moves, or when something wide does,
 * which costs a few bytes a row where drawing it again costs most of the row. ncurses finds such
 * moves by itself only when whole lines stay the same, and in a game they never do. */
#ifndef TERM_SCROLL_H
#define TERM_SCROLL_H

#include "colours.h"

#include <arcade/memory.h>

/* What is in `area` has moved by this many cells since the last frame. Zeroed for no area. */
typedef struct Scroll {
    Rect area;
    Point by;
} Scroll;

/* One for each half of a split screen. */
enum { SCROLL_LIMIT = 2 };

/* The glyph of a cell whose content is not known. */
enum { GLYPH_UNKNOWN = 1 };

/* A screenful of looks, row after row. */
typedef struct Looks {
    Look *cells;
    Point size;
} Looks;

/* The commonest blank among the cells that a move brings in. Its glyph is GLYPH_UNKNOWN if none of
 * them is blank. */
Look scroll_usual_blank(Scroll scroll, Looks wanted);

/* Makes those parts of the move that bring `shown` nearer to `wanted` for less than they cost. It
 * adds their sequences to `output`, and changes `shown` as they will change the terminal, which
 * fills what comes in with `blank`. It leaves the cursor anywhere. */
void scroll_apply(Scroll scroll, Look blank, Looks shown, Looks wanted, Buffer *output);

#endif
