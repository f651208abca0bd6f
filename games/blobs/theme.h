/* The floor and the walls of each theme. */
#ifndef BLOBS_THEME_H
#define BLOBS_THEME_H

#include <arcade/palette.h>

enum { MOTIFS = 2 };

typedef struct Theme {
    Colour floor, faint; /* the second is of the motifs on it */

    /* Scattered over the floor, where they show that the world is moving. In blocks each cell of
     * one is a digit in hex, which is its coverage. */
    const char *motifs[MOTIFS], *block_motifs[MOTIFS];
    Colour wall, grain, edge;
    const char *texture; /* repeated along a wall, and shifted from row to row */
} Theme;

/* In the order of THEMES. No floor has a dot or a ring on it, which could be taken for food. */
static const Theme themes[] = {
    {BLACK, IRON, {"+", "+"}, {"3", "3"}, SLATE, IRON, GREY, "#"},
    {COAL, IRON, {"-+-", "|"}, {"33", "5"}, TEAL, LAGOON, ICE, "="},
    {COAL, TEAL, {"~~", "~~~"}, {"33", "cccc"}, BROWN, OLIVE, TAN, "|\"|'"},
    {ASPHALT, IRON, {"_|_", "-'"}, {"ccc", "33"}, BROWN, TAN, SAND, "___|"},
    {NAVY, INDIGO, {"~^~", "~~"}, {"33", "c33c"}, MAROON, CRIMSON, TAN, "&%"},
    {COAL, OLIVE, {"_/\\_", "-<"}, {"cc33", "33"}, BROWN, TAN, SAND, "~-=-"},
    {COAL, FOREST, {"\\|/", "\"\""}, {"55", "444"}, SLATE, GREY, SILVER, "[__]"},
    {ASPHALT, IRON, {"<><><>", "<><>"}, {"333", "cc"}, MAROON, CRIMSON, GOLD, "="},
    {BLACK, TEAL, {"><>", "'"}, {"9fd", "1"}, NAVY, INDIGO, STEEL, "^/\\^"},
    {NAVY, TEAL, {"><>", "\\Y/"}, {"9fd", "9f6"}, PLUM, PURPLE, ROSE, "Y%&"},
    {NAVY, INDIGO, {"~~~", "<><"}, {"c33cc3", "ef6"}, TEAL, LAGOON, SAND, "~="},
};

#endif
