/* A medal on its ribbon, as it arrives on the result card. */
#ifndef UI_MEDAL_PICTURE_H
#define UI_MEDAL_PICTURE_H

#include <arcade/game.h>

enum { MEDAL_PICTURE_WIDTH = 15, MEDAL_PICTURE_HEIGHT = 9, MEDAL_ARRIVAL_TICKS = 80 };

/* On a canvas of that size. It drops in from above, and then throws sparks until it has arrived. */
void medal_picture_draw(Canvas *canvas, const View *view, Medal medal, int ticks);

#endif
