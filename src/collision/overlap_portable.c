/* Mask against mask, for any processor. */
#include "overlap.h"
#include "overlap_window.h"

#include <string.h>

#define TARGET

/* The compiler makes this SSE2 or NEON, which every x86-64 and arm64 has. */
typedef uint64_t TwoRows __attribute__((vector_size(16)));

typedef struct FourRows {
    TwoRows upper, lower;
} FourRows;

static inline TwoRows load(const uint64_t *words)
{
    TwoRows rows;
    memcpy(&rows, words, sizeof rows);
    return rows;
}

static inline TwoRows two_shared(const Window *window, ptrdiff_t row)
{
    const TwoRows left = load(window->left + row) >> window->shift;
    const TwoRows right = load(window->right + row) << 1;
    return (left | right << (STRIPE_WIDTH - 1 - window->shift)) & load(window->b + row);
}

static inline FourRows shared(const Window *window, ptrdiff_t row)
{
    return (FourRows){two_shared(window, row), two_shared(window, row + 2)};
}

static inline bool any_set(FourRows rows)
{
    const TwoRows either = rows.upper | rows.lower;
    return (either[0] | either[1]) != 0;
}

/* Without a branch: which of the four rows it is cannot be predicted. */
static inline Point first_set(FourRows rows)
{
    const uint64_t words[] = {rows.upper[0], rows.upper[1], rows.lower[0], rows.lower[1]};
    const int row =
        (words[0] == 0) + ((words[0] | words[1]) == 0) + ((words[0] | words[1] | words[2]) == 0);
    return (Point){__builtin_ctzll(words[row]), row};
}

/* Each group of four bits becomes the number of its bits that are set. */
static inline TwoRows count_by_nibble(TwoRows bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    return (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
}

/* The oldest x86-64 cannot count bits, so they are summed in ever wider fields. */
static inline int count_set(FourRows rows)
{
    const TwoRows nibbles = count_by_nibble(rows.upper) + count_by_nibble(rows.lower);
    const TwoRows bytes =
        (nibbles & UINT64_C(0x0f0f0f0f0f0f0f0f)) + (nibbles >> 4 & UINT64_C(0x0f0f0f0f0f0f0f0f));
    const uint64_t every_byte = UINT64_C(0x0101010101010101);
    return (int)((bytes[0] * every_byte >> 56) + (bytes[1] * every_byte >> 56));
}

#include "overlap_search.h"

bool overlap_portable(const Mask *a, const Mask *b, Point offset, Point *first)
{
    return search_overlap(a, b, offset, first);
}

int overlap_area_portable(const Mask *a, const Mask *b, Point offset)
{
    return search_area(a, b, offset);
}
