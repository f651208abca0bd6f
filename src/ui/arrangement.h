/* How a window is shared out for a run: the scale of the picture, the size of the field, and
 * whether there is room for a sidebar. */
#ifndef UI_ARRANGEMENT_H
#define UI_ARRANGEMENT_H

#include "session/run.h"
#include "term/terminal.h"

/* What holds the picture back besides the window. Zeroed for nothing. */
typedef struct PictureLimits {
    int chosen_scale; /* by the player. It is kept on any link, wherever it fits */
    int most_scale;
    Point sight; /* the largest field, in cells */
    bool has_no_sidebar;
    bool is_for_one_seat; /* even if the run has two, as the other player is elsewhere */
} PictureLimits;

static inline bool arrangement_is_for_two(const Run *run, PictureLimits limits)
{
    return run_seats(run) == 2 && !limits.is_for_one_seat;
}

typedef struct Arrangement {
    int scale;
    Point field;       /* in cells of the window */
    bool holds_world;  /* the field shows all of it */
    int sidebar_width; /* 0 for none */
} Arrangement;

/* `space` is for the field and the sidebar. The scale is the largest that shows as much of the
 * world as 80x24 does, except that two players take a smaller one rather than split the field. */
Arrangement arrangement_choose(const Run *run, PictureLimits limits, Point space);

/* Sets the limits for a link, giving up decoration first, then scale, and then sight. Returns
 * whether decoration has to go. */
bool arrangement_fit_link(const Run *run, PictureLimits *limits, Link link, bool blocks,
                          Point space);

#endif
