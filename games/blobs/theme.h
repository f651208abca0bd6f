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

/* How the floor's second colour lies on it. */
typedef enum Pattern { PATTERN_POOLS, PATTERN_SLABS } Pattern;

typedef struct Theme {
    Colour floor, second;
    Pattern pattern;

    /* Motifs are scattered over the floor to show that the view is scrolling. In a block motif each
     * character is a cell's coverage, as a hex digit. */
    Colour faint;
    const char *motifs[MOTIFS], *block_motifs[MOTIFS];

    Colour shore, reed; /* the floor beside a wall, and what grows there */
    const char *reeds;

    Colour wall, grain, edge;
    const char *texture; /* repeated along a wall, and shifted from row to row */
} Theme;

/* No floor has a dot or a ring on it, which could be taken for food. */
static const Theme themes[] = {
    [THEME_PLAIN] = {COAL,
                     SOOT,
                     PATTERN_SLABS,
                     IRON,
                     {"+", "+"},
                     {"3", "3"},
                     BLACK,
                     BLACK,
                     " ",
                     SLATE,
                     IRON,
                     GREY,
                     "#"},
    [THEME_DISH] = {NAVY,
                    DEEP,
                    PATTERN_POOLS,
                    STEEL,
                    {"-+-", "|"},
                    {"33", "5"},
                    SEA,
                    SEA,
                    " ",
                    STEEL,
                    ICE,
                    WHITE,
                    "="},
    [THEME_POND] = {NAVY,
                    DEEP,
                    PATTERN_POOLS,
                    SEA,
                    {"~~", "~~~"},
                    {"33", "cccc"},
                    TEAL,
                    MOSS,
                    "|\\|/",
                    BROWN,
                    OLIVE,
                    SAND,
                    "\"',\""},
    [THEME_RUINS] = {ASPHALT,
                     ASH,
                     PATTERN_SLABS,
                     SLATE,
                     {"_/", "-'"},
                     {"ccc", "33"},
                     SOOT,
                     FOREST,
                     "\",",
                     BROWN,
                     TAN,
                     SAND,
                     "___|"},
    [THEME_TIDE] = {NAVY,
                    DEEP,
                    PATTERN_POOLS,
                    SEA,
                    {"~^~", "~~"},
                    {"33", "c33c"},
                    SEA,
                    LAGOON,
                    "~",
                    BROWN,
                    TAN,
                    SAND,
                    "&%"},
    [THEME_DESERT] = {OLIVE,
                      OLIVE,
                      PATTERN_POOLS,
                      BROWN,
                      {"_/~\\_", "~~--"},
                      {"cc33", "33"},
                      IRON,
                      BROWN,
                      "v'",
                      SLATE,
                      GREY,
                      SAND,
                      "/\\_"},
    [THEME_GARDEN] = {FOREST,
                      FOREST,
                      PATTERN_POOLS,
                      MOSS,
                      {"\\|/", "\"\""},
                      {"55", "444"},
                      ASPHALT,
                      MOSS,
                      "\"v",
                      SLATE,
                      GREY,
                      SILVER,
                      "[__]"},
    [THEME_FEAST] = {ASPHALT,
                     NAVY,
                     PATTERN_SLABS,
                     IRON,
                     {"<><>", "<>"},
                     {"333", "cc"},
                     SOOT,
                     IRON,
                     "=",
                     BROWN,
                     TAN,
                     GOLD,
                     "="},
    [THEME_ABYSS] = {BLACK,
                     NAVY,
                     PATTERN_POOLS,
                     TEAL,
                     {"><>", "'"},
                     {"9fd", "1"},
                     NAVY,
                     TEAL,
                     ")(",
                     IRON,
                     SLATE,
                     ICE,
                     "^/\\^"},
    [THEME_REEF] = {NAVY,
                    DEEP,
                    PATTERN_POOLS,
                    SEA,
                    {"><>", "\\Y/"},
                    {"9fd", "9f6"},
                    TEAL,
                    LAGOON,
                    "Y)",
                    BROWN,
                    SALMON,
                    PEACH,
                    "Y%&"},
    [THEME_OCEAN] = {NAVY,
                     DEEP,
                     PATTERN_POOLS,
                     SEA,
                     {"~~~", "<><"},
                     {"c33cc3", "ef6"},
                     SEA,
                     LAGOON,
                     "~",
                     BROWN,
                     MOSS,
                     SAND,
                     "\"^\","},
};

#endif
