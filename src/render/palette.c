#include <arcade/palette.h>

#include <stddef.h>

static const struct {
    Colour light, dim, dark;
} shades[COLOUR_COUNT] = {
    [BLACK] = {COAL, BLACK, BLACK},    [COAL] = {ASPHALT, BLACK, BLACK},
    [ASPHALT] = {IRON, COAL, BLACK},   [IRON] = {SLATE, ASPHALT, COAL},
    [SLATE] = {GREY, IRON, ASPHALT},   [GREY] = {SILVER, GREY, IRON},
    [SILVER] = {WHITE, GREY, SLATE},   [WHITE] = {WHITE, SILVER, SLATE},
    [RED] = {SALMON, CRIMSON, MAROON}, [CRIMSON] = {RED, CRIMSON, MAROON},
    [SALMON] = {WHITE, RED, MAROON},   [MAROON] = {CRIMSON, MAROON, BLACK},
    [ORANGE] = {PEACH, RUST, BROWN},   [RUST] = {ORANGE, RUST, MAROON},
    [PEACH] = {CREAM, ORANGE, BROWN},  [BROWN] = {TAN, OLIVE, MAROON},
    [YELLOW] = {CREAM, GOLD, OLIVE},   [GOLD] = {YELLOW, RUST, OLIVE},
    [CREAM] = {WHITE, YELLOW, OLIVE},  [OLIVE] = {BROWN, OLIVE, COAL},
    [SAND] = {CREAM, TAN, BROWN},      [TAN] = {SAND, TAN, BROWN},
    [GREEN] = {MINT, LEAF, FOREST},    [MINT] = {WHITE, GREEN, FOREST},
    [LEAF] = {GREEN, MOSS, FOREST},    [MOSS] = {LEAF, FOREST, FOREST},
    [FOREST] = {MOSS, FOREST, COAL},   [CYAN] = {WHITE, LAGOON, TEAL},
    [LAGOON] = {CYAN, LAGOON, TEAL},   [TEAL] = {LAGOON, TEAL, COAL},
    [ICE] = {WHITE, SKY, STEEL},       [SKY] = {ICE, BLUE, NAVY},
    [BLUE] = {SKY, BLUE, NAVY},        [INDIGO] = {BLUE, NAVY, NAVY},
    [NAVY] = {INDIGO, NAVY, BLACK},    [VIOLET] = {LILAC, PURPLE, PLUM},
    [PURPLE] = {VIOLET, PURPLE, PLUM}, [LILAC] = {WHITE, VIOLET, PLUM},
    [PLUM] = {PURPLE, PLUM, BLACK},    [PINK] = {WHITE, ROSE, PLUM},
    [ROSE] = {PINK, PURPLE, PLUM},     [STEEL] = {ICE, STEEL, NAVY},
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

const char *const colour_names[] = {
    "clear",  "black",  "coal",    "asphalt", "slate",  "grey",  "silver", "white", "red",
    "maroon", "orange", "brown",   "yellow",  "olive",  "sand",  "green",  "leaf",  "forest",
    "cyan",   "teal",   "ice",     "sky",     "blue",   "navy",  "violet", "plum",  "pink",
    "steel",  "iron",   "crimson", "salmon",  "rust",   "peach", "gold",   "cream", "tan",
    "moss",   "mint",   "lagoon",  "indigo",  "purple", "lilac", "rose",   NULL};
