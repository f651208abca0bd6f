/* Animated colour sprites, read from a game's sprites.txt. A frame's mask is the cells that it
 * paints.
 *
 *     ; NAME: INK [on PAPER] {, GLYPHS INK [on PAPER]}
 *     crab: cyan, o white
 *
 *     [crab]
 *     }oo{
 *     /  \
 *
 *     {oo}
 *      \/
 *
 * A blank row parts one frame from the next. All of a sprite's frames share one rectangle.
 *
 * A sprite may have more art, with as many frames, which changes how it looks and not its mask:
 *
 *     [crab-2] [crab-3]    ASCII for those scales
 *     [crab-blocks]        pixels, with `.` for none, which are stretched over the rectangle
 *     [crab-blocks-2]      the same for scale 2 and up
 *
 * Each may have a line of colours, such as `crab-2: own, o white on dark`. Without one, `-3` and
 * `-blocks-2` take that of the art before them. Besides the palette's colours there are `own`,
 * which is the ink that the sprite is drawn in, and its shades `light`, `dim` and `dark`. Among
 * pixels those shades are `+`, `-` and `=`. Large ASCII that is missing is made from the pixels, or
 * else from the plain art.
 */
#ifndef ARCADE_SPRITE_H
#define ARCADE_SPRITE_H

#include <arcade/game.h>

enum { SPRITE_FRAME_LIMIT = 8, SPRITE_GLYPHS = 128 };

typedef struct Frame {
    Drawing art;
    Mask *mask;
} Frame;

typedef enum ArtKind { ART_PLAIN, ART_2, ART_3, ART_BLOCKS, ART_BLOCKS_2, ART_KINDS } ArtKind;

/* A tint is a Colour, or one of these, which go by the ink that a sprite is drawn in. */
enum { TINT_OWN = COLOUR_COUNT, TINT_LIGHT, TINT_DIM, TINT_DARK };

typedef struct SpriteArt {
    Drawing frames[SPRITE_FRAME_LIMIT];
    Point size;                                         /* zero if the sprite has no such art */
    uint8_t inks[SPRITE_GLYPHS], papers[SPRITE_GLYPHS]; /* tints by glyph; CLEAR for the style's */
} SpriteArt;

typedef struct Sprite {
    Frame frames[SPRITE_FRAME_LIMIT];
    int frame_count;
    Point size;
    Style style;
    uint8_t inks[SPRITE_GLYPHS]; /* by glyph; CLEAR for the style's ink */
    SpriteArt arts[ART_KINDS];
} Sprite;

/* The part of a game that says which of its sprites collide: the first so many. Only their masks
 * then count as its rules. Without it, the whole text of sprites.txt does. */
struct SpriteList {
    NameList names;
    int solid_count;
};

typedef struct SpriteSheet {
    Document document;
    Sprite *sprites; /* in the order of their names */
    int count;
} SpriteSheet;

/* On failure the sheet is left zeroed. */
bool sprites_load(SpriteSheet *sheet, const char *text, NameList names, Error *error);
void sprites_free(SpriteSheet *sheet);

/* Gives a sprite other frames, which must outlive it, in place of all its art. It keeps its ink. */
bool sprite_redraw(Sprite *sprite, const Drawing *frames, Error *error);

/* Frame numbers wrap round, so a tick count will do. */
const Mask *sprite_mask(const Sprite *sprite, int frame);

/* `at` is the top-left cell, in the world. In the collision view these draw the frame's mask. On a
 * tight link they leave out the colours of single glyphs. */
void sprite_draw(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at);
void sprite_draw_styled(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at,
                        Style style);

/* The same, shifted by cells of the picture, as view_glide gives them. */
void sprite_draw_shifted(Canvas *canvas, const View *view, const Sprite *sprite, int frame,
                         Point at, Point shift, Style style);

#endif
