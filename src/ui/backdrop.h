/* The part of a game's picture that never changes, kept from frame to frame. */
#ifndef UI_BACKDROP_H
#define UI_BACKDROP_H

#include "session/run.h"

/* Starts zeroed, and serves one run. */
typedef struct Backdrop {
    Canvas kept;
    Rect area; /* of the picture */

    /* What it was drawn for. */
    int scale, levels_played;
    bool blocks, lean, mono, calm;
} Backdrop;

/* Fills what is visible of the picture, and has the game draw only what was not kept. */
void backdrop_draw(Backdrop *backdrop, const Run *run, const View *view, Canvas *picture);
void backdrop_free(Backdrop *backdrop);

#endif
