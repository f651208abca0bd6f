/* The arcade's name, in the colours of a sunset. */
#ifndef UI_TITLE_H
#define UI_TITLE_H

#include <arcade/view.h>

enum { TITLE_WIDTH = 33, TITLE_HEIGHT = 5 };

/* In an area of that size, or of a multiple of it. */
void title_draw(Canvas *canvas, const View *view, Rect area);

#endif
