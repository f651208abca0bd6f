/* Mask against mask, the innermost loop of every game. */
#include "mask_layout.h"

#include <string.h>

/* Two rows of a stripe. The compiler makes this SSE2 or NEON, which every x86-64 and arm64 has. */
typedef uint64_t TwoRows __attribute__((vector_size(16)));

/* Where two masks overlap: stripes of b, each lying over parts of two stripes of a. */
typedef struct Window {
    const uint64_t *a, *b; /* the top row in the current stripe of each */
    ptrdiff_t a_stride, b_stride;
    int shift; /* how far b's stripes start inside a's */
    int rows;
    int x, x_end, y; /* the current stripe's corner in a's coordinates, and where x stops */
} Window;

static inline Window window_open(const Mask *a, const Mask *b, Point offset)
{
    const int top = int_max(0, offset.y);
    const int first_stripe = int_max(0, -offset.x) >> 6;
    const int x = offset.x + first_stripe * STRIPE_WIDTH;
    return (Window){
        .a = &a->words[word_index(a, x >> 6, top)],
        .b = &b->words[word_index(b, first_stripe, top - offset.y)],
        .a_stride = a->stride,
        .b_stride = b->stride,
        .shift = x & (STRIPE_WIDTH - 1),
        .rows = int_min(a->height, offset.y + b->height) - top,
        .x = x,
        .x_end = int_min(a->width, offset.x + b->width),
        .y = top,
    };
}

static inline void window_advance(Window *window)
{
    window->a += window->a_stride;
    window->b += window->b_stride;
    window->x += STRIPE_WIDTH;
}

static inline TwoRows load(const uint64_t *words)
{
    TwoRows rows;
    memcpy(&rows, words, sizeof rows);
    return rows;
}

/* The cells set in both masks, in this row of the current stripe and the next. */
static inline TwoRows shared(const Window *window, int row)
{
    const TwoRows left = load(window->a + row) >> window->shift;
    const TwoRows right = load(window->a + window->a_stride + row) << 1;
    return (left | right << (STRIPE_WIDTH - 1 - window->shift)) & load(window->b + row);
}

static inline bool any_set(TwoRows rows)
{
    return (rows[0] | rows[1]) != 0;
}

static inline bool overlap_anywhere(Window window)
{
    for (; window.x < window.x_end; window_advance(&window))
        for (int row = 0; row < window.rows; row += ROWS_AT_ONCE)
            if (any_set(shared(&window, row) | shared(&window, row + 2)))
                return true;
    return false;
}

static inline bool overlap_first(Window window, Point *first)
{
    bool found = false;
    for (; window.x < window.x_end; window_advance(&window))
        for (int row = 0; row < window.rows; row += ROWS_AT_ONCE) {
            const TwoRows upper = shared(&window, row);
            const TwoRows lower = shared(&window, row + 2);
            if (!any_set(upper | lower))
                continue;
            const uint64_t words[] = {upper[0], upper[1], lower[0], lower[1]};
            const int below =
                (words[0] == 0) + !any_set(upper) + !(any_set(upper) | (words[2] != 0));
            if (row + below < window.rows) {
                *first = (Point){window.x + __builtin_ctzll(words[below]), window.y + row + below};
                found = true;
                window.rows = row + below; /* a stripe further right wins only from a higher row */
            }
            break;
        }
    return found;
}

bool mask_overlap(const Mask *a, const Mask *b, Point offset, Point *first)
{
    if (!rectangles_overlap(a, b, offset))
        return false;
    const Window window = window_open(a, b, offset);
    return first ? overlap_first(window, first) : overlap_anywhere(window);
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

int mask_overlap_area(const Mask *a, const Mask *b, Point offset)
{
    if (!rectangles_overlap(a, b, offset))
        return 0;
    int area = 0;
    for (Window window = window_open(a, b, offset); window.x < window.x_end;
         window_advance(&window))
        for (int row = 0; row < window.rows; row += ROWS_AT_ONCE) {
            const TwoRows upper = shared(&window, row);
            const TwoRows lower = shared(&window, row + 2);
            if (any_set(upper | lower))
                area += count_cells(upper, lower);
        }
    return area;
}
