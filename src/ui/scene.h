/* A run as it is shown: the status row, the field and the row of key hints. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "hints.h"
#include "session/run.h"
#include "term/terminal.h"

enum { SCREEN_WIDTH = FIELD_WIDTH, SCREEN_HEIGHT = FIELD_HEIGHT + 2 };

typedef struct Scene {
    const Run *run;
    View view;
    Camera camera;
    Point sight_limit; /* the most of the world to show, in cells; zeroed for no limit */
    Scroll scroll;     /* how the field moved when it was last drawn */
    char best[32];     /* after the game's own status, where there is room */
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

/* The game alone, through the camera. */
void scene_draw_field(Scene *scene, Canvas *canvas, Rect area);

/* A window on the middle of a canvas, framed if there is room round it. */
Canvas centre_stage(Canvas *canvas, Point size);

/* An empty bar across one row of a window, and one with hints on it. */
void draw_bar(Canvas *canvas, int row);
void draw_hint_bar(Canvas *canvas, const Hints *hints);

#endif
