#include "colours.h"

enum { BRIGHT = 8, PLAIN_BLUE = 4, PLAIN_WHITE = 7 };

/* Only numbers from 16 up are used of the 256, since a theme may redefine the rest. The 16 have no
 * dark shades, so there a dark paper is black, and only a strong one keeps its colour. */
static const struct {
    uint8_t of_256, ink_of_16, paper_of_16;
} shades[COLOUR_COUNT] = {
    [CLEAR] = {16, 0, 0},     [BLACK] = {16, 0, 0},    [COAL] = {233, 8, 0},
    [ASPHALT] = {235, 8, 0},  [SLATE] = {239, 8, 0},   [GREY] = {244, 8, 7},
    [SILVER] = {250, 7, 7},   [WHITE] = {231, 15, 15}, [RED] = {196, 9, 1},
    [MAROON] = {52, 1, 0},    [ORANGE] = {208, 3, 3},  [BROWN] = {94, 3, 0},
    [YELLOW] = {226, 11, 11}, [OLIVE] = {58, 3, 0},    [SAND] = {180, 3, 3},
    [GREEN] = {46, 10, 10},   [LEAF] = {34, 2, 2},     [FOREST] = {22, 2, 0},
    [CYAN] = {51, 14, 14},    [TEAL] = {23, 6, 0},     [ICE] = {153, 7, 7},
    [SKY] = {39, 6, 6},       [BLUE] = {27, 12, 4},    [NAVY] = {17, 4, 0},
    [VIOLET] = {135, 5, 5},   [PLUM] = {53, 5, 0},     [PINK] = {213, 13, 13},
    [STEEL] = {60, 12, 4},
};

/* Quadrant blocks, by coverage. */
static const uint16_t blocks_by_coverage[COVERAGE_FULL + 1] = {
    ' ',    0x2598, 0x259d, 0x2580, 0x2596, 0x258c, 0x259e, 0x259b,
    0x2597, 0x259a, 0x2590, 0x259c, 0x2584, 0x2599, 0x259f, 0x2588,
};

/* Black on a dark paper would come out as black on black. */
static Look in_16_colours(Cell cell)
{
    Look look = {cell.glyph, shades[cell.ink].ink_of_16, shades[cell.paper].paper_of_16, false,
                 false};
    if (look.ink == look.paper)
        look.ink = look.paper == 0 ? PLAIN_WHITE : 0;
    return look;
}

/* Bold stands in for bright, except for bright black, which many such terminals do not show. */
static Look in_8_colours(Cell cell)
{
    Look look = in_16_colours(cell);
    look.paper %= BRIGHT;
    look.bold = look.ink > BRIGHT;
    if (look.ink == BRIGHT)
        look.ink = cell.ink == GREY ? PLAIN_WHITE : PLAIN_BLUE;
    look.ink %= BRIGHT;
    if (look.ink == look.paper) {
        look.ink = look.paper == 0 ? PLAIN_WHITE : 0;
        look.bold = false;
    }
    return look;
}

static Look without_colour(Cell cell)
{
    const bool reverse = shades[cell.paper].paper_of_16 != 0;
    const bool bold = !reverse && shades[cell.ink].ink_of_16 > BRIGHT;
    return (Look){cell.glyph, 0, 0, bold, reverse};
}

Look look_of(Cell cell, int colours, bool blocks)
{
    if (blocks && cell.coverage != 0)
        cell.glyph = blocks_by_coverage[cell.coverage];
    if (cell.glyph == ' ')
        cell.ink = SILVER;

    /* Bold throughout costs no bytes, and gives thin glyphs some body. */
    if (colours == 256)
        return (Look){cell.glyph, shades[cell.ink].of_256, shades[cell.paper].of_256, true, false};
    if (colours == 16)
        return in_16_colours(cell);
    return colours == 8 ? in_8_colours(cell) : without_colour(cell);
}
