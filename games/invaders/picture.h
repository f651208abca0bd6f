/* The functions that draw. The rules do not see them. */
#ifndef INVADERS_PICTURE_H
#define INVADERS_PICTURE_H

#include "invaders.h"

/* places.c, poster.c */
ARCADE_PRIVATE void invaders_draw_backdrop(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void invaders_draw_poster(const void *state, const View *view, int ticks,
                                         Canvas *canvas);

/* scenery.c */
ARCADE_PRIVATE void scenery_draw_ground(const View *view, Colour colour, Canvas *canvas);
ARCADE_PRIVATE void scenery_draw_shields(const Invaders *game, const View *view, Canvas *canvas);

/* ship_draw.c */
ARCADE_PRIVATE void ship_draw(const Invaders *game, const View *view, Canvas *canvas);
ARCADE_PRIVATE void ship_draw_rays(const Invaders *game, const View *view, Canvas *canvas);

/* draw.c, hud.c */
ARCADE_PRIVATE void invaders_draw(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void invaders_draw_hud(const void *state, const View *view, Canvas *canvas);

/* picks_draw.c */
ARCADE_PRIVATE void picks_draw(const Invaders *game, const View *view, Canvas *canvas);

#endif
