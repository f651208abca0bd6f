/* The whole of a level in an area of any size, as the bot plays it. */
#ifndef UI_PREVIEW_H
#define UI_PREVIEW_H

#include "scene.h"

/* Starts zeroed, and serves one run. */
typedef struct Preview {
    Pane pane;
    Canvas world; /* at full size, as it was after `ticks` */
    int ticks;
    bool blocks;
} Preview;

/* Draws the scene's run at its true size if that fits, and otherwise reduced. */
void preview_draw(Preview *preview, Scene *scene, Canvas *canvas, Rect area);

/* Leaves it zeroed. */
void preview_free(Preview *preview);

#endif
