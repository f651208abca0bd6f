/* Making, changing and measuring masks. */
#include "mask_layout.h"

#include <arcade/memory.h>
#include <stdlib.h>
#include <string.h>

static size_t mask_size(int stripes, ptrdiff_t stride)
{
    return sizeof(Mask) + (size_t)((stripes + 2) * stride + ROWS_AT_ONCE) * sizeof(uint64_t);
}

/* The bits of a stripe that are not past the mask's right edge. Those past it stay clear. */
static uint64_t columns_inside(const Mask *mask, int stripe)
{
    return UINT64_MAX >> int_max(0, (stripe + 1) * STRIPE_WIDTH - mask->width);
}

Mask *mask_new(int width, int height)
{
    if (width < 0 || height < 0 || width > MASK_SIDE_LIMIT || height > MASK_SIDE_LIMIT)
        return NULL;
    const int stripes = (width + STRIPE_WIDTH - 1) / STRIPE_WIDTH;
    const ptrdiff_t stride = height + ROWS_AT_ONCE;
    Mask *mask = allocate(1, mask_size(stripes, stride));
    mask->width = width;
    mask->height = height;
    mask->stripes = stripes;
    mask->is_small = stripes == 1 && height <= ROWS_AT_ONCE;
    mask->stride = stride;
    return mask;
}

Mask *mask_new_full(int width, int height)
{
    Mask *mask = mask_new(width, height);
    for (int stripe = 0; stripe < mask->stripes; stripe++)
        for (int y = 0; y < height; y++)
            mask->words[word_index(mask, stripe, y)] = columns_inside(mask, stripe);
    return mask;
}

Mask *mask_inverse(const Mask *mask)
{
    Mask *inverse = mask_new_full(mask->width, mask->height);
    mask_erase(inverse, mask, (Point){0, 0});
    return inverse;
}

Mask *mask_copy(const Mask *mask)
{
    const size_t size = mask_size(mask->stripes, mask->stride);
    return memcpy(allocate(1, size), mask, size);
}

void mask_free(Mask *mask)
{
    free(mask);
}

Mask *mask_from_art(const Drawing *art, const char *glyphs)
{
    Mask *mask = mask_new(art->width, art->height);
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->rows[y].length; x++) {
            const char glyph = art->rows[y].text[x];
            mask_set(mask, x, y, glyphs ? strchr(glyphs, glyph) != NULL : glyph != ' ');
        }
    return mask;
}

Rect mask_extent(const Mask *mask)
{
    return (Rect){0, 0, mask->width, mask->height};
}

static bool is_inside(const Mask *mask, int x, int y)
{
    return x >= 0 && y >= 0 && x < mask->width && y < mask->height;
}

void mask_set(Mask *mask, int x, int y, bool on)
{
    if (!is_inside(mask, x, y))
        return;
    uint64_t *word = &mask->words[word_index(mask, x / STRIPE_WIDTH, y)];
    const uint64_t bit = UINT64_C(1) << x % STRIPE_WIDTH;
    *word = on ? *word | bit : *word & ~bit;
}

bool mask_get(const Mask *mask, int x, int y)
{
    return is_inside(mask, x, y) &&
           (mask->words[word_index(mask, x / STRIPE_WIDTH, y)] >> x % STRIPE_WIDTH & 1);
}

/* The 64 cells of a row from column x on, where -64 < x < width. */
static uint64_t cells_from(const Mask *mask, int x, int y)
{
    const uint64_t *word = &mask->words[word_index(mask, x >> 6, y)];
    const int shift = x & (STRIPE_WIDTH - 1);
    return word[0] >> shift | word[mask->stride] << 1 << (STRIPE_WIDTH - 1 - shift);
}

static void stamp(Mask *a, const Mask *b, Point offset, bool on)
{
    if (!rectangles_overlap(a, b, offset))
        return;
    Mask *spare = a == b ? mask_copy(b) : NULL;
    const Mask *source = spare ? spare : b;
    const Rect both =
        rect_intersect(mask_extent(a), (Rect){offset.x, offset.y, b->width, b->height});

    for (int stripe = both.x / STRIPE_WIDTH; stripe * STRIPE_WIDTH < both.x + both.w; stripe++) {
        const int left = stripe * STRIPE_WIDTH;
        const uint64_t inside = columns_inside(a, stripe);
        for (int y = both.y; y < both.y + both.h; y++) {
            const uint64_t cells = cells_from(source, left - offset.x, y - offset.y) & inside;
            uint64_t *word = &a->words[word_index(a, stripe, y)];
            *word = on ? *word | cells : *word & ~cells;
        }
    }
    mask_free(spare);
}

void mask_draw(Mask *a, const Mask *b, Point offset)
{
    stamp(a, b, offset, true);
}

void mask_erase(Mask *a, const Mask *b, Point offset)
{
    stamp(a, b, offset, false);
}

int mask_count(const Mask *mask)
{
    return mask_overlap_area(mask, mask, (Point){0, 0});
}

Rect mask_bounds(const Mask *mask)
{
    Point least = {mask->width, mask->height};
    Point end = {0, 0};
    for (int stripe = 0; stripe < mask->stripes; stripe++)
        for (int y = 0; y < mask->height; y++) {
            const uint64_t word = mask->words[word_index(mask, stripe, y)];
            if (word == 0)
                continue;
            least.x = int_min(least.x, stripe * STRIPE_WIDTH + __builtin_ctzll(word));
            least.y = int_min(least.y, y);
            end.x = int_max(end.x, (stripe + 1) * STRIPE_WIDTH - __builtin_clzll(word));
            end.y = int_max(end.y, y + 1);
        }
    if (end.y == 0)
        return (Rect){0, 0, 0, 0};
    return (Rect){least.x, least.y, end.x - least.x, end.y - least.y};
}

void hash_mask(Hash *hash, const Mask *mask)
{
    for (int stripe = 0; stripe < mask->stripes; stripe++)
        for (int y = 0; y < mask->height; y++)
            hash_word(hash, mask->words[word_index(mask, stripe, y)]);
}
