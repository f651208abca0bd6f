/* A run as it is shown: the status row, the field and the row of key hints.
 *
 * A run of two seats is shown to both. They share the field if it holds the whole world, and
 * otherwise each has half of it. Any other run is shown to the view's seat. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "layout.h"
#include "session/run.h"
#include "term/terminal.h"

/* Starts zeroed but for the run. */
typedef struct Scene {
    const Run *run;
    View view;
    Camera cameras[SCROLL_LIMIT]; /* for the whole field, or for its left and right halves */
    Scroll scrolls[SCROLL_LIMIT]; /* how each moved when it was last drawn */
    Point sight_limit;            /* the largest field to show, in cells; zeroed for no limit */
    char best[32];                /* after the game's own status, where there is room */
    Hints hints;
} Scene;

/* Chooses what to leave out for a link and a window: decoration first, and then sight. */
void scene_fit_link(Scene *scene, Link link, Point window);

/* Fills a canvas of at least 80x24. */
void scene_draw(Scene *scene, Canvas *canvas);

/* The same, fitted to a terminal's link. */
void scene_draw_for(Scene *scene, Terminal *terminal, Canvas *canvas);

/* The same at exactly 80x24, on a canvas that it resets. */
void scene_draw_plain(Scene *scene, Canvas *canvas);

/* The game alone, through one camera. */
void scene_draw_field(Scene *scene, Canvas *canvas, Rect area);

#endif
