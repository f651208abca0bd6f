/* From the palette to what a terminal has. */
#ifndef TERM_COLOURS_H
#define TERM_COLOURS_H

#include <arcade/canvas.h>

/* A cell as it will be shown. Two cells that look alike give the same Look, field for field. */
typedef struct Look {
    uint32_t glyph;
    uint8_t ink, paper; /* the terminal's own numbers */
    bool bold, reverse;
} Look;

static inline bool look_equal(Look a, Look b)
{
    return a.glyph == b.glyph && a.ink == b.ink && a.paper == b.paper && a.bold == b.bold &&
           a.reverse == b.reverse;
}

/* `colours` is 256, 16, 8 or 0. */
Look look_of(Cell cell, int colours, bool blocks);

#endif
