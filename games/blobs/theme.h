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
    {COAL, IRON, {"-+-", "|"}, {"c7c", "5"}, TEAL, LAGOON, ICE, "="},
    {TEAL, LAGOON, {"~~", "\\|/"}, {"c3c3", "956"}, BROWN, OLIVE, TAN, "|\"|'"},
    {ASPHALT, IRON, {"_|_", "-'"}, {"cdc", "36"}, BROWN, TAN, SAND, "___|"},
    {NAVY, INDIGO, {"~^~", "~~"}, {"c3c3c", "c33c"}, MAROON, CRIMSON, TAN, "&%"},
    {COAL, BROWN, {"_/\\_", "-<"}, {"c69c", "36c"}, BROWN, TAN, SAND, "~-=-"},
    {FOREST, MOSS, {"\\|/", "\"\""}, {"956", "a8a"}, SLATE, GREY, SILVER, "[__]"},
    {ASPHALT, IRON, {"--E", "--="}, {"33d5", "33f"}, MAROON, CRIMSON, GOLD, "/\\"},
    {BLACK, TEAL, {"><>", "'"}, {"9fd", "1"}, NAVY, INDIGO, STEEL, "^/\\^"},
    {NAVY, TEAL, {"><>", "\\Y/"}, {"9fd", "9f6"}, PLUM, ROSE, SALMON, "Y%&"},
    {NAVY, INDIGO, {"~~~", "<><"}, {"c33cc3", "ef6"}, TEAL, LAGOON, SAND, "~="},
};

#endif
