/* A game's world and heads-up display, seen through one camera. */
#ifndef UI_PANE_H
#define UI_PANE_H

#include "backdrop.h"
#include "name_tags.h"
#include "term/scroll.h"

/* Starts zeroed, and serves one run. */
typedef struct Pane {
    Camera camera;

    /* The picture's corner as it was last shown. It differs from the camera's in a shake. */
    Point corner;
    int scale;
    Rect area; /* of the window */
    Backdrop backdrop;
    bool has_no_hud;
} Pane;

/* Returns how the picture has moved since it was last drawn. `tags` may be NULL. */
Scroll pane_draw(Pane *pane, const Run *run, const NameTags *tags, View view, Canvas *canvas,
                 Rect area);

/* The cell of the window at which a position of the world was last shown. */
Point pane_place_of(const Pane *pane, Vec at);

/* Leaves it zeroed. */
void pane_free(Pane *pane);

#endif
