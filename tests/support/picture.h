/* Comparing what is drawn with what collides. */
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include <arcade/view.h>

/* Every scale in both styles. */
enum { VIEW_COUNT = 2 * SCALE_LIMIT };

static inline View view_numbered(int number)
{
    return (View){.scale = 1 + number / 2, .blocks = number % 2 == 1};
}

/* The cells of a canvas that are no longer black. */
Mask *mask_of_painted(const Canvas *canvas);

/* A mask as large as a canvas, with one that stands at a cell of the world enlarged onto it. */
Mask *mask_enlarged_onto(const Canvas *canvas, const View *view, const Mask *mask, Point at);

/* How many set cells of one mask are more than a cell from all those of another. */
int count_strays(const Mask *mask, const Mask *other);

#endif
