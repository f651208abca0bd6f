/* The functions that draw. The rules do not see them. */
#ifndef RACER_PICTURE_H
#define RACER_PICTURE_H

#include "racer.h"

typedef struct CarLook {
    Colour colour;
    char mark; /* of a player, whose car is filled; 0 for a rival */
    bool is_ghost, has_flame;
} CarLook;

/* features.c: checkpoints, gates and pickups, as they are drawn. */
ARCADE_PRIVATE void features_draw(const Racer *game, const View *view, Canvas *canvas);

/* gadgets_draw.c */
ARCADE_PRIVATE void gadgets_draw(const Racer *game, const View *view, Canvas *canvas);

/* ground.c: the verge, the road and the kerbs. A bare verge has no tufts. */
ARCADE_PRIVATE void ground_draw_verge(const Racer *game, const View *view, bool is_bare,
                                      Canvas *canvas);
ARCADE_PRIVATE void ground_draw_road(const Racer *game, const View *view, bool is_bare,
                                     Canvas *canvas);

/* car_draw.c, draw.c, hud.c, poster.c, scenery.c */
ARCADE_PRIVATE void car_draw(const Racer *game, Pose pose, int facing, CarLook look,
                             const View *view, Canvas *canvas);
ARCADE_PRIVATE void racer_draw(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void racer_draw_hud(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void racer_draw_underlay(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void racer_draw_poster(const void *state, const View *view, int ticks,
                                      Canvas *canvas);
ARCADE_PRIVATE void racer_draw_backdrop(const void *state, const View *view, Canvas *canvas);

#endif
