/* The middle of a window, and the bars along its top and bottom. */
#ifndef UI_LAYOUT_H
#define UI_LAYOUT_H

#include "hints.h"

enum { SCREEN_WIDTH = FIELD_WIDTH, SCREEN_HEIGHT = FIELD_HEIGHT + 2 };

/* A window of up to this size on the middle of a canvas. */
Canvas layout_centre(const Canvas *canvas, Point size);

/* As layout_centre, with a frame if there is space round the window. */
Canvas layout_centre_framed(Canvas *canvas, Point size);

/* An empty bar across one row of a window. */
void layout_draw_bar(Canvas *canvas, int row);

/* A bar along the bottom row, with hints on it. */
void layout_draw_hint_bar(Canvas *canvas, const Hints *hints);

/* A page in the middle of a night sky, with a title bar. Returns the page. */
Canvas layout_draw_page(Canvas *canvas, const char *title, const char *subtitle);

/* A night sky, over all that is visible. */
void layout_draw_stars(Canvas *canvas);

#endif
