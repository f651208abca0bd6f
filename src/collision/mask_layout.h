/* How a mask lies in memory.
 *
 * It is cut into upright stripes 64 cells wide. A stripe is one word a row, with its rows next to
 * each other, and cell x is bit x % 64. A stripe of zeros stands on either side, and zero rows
 * lie above and below every stripe. So any 64 columns are two words joined by a shift, and several
 * rows that are taken at once may run over either end: there are no edge cases. */
#ifndef COLLISION_MASK_LAYOUT_H
#define COLLISION_MASK_LAYOUT_H

#include <arcade/mask.h>

enum { STRIPE_WIDTH = 64, ROWS_AT_ONCE = 4 };

struct Mask {
    int width, height;
    int stripes;      /* without the two of padding */
    bool is_small;    /* one stripe of at most ROWS_AT_ONCE rows, as most sprites are */
    ptrdiff_t stride; /* words from one stripe to the next */
    uint64_t words[];
};

/* Where in `words` a row of a stripe is. Stripe -1 is the padding on the left. */
static inline ptrdiff_t word_index(const Mask *mask, int stripe, int y)
{
    return (stripe + 1) * mask->stride + ROWS_AT_ONCE + y;
}

/* Every test of two masks begins with this, which is enough for most pairs. */
static inline bool rectangles_overlap(const Mask *a, const Mask *b, Point offset)
{
    return offset.x < a->width && offset.y < a->height && offset.x > -b->width &&
           offset.y > -b->height;
}

#endif
