/* The colours and plants of each look of track. */
#ifndef RACER_LANDSCAPE_H
#define RACER_LANDSCAPE_H

#include <arcade/palette.h>
#include <stdbool.h>

enum {
    LOOK_PARK,
    LOOK_HARBOUR,
    LOOK_DESERT,
    LOOK_WORKS,
    LOOK_STADIUM,
    LOOK_SNOW,
    LOOK_CITY,
    LOOK_FOREST,
    LOOK_MOUNTAIN,
    LOOK_CIRCUIT
};

#define LOOKS                                                                                    \
    NAMES("park", "harbour", "desert", "works", "stadium", "snow", "city", "forest", "mountain", \
          "circuit")

typedef struct Landscape {
    Style verge;
    const char *tufts; /* scattered over the verge */
    Colour speck;      /* the same in blocks */
    Colour road, kerbs[2], plants;
    int frames[3];  /* of the tree, the house and the rock */
    bool is_wooded; /* trees stand on an empty verge; otherwise rocks lie there */
} Landscape;

static const Landscape landscapes[] = {
    [LOOK_PARK] = {{LEAF, FOREST}, "\"',", MOSS, ASPHALT, {RED, WHITE}, GREEN, {0, 0, 0}, true},
    [LOOK_HARBOUR] = {{GREY, SLATE}, "._", IRON, COAL, {ORANGE, WHITE}, LEAF, {0, 1, 2}, false},
    [LOOK_DESERT] = {{SAND, BROWN}, ".,-", TAN, ASPHALT, {WHITE, CRIMSON}, GREEN, {2, 0, 2}, false},
    [LOOK_WORKS] = {{GREY, IRON}, "+.", SLATE, COAL, {GOLD, WHITE}, LEAF, {3, 3, 0}, false},
    [LOOK_STADIUM] = {{PURPLE, BLACK}, ".'", PLUM, ASPHALT, {VIOLET, BLUE}, PINK, {4, 4, 0}, true},
    [LOOK_SNOW] = {{WHITE, ICE}, "*.'", WHITE, ASPHALT, {BLUE, CRIMSON}, FOREST, {5, 0, 2}, true},
    [LOOK_CITY] = {{STEEL, IRON}, ".", SLATE, COAL, {SILVER, STEEL}, LEAF, {0, 2, 0}, true},
    [LOOK_FOREST] = {{LEAF, FOREST}, "\",;", MOSS, COAL, {SAND, ORANGE}, GREEN, {1, 0, 1}, true},
    [LOOK_MOUNTAIN] = {{SAND, OLIVE}, "^.,", BROWN, ASPHALT, {WHITE, RED}, GREEN, {1, 0, 1}, false},
    [LOOK_CIRCUIT] = {{LEAF, FOREST}, "\"'", MOSS, ASPHALT, {RED, WHITE}, GREEN, {3, 4, 0}, true},
};

#endif
