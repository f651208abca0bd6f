/* The picture on a tour's last card: a mountain at night, and how far up it the player came. */
#ifndef UI_CLIMB_PICTURE_H
#define UI_CLIMB_PICTURE_H

#include <arcade/canvas.h>

enum { CLIMB_PICTURE_HEIGHT = 8 };

typedef struct Climb {
    int done, summit; /* in levels; there is no picture if the summit is 0 */
} Climb;

/* Fills a canvas of that height. */
void climb_picture_draw(Climb climb, Canvas *canvas);

#endif
