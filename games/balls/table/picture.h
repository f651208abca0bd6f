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

/* Where the edges wrap, a ball on one shows on the other too. */
ARCADE_PRIVATE void table_draw_ball(const Table *table, Canvas *canvas, const View *view,
                                    Circle circle, SolidLook look, DiscPart part);

/* Opens the minimap, and draws the walls and holes on it. `focus` is in the world. */
ARCADE_PRIVATE Minimap table_draw_minimap(const Table *table, const Tiles *tiles, const View *view,
                                          Canvas *canvas, Point focus);

/* The glyph for a kind of ball on the minimap. */
ARCADE_PRIVATE char kind_glyph(BallKind kind);

/* How a ball looks unless its style has something more to show. */
ARCADE_PRIVATE SolidLook ball_look(BallKind kind, int number);
ARCADE_PRIVATE SolidLook ball_look_in(Colour colour, const char *label);

#endif
