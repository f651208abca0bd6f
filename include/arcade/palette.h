/* The colours that a game may name. The terminal layer maps them to 256, 16, 8 or none, so
 * whatever matters in play must differ in glyph as well. */
#ifndef ARCADE_PALETTE_H
#define ARCADE_PALETTE_H

/* Recordings hold these numbers: add new colours at the end. */
typedef enum Colour {
    CLEAR, /* as a paper: keep the paper that is there */
    BLACK,
    COAL,
    ASPHALT,
    SLATE,
    GREY,
    SILVER,
    WHITE,
    RED,
    MAROON,
    ORANGE,
    BROWN,
    YELLOW,
    OLIVE,
    SAND,
    GREEN,
    LEAF,
    FOREST,
    CYAN,
    TEAL,
    ICE,
    SKY,
    BLUE,
    NAVY,
    VIOLET,
    PLUM,
    PINK,
    STEEL,
    COLOUR_COUNT
} Colour;

/* As sprite files spell them. */
#define COLOUR_NAMES                                                                              \
    "clear|black|coal|asphalt|slate|grey|silver|white|red|maroon|orange|brown|yellow|olive|sand|" \
    "green|leaf|forest|cyan|teal|ice|sky|blue|navy|violet|plum|pink|steel"

typedef struct Style {
    Colour ink, paper;
} Style;

/* An ink on whatever is behind it. */
static inline Style ink(Colour colour)
{
    return (Style){colour, CLEAR};
}

#endif
