#include <arcade/palette.h>

#include <stddef.h>

static const struct {
    Colour light, dim, dark;
    int brightness;
} shades[COLOUR_COUNT] = {
    [BLACK] = {COAL, BLACK, BLACK, 0},     [COAL] = {ASPHALT, BLACK, BLACK, 18},
    [ASPHALT] = {IRON, COAL, BLACK, 38},   [IRON] = {SLATE, ASPHALT, COAL, 58},
    [SLATE] = {GREY, IRON, ASPHALT, 78},   [GREY] = {SILVER, GREY, IRON, 128},
    [SILVER] = {WHITE, GREY, SLATE, 188},  [WHITE] = {WHITE, SILVER, SLATE, 255},
    [RED] = {SALMON, CRIMSON, MAROON, 76}, [CRIMSON] = {RED, CRIMSON, MAROON, 52},
    [SALMON] = {WHITE, RED, MAROON, 171},  [MAROON] = {CRIMSON, MAROON, BLACK, 28},
    [ORANGE] = {PEACH, RUST, BROWN, 156},  [RUST] = {ORANGE, RUST, MAROON, 121},
    [PEACH] = {CREAM, ORANGE, BROWN, 190}, [BROWN] = {TAN, OLIVE, MAROON, 97},
    [YELLOW] = {CREAM, GOLD, OLIVE, 227},  [GOLD] = {YELLOW, RUST, OLIVE, 168},
    [CREAM] = {WHITE, YELLOW, OLIVE, 246}, [OLIVE] = {BROWN, OLIVE, COAL, 85},
    [SAND] = {CREAM, TAN, BROWN, 183},     [TAN] = {SAND, TAN, BROWN, 143},
    [GREEN] = {MINT, LEAF, FOREST, 150},   [MINT] = {WHITE, GREEN, FOREST, 206},
    [LEAF] = {GREEN, MOSS, FOREST, 103},   [MOSS] = {LEAF, FOREST, FOREST, 80},
    [FOREST] = {MOSS, FOREST, COAL, 56},   [CYAN] = {WHITE, LAGOON, TEAL, 178},
    [LAGOON] = {CYAN, LAGOON, TEAL, 122},  [TEAL] = {LAGOON, TEAL, COAL, 66},
    [ICE] = {WHITE, SKY, STEEL, 207},      [SKY] = {ICE, BLUE, NAVY, 131},
    [BLUE] = {SKY, BLUE, NAVY, 84},        [INDIGO] = {BLUE, NAVY, NAVY, 19},
    [NAVY] = {INDIGO, NAVY, BLACK, 10},    [VIOLET] = {LILAC, PURPLE, PLUM, 137},
    [PURPLE] = {VIOLET, PURPLE, PLUM, 64}, [LILAC] = {WHITE, VIOLET, PLUM, 196},
    [PLUM] = {PURPLE, PLUM, BLACK, 39},    [PINK] = {WHITE, ROSE, PLUM, 184},
    [ROSE] = {PINK, PURPLE, PLUM, 144},    [STEEL] = {ICE, STEEL, NAVY, 99},
    [DEEP] = {INDIGO, NAVY, NAVY, 15},     [SEA] = {LAGOON, TEAL, NAVY, 71},
    [SOOT] = {ASPHALT, COAL, BLACK, 28},   [ASH] = {IRON, ASPHALT, COAL, 48},
};

Colour colour_light(Colour colour)
{
    return shades[colour].light;
}

Colour colour_dim(Colour colour)
{
    return shades[colour].dim;
}

Colour colour_dark(Colour colour)
{
    return shades[colour].dark;
}

int colour_brightness(Colour colour)
{
    return shades[colour].brightness;
}

const char *const colour_names[] = {
    "clear",  "black",  "coal",   "asphalt", "slate",  "grey",    "silver", "white",
    "red",    "maroon", "orange", "brown",   "yellow", "olive",   "sand",   "green",
    "leaf",   "forest", "cyan",   "teal",    "ice",    "sky",     "blue",   "navy",
    "violet", "plum",   "pink",   "steel",   "iron",   "crimson", "salmon", "rust",
    "peach",  "gold",   "cream",  "tan",     "moss",   "mint",    "lagoon", "indigo",
    "purple", "lilac",  "rose",   "deep",    "sea",    "soot",    "ash",    NULL};
