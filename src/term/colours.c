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
    [STEEL] = {60, 12, 4},    [IRON] = {237, 8, 0},    [CRIMSON] = {124, 1, 1},
    [SALMON] = {210, 9, 9},   [RUST] = {166, 3, 3},    [PEACH] = {215, 11, 11},
    [GOLD] = {178, 3, 3},     [CREAM] = {229, 15, 15}, [TAN] = {137, 3, 3},
    [MOSS] = {28, 2, 0},      [MINT] = {120, 10, 10},  [LAGOON] = {37, 6, 6},
    [INDIGO] = {19, 4, 0},    [PURPLE] = {92, 5, 5},   [LILAC] = {183, 13, 13},
    [ROSE] = {170, 5, 5},     [DEEP] = {18, 4, 0},     [SEA] = {24, 6, 0},
    [SOOT] = {234, 8, 0},     [ASH] = {236, 8, 0},
};

/* Quadrant blocks, by coverage. */
static const uint16_t blocks_by_coverage[COVERAGE_FULL + 1] = {
    ' ',    0x2598, 0x259d, 0x2580, 0x2596, 0x258c, 0x259e, 0x259b,
    0x2597, 0x259a, 0x2590, 0x259c, 0x2584, 0x2599, 0x259f, 0x2588,
};

/* Black on a dark paper would come out as black on black. A dark ink on a strong paper is black. */
static Look in_16_colours(Cell cell)
{
    Look look = {.glyph = cell.glyph,
                 .ink = shades[cell.ink].ink_of_16,
                 .paper = shades[cell.paper].paper_of_16};
    if (look.ink == look.paper || (look.paper != 0 && shades[cell.ink].paper_of_16 == 0))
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
    return (Look){.glyph = cell.glyph, .bold = bold, .reverse = reverse};
}

/* The number that a colour has as a paper. Without colour it is 1 for one that shows. */
static uint8_t paper_number(uint8_t colour, int colours)
{
    if (colours == 256)
        return shades[colour].of_256;
    const uint8_t of_16 = shades[colour].paper_of_16;
    return (uint8_t)(colours == 0 ? int_min(of_16, 1) : of_16 % colours);
}

static Look of_glyph(Cell cell, int colours)
{
    /* A glyph in its own paper's colour is there only for when that paper does not show. */
    if (colours < 256 && cell.ink == cell.paper && shades[cell.paper].paper_of_16 != 0)
        cell.glyph = ' ';
    if (cell.glyph == ' ')
        cell.ink = SILVER;

    /* Bold throughout costs no bytes, and gives thin glyphs some body. */
    if (colours == 256)
        return (Look){.glyph = cell.glyph,
                      .ink = shades[cell.ink].of_256,
                      .paper = shades[cell.paper].of_256,
                      .bold = true};
    if (colours == 16)
        return in_16_colours(cell);
    return colours == 8 ? in_8_colours(cell) : without_colour(cell);
}

/* Both colours of a block are areas, so both go by what they are as papers. */
static Look of_block(Cell cell, int colours)
{
    const uint8_t ink = paper_number(cell.ink, colours);
    const uint8_t paper = paper_number(cell.paper, colours);
    if (ink == paper || cell.coverage == COVERAGE_FULL)
        return of_glyph(cell_blank(cell.ink), colours);
    if (colours == 0)
        return (Look){.glyph =
                          blocks_by_coverage[ink ? cell.coverage : COVERAGE_FULL - cell.coverage]};
    return (Look){.glyph = blocks_by_coverage[cell.coverage],
                  .ink = ink,
                  .paper = paper,
                  .bold = colours == 256};
}

Look look_of(Cell cell, int colours, bool blocks)
{
    Look look = blocks && cell.coverage != 0 ? of_block(cell, colours) : of_glyph(cell, colours);
    if (look.glyph != ' ')
        memcpy(look.accents, cell.accents, sizeof look.accents);
    return look;
}
