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
    IRON,
    CRIMSON,
    SALMON,
    RUST,
    PEACH,
    GOLD,
    CREAM,
    TAN,
    MOSS,
    MINT,
    LAGOON,
    INDIGO,
    PURPLE,
    LILAC,
    ROSE,
    DEEP,
    SEA,
    SOOT,
    ASH,
    COLOUR_COUNT
} Colour;

/* As sprite files spell them. */
extern const char *const colour_names[];

typedef struct Style {
    Colour ink, paper;
} Style;

/* An ink on whatever is behind it. */
static inline Style ink(Colour colour)
{
    return (Style){colour, CLEAR};
}

/* Shades of a colour, for the lit side of a thing, for its far side, and for the paper behind its
 * glyphs. Where there are few colours, a dim shade still shows and a dark one is black. */
Colour colour_light(Colour colour);
Colour colour_dim(Colour colour);
Colour colour_dark(Colour colour);

/* From 0 for black to 255 for white, roughly as the eye has it. */
int colour_brightness(Colour colour);

#endif
