/* Where one stripe of a mask b lies over parts of two stripes of a mask a. */
#ifndef COLLISION_OVERLAP_WINDOW_H
#define COLLISION_OVERLAP_WINDOW_H

#include "mask_layout.h"

typedef struct Window {
    const uint64_t *left, *right, *b; /* the top row in each */
    uint64_t shift;                   /* how far b's stripe starts inside a's left one */
    int rows;
    Point corner; /* in a's coordinates */
} Window;

static inline Window window_at(const Mask *a, const Mask *b, Point offset, int stripe)
{
    const Point corner = {offset.x + stripe * STRIPE_WIDTH, int_max(0, offset.y)};
    const uint64_t *left = &a->words[word_index(a, corner.x >> 6, corner.y)];
    return (Window){
        .left = left,
        .right = left + a->stride,
        .b = &b->words[word_index(b, stripe, corner.y - offset.y)],
        .shift = (uint64_t)corner.x % STRIPE_WIDTH,
        .rows = int_min(a->height, offset.y + b->height) - corner.y,
        .corner = corner,
    };
}

/* All of a small b. What of it is above or below a lies on a's zero rows, so nothing is clipped. */
static inline Window window_of_small(const Mask *a, const Mask *b, Point offset)
{
    const uint64_t *left = &a->words[word_index(a, offset.x >> 6, offset.y)];
    return (Window){
        .left = left,
        .right = left + a->stride,
        .b = &b->words[word_index(b, 0, 0)],
        .shift = (uint64_t)offset.x % STRIPE_WIDTH,
        .rows = ROWS_AT_ONCE,
        .corner = offset,
    };
}

/* The stripes of b that lie over a are those from the first up to the end. */
static inline int first_stripe(Point offset)
{
    return int_max(0, -offset.x) / STRIPE_WIDTH;
}

static inline int end_stripe(const Mask *a, const Mask *b, Point offset)
{
    return int_min(b->stripes, (a->width - offset.x + STRIPE_WIDTH - 1) / STRIPE_WIDTH);
}

#endif
