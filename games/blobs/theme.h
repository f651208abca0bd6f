/* The floor and the walls of each theme. */
#ifndef BLOBS_THEME_H
#define BLOBS_THEME_H

#include <arcade/palette.h>

/* The values of the level key `theme`, as words and as indices. */
#define THEMES                                                                                    \
    NAMES("plain", "dish", "pond", "ruins", "tide", "desert", "garden", "feast", "abyss", "reef", \
          "ocean")
enum {
    THEME_PLAIN,
    THEME_DISH,
    THEME_POND,
    THEME_RUINS,
    THEME_TIDE,
    THEME_DESERT,
    THEME_GARDEN,
    THEME_FEAST,
    THEME_ABYSS,
    THEME_REEF,
    THEME_OCEAN
};

enum { MOTIFS = 2 };

typedef struct Theme {
    Colour floor;
    Colour faint; /* of the motifs */

    /* Motifs are scattered over the floor to show that the view is scrolling. In a block motif each
     * character is a cell's coverage, as a hex digit. */
    const char *motifs[MOTIFS], *block_motifs[MOTIFS];
    Colour wall, grain, edge;
    const char *texture; /* repeated along a wall, and shifted from row to row */
} Theme;

/* No floor has a dot or a ring on it, which could be taken for food. */
static const Theme themes[] = {
    [THEME_PLAIN] = {BLACK, IRON, {"+", "+"}, {"3", "3"}, SLATE, IRON, GREY, "#"},
    [THEME_DISH] = {COAL, IRON, {"-+-", "|"}, {"33", "5"}, TEAL, LAGOON, ICE, "="},
    [THEME_POND] = {COAL, TEAL, {"~~", "~~~"}, {"33", "cccc"}, BROWN, OLIVE, TAN, "|\"|'"},
    [THEME_RUINS] = {ASPHALT, IRON, {"_|_", "-'"}, {"ccc", "33"}, BROWN, TAN, SAND, "___|"},
    [THEME_TIDE] = {NAVY, INDIGO, {"~^~", "~~"}, {"33", "c33c"}, MAROON, CRIMSON, TAN, "&%"},
    [THEME_DESERT] = {COAL, OLIVE, {"_/\\_", "-<"}, {"cc33", "33"}, BROWN, TAN, SAND, "~-=-"},
    [THEME_GARDEN] = {COAL, FOREST, {"\\|/", "\"\""}, {"55", "444"}, SLATE, GREY, SILVER, "[__]"},
    [THEME_FEAST] = {ASPHALT, IRON, {"<><><>", "<><>"}, {"333", "cc"}, MAROON, CRIMSON, GOLD, "="},
    [THEME_ABYSS] = {BLACK, TEAL, {"><>", "'"}, {"9fd", "1"}, NAVY, INDIGO, STEEL, "^/\\^"},
    [THEME_REEF] = {NAVY, TEAL, {"><>", "\\Y/"}, {"9fd", "9f6"}, PLUM, PURPLE, ROSE, "Y%&"},
    [THEME_OCEAN] = {NAVY, INDIGO, {"~~~", "<><"}, {"c33cc3", "ef6"}, TEAL, LAGOON, SAND, "~="},
};

#endif
