/* The functions that draw. The rules do not see them. */
#ifndef BLOBS_PICTURE_H
#define BLOBS_PICTURE_H

#include "blobs.h"

/* scenery.c: the floor and the walls, and then what changes of them. */
ARCADE_PRIVATE void blobs_draw_backdrop(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void scenery_draw_exits(const Blobs *game, const View *view, Canvas *canvas);
ARCADE_PRIVATE void scenery_draw_obstacles(const Blobs *game, const View *view, Canvas *canvas);
ARCADE_PRIVATE Colour scenery_floor_colour(const Blobs *game);

/* blob_draw.c: a blob that has a seat, or its other half. */
ARCADE_PRIVATE void blob_draw(const Blobs *game, const View *view, const Blob *blob,
                              Canvas *canvas);

/* powers_draw.c */
ARCADE_PRIVATE void powers_draw(const Blobs *game, const View *view, Canvas *canvas);

/* draw.c, hud.c, poster.c */
ARCADE_PRIVATE void blobs_draw_poster(const void *state, const View *view, int ticks,
                                      Canvas *canvas);
ARCADE_PRIVATE void blobs_draw_underlay(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void blobs_draw(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void blobs_draw_hud(const void *state, const View *view, Canvas *canvas);

#endif
