/* A run as it is shown: the status row, the field, the sidebar and the row of key hints.
 *
 * A run of two seats at one keyboard is shown to both. They share the field if it holds the whole
 * world, and otherwise each has half of it. Any other run is shown to the view's seat. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "arrangement.h"
#include "layout.h"
#include "pane.h"

/* Starts zeroed but for the run. */
typedef struct Scene {
    const Run *run;
    View view;
    PictureLimits limits;
    Pane panes[SCROLL_LIMIT];     /* the whole field, or its left and right halves */
    Scroll scrolls[SCROLL_LIMIT]; /* how each moved when it was last drawn */
    char best[32];                /* after the game's own status, where there is room */
    ScoreTable scores;            /* for the sidebar */
    Hints hints;
    const NameTags *tags; /* NULL for none */
} Scene;

/* Turns to another run, or to none, which frees all that it holds. It keeps its view. */
void scene_show(Scene *scene, const Run *run);

/* For a run whose other players are elsewhere. */
void scene_show_to_seat(Scene *scene, int seat);

/* Chooses what to leave out for a link and a window. */
void scene_fit_link(Scene *scene, Link link, Point window);

/* How many columns the row of hints has in a window. */
int scene_hint_columns(const Scene *scene, Point window);

/* Fills a canvas of at least 80x24. Returns the part of it from the status row to the hints. */
Canvas scene_draw(Scene *scene, Canvas *canvas);

/* The part of the canvas that is beside the sidebar, for a card. */
Canvas scene_beside_sidebar(const Scene *scene, const Canvas *canvas);

/* The cells of the window round the piece of each player who is looking, as it was last drawn.
 * Returns how many there are. */
int scene_find_pieces(const Scene *scene, Rect pieces[LOCAL_PLAYER_LIMIT]);

/* Whether the link has cost the picture some of the size that it would have in this window. */
bool scene_is_shrunk(const Scene *scene, Point window);

/* As scene_draw at exactly 80x24, on a canvas that it resets. */
void scene_draw_plain(Scene *scene, Canvas *canvas);

/* The game alone, in the middle of an area that holds its world, and as large as that allows. */
void scene_draw_whole_world(Scene *scene, Canvas *canvas, Rect area);

#endif
