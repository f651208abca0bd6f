/* From the palette to what a terminal has. */
#ifndef TERM_COLOURS_H
#define TERM_COLOURS_H

#include <arcade/canvas.h>
#include <string.h>

/* A cell as it will be shown. Two cells that look alike give the same Look, field for field. */
typedef struct Look {
    uint32_t glyph;
    uint8_t ink, paper; /* the terminal's own numbers */
    bool bold, reverse;
    uint16_t accents[ACCENT_LIMIT];
} Look;

_Static_assert(sizeof(Look) == 12, "a Look must have no padding, as its bytes are compared");

/* This runs several times for each cell of a frame, where copying the two would cost more than
 * comparing them. */
static inline bool look_equal(const Look *a, const Look *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* `colours` is 256, 16, 8 or 0. */
Look look_of(Cell cell, int colours, bool blocks);

#endif
