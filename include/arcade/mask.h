/* Masks: one bit for each character cell that a thing occupies.
 *
 * Wherever two masks meet, `offset` is b's top-left cell in a's coordinates, and may be any value.
 * Each test has two phases: the rectangles first, and only where those overlap the bits, 64 cells
 * of several rows at a time. */
#ifndef ARCADE_MASK_H
#define ARCADE_MASK_H

#include <arcade/document.h>
#include <arcade/geometry.h>
#include <arcade/hash.h>

typedef struct Mask Mask;

enum { MASK_SIDE_LIMIT = 1 << 16 };

/* All clear. NULL if a side is negative or past the limit. */
Mask *mask_new(int width, int height);
Mask *mask_copy(const Mask *mask);
void mask_free(Mask *mask);

/* All set. */
Mask *mask_new_full(int width, int height);

/* Set where `mask` is clear. */
Mask *mask_inverse(const Mask *mask);

/* The cells of ASCII art that hold one of `glyphs`; with NULL, every cell that is not blank. */
Mask *mask_from_art(const Drawing *art, const char *glyphs);

/* The mask's whole rectangle, at (0, 0). */
Rect mask_extent(const Mask *mask);

/* Outside the mask, cells read as clear and cannot be set. */
void mask_set(Mask *mask, int x, int y, bool on);
bool mask_get(const Mask *mask, int x, int y);

/* Whether any cell is set in both. `first` may be NULL; it receives the first shared cell in
 * reading order, in a's coordinates. */
bool mask_overlap(const Mask *a, const Mask *b, Point offset, Point *first);

/* How many cells are set in both. */
int mask_overlap_area(const Mask *a, const Mask *b, Point offset);

/* Sets, or clears, the cells of a that lie under set cells of b. */
void mask_draw(Mask *a, const Mask *b, Point offset);
void mask_erase(Mask *a, const Mask *b, Point offset);

int mask_count(const Mask *mask);

/* The smallest rectangle round the set cells; all zero if there are none. */
Rect mask_bounds(const Mask *mask);

void hash_mask(Hash *hash, const Mask *mask);

#endif
