/* Mask against mask, the innermost loop of every game. */
#include "mask_layout.h"

#include <string.h>

/* Two rows of a stripe. The compiler makes this SSE2 or NEON, which every x86-64 and arm64 has. */
typedef uint64_t TwoRows __attribute__((vector_size(16)));

/* Where one stripe of b lies over parts of two stripes of a. */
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

/* The stripes of b that lie over a are those from the first up to the end. */
static inline int first_stripe(Point offset)
{
    return int_max(0, -offset.x) / STRIPE_WIDTH;
}

static inline int end_stripe(const Mask *a, const Mask *b, Point offset)
{
    return int_min(b->stripes, (a->width - offset.x + STRIPE_WIDTH - 1) / STRIPE_WIDTH);
}

static inline TwoRows load(const uint64_t *words)
{
    TwoRows rows;
    memcpy(&rows, words, sizeof rows);
    return rows;
}

/* The cells set in both masks, in this row of the current stripe and the next. */
static inline TwoRows shared(const Window *window, ptrdiff_t row)
{
    const TwoRows left = load(window->left + row) >> window->shift;
    const TwoRows right = load(window->right + row) << 1;
    return (left | right << (STRIPE_WIDTH - 1 - window->shift)) & load(window->b + row);
}

static inline bool any_set(TwoRows rows)
{
    return (rows[0] | rows[1]) != 0;
}

/* The first of the four rows that hold the window's first shared cell, or -1. */
static inline ptrdiff_t find_rows(const Window *window)
{
    ptrdiff_t row = 0;
    do {
        if (any_set(shared(window, row) | shared(window, row + 2)))
            return row;
        row += ROWS_AT_ONCE;
    } while (row < window->rows);
    return -1;
}

/* Without a branch: which of the four rows it is cannot be predicted. */
static inline Point first_cell(const Window *window, ptrdiff_t row)
{
    const TwoRows upper = shared(window, row);
    const TwoRows lower = shared(window, row + 2);
    const uint64_t words[] = {upper[0], upper[1], lower[0], lower[1]};
    const int below =
        (words[0] == 0) + ((words[0] | words[1]) == 0) + ((words[0] | words[1] | words[2]) == 0);
    return point_add(window->corner, (Point){__builtin_ctzll(words[below]), (int)row + below});
}

/* Out of line, so that the common case below has no registers to save. */
__attribute__((noinline)) static bool overlap_wide(const Mask *a, const Mask *b, Point offset,
                                                   Point *first)
{
    bool found = false;
    for (int stripe = first_stripe(offset); stripe < end_stripe(a, b, offset); stripe++) {
        Window window = window_at(a, b, offset, stripe);
        if (found) /* a stripe further right wins only from a higher row */
            window.rows = first->y - window.corner.y;
        const ptrdiff_t row = find_rows(&window);
        if (row < 0)
            continue;
        if (!first)
            return true;
        const Point cell = first_cell(&window, row);
        if (!found || cell.y < first->y)
            *first = cell;
        found = true;
    }
    return found;
}

bool mask_overlap(const Mask *a, const Mask *b, Point offset, Point *first)
{
    if (!rectangles_overlap(a, b, offset))
        return false;
    if (b->stripes != 1)
        return overlap_wide(a, b, offset, first);
    const Window window = window_at(a, b, offset, 0);
    if (!first && b->height <= ROWS_AT_ONCE) /* a sprite takes one step, and no branch */
        return any_set(shared(&window, 0) | shared(&window, 2));
    const ptrdiff_t row = find_rows(&window);
    if (first && row >= 0)
        *first = first_cell(&window, row);
    return row >= 0;
}

/* Each group of four bits becomes the number of its bits that are set. */
static inline TwoRows count_by_nibble(TwoRows bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    return (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
}

/* The oldest x86-64 has no instruction that counts bits, so they are summed in ever wider fields.
 */
static inline int count_cells(TwoRows upper, TwoRows lower)
{
    const TwoRows nibbles = count_by_nibble(upper) + count_by_nibble(lower);
    const TwoRows bytes =
        (nibbles & UINT64_C(0x0f0f0f0f0f0f0f0f)) + (nibbles >> 4 & UINT64_C(0x0f0f0f0f0f0f0f0f));
    const uint64_t every_byte = UINT64_C(0x0101010101010101);
    return (int)((bytes[0] * every_byte >> 56) + (bytes[1] * every_byte >> 56));
}

static inline int area_in(Window window)
{
    int area = 0;
    ptrdiff_t row = 0;
    do {
        const TwoRows upper = shared(&window, row);
        const TwoRows lower = shared(&window, row + 2);
        if (any_set(upper | lower))
            area += count_cells(upper, lower);
        row += ROWS_AT_ONCE;
    } while (row < window.rows);
    return area;
}

__attribute__((noinline)) static int area_wide(const Mask *a, const Mask *b, Point offset)
{
    int area = 0;
    for (int stripe = first_stripe(offset); stripe < end_stripe(a, b, offset); stripe++)
        area += area_in(window_at(a, b, offset, stripe));
    return area;
}

int mask_overlap_area(const Mask *a, const Mask *b, Point offset)
{
    if (!rectangles_overlap(a, b, offset))
        return 0;
    return b->stripes == 1 ? area_in(window_at(a, b, offset, 0)) : area_wide(a, b, offset);
}
