/* The functions that draw. The rules do not see them. */
#ifndef BALLS_TABLE_PICTURE_H
#define BALLS_TABLE_PICTURE_H

#include "table.h"

/* draw.c: the felt, the rails and the holes, which may be cut into them. */
ARCADE_PRIVATE void table_draw_backdrop(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void table_draw_hole(const Table *table, const View *view, Canvas *canvas,
                                    Vec centre, Colour rim);

/* The bricks that `tiles` has left; or in the collision view, all that a ball can meet. */
ARCADE_PRIVATE void table_draw_fixtures(const Table *table, const Tiles *tiles, const View *view,
                                        Canvas *canvas);

/* piece_draw.c */
ARCADE_PRIVATE void table_draw_bumper(Canvas *canvas, const View *view, Vec centre, bool is_lit);

/* A dot at a position of the world. `glyphs` are for the upper half of its cell and the lower,
 * which halves the steps of a line. */
ARCADE_PRIVATE void table_draw_dot(const Table *table, const View *view, Canvas *canvas, Vec at,
                                   const char *glyphs, Colour colour);

typedef struct BallPicture {
    Circle circle;
    SolidLook look;
    bool is_played; /* so it keeps its full size in any cluster */
} BallPicture;

/* ball_draw.c: the first is on top. Unless `wrap` is zero, a ball on one edge shows on the other
 * too. */
ARCADE_PRIVATE void balls_draw(const BallPicture *balls, int count, Vec wrap, const View *view,
                               Canvas *canvas);

/* poster.c */
ARCADE_PRIVATE void table_draw_poster(const void *state, const View *view, int ticks,
                                      Canvas *canvas);

/* Opens the minimap, and draws the walls and holes on it. `focus` is in the world. */
ARCADE_PRIVATE Minimap table_draw_minimap(const Table *table, const Tiles *tiles, const View *view,
                                          Canvas *canvas, Point focus);

/* The glyph for a kind of ball on the minimap. */
ARCADE_PRIVATE char kind_glyph(BallKind kind);

/* How a ball looks unless its style has something more to show. */
ARCADE_PRIVATE SolidLook ball_look(BallKind kind, int number);
ARCADE_PRIVATE SolidLook ball_look_in(Colour colour, const char *label);

#endif
