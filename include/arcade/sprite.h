/* Animated colour sprites, read from a game's sprites.txt. A frame's mask is the cells that it
 * paints.
 *
 *     ; NAME: INK [on PAPER] {, GLYPHS INK}
 *     crab: cyan, o white
 *
 *     [crab]
 *     }oo{
 *     /  \
 *
 *     {oo}
 *      \/
 *
 * A blank row parts one frame from the next. All of a sprite's frames share one rectangle. */
#ifndef ARCADE_SPRITE_H
#define ARCADE_SPRITE_H

#include <arcade/names.h>
#include <arcade/view.h>

enum { SPRITE_FRAME_LIMIT = 8, SPRITE_GLYPHS = 128 };

typedef struct Frame {
    Drawing art;
    Mask *mask;
} Frame;

typedef struct Sprite {
    Frame frames[SPRITE_FRAME_LIMIT];
    int frame_count;
    Point size;
    Style style;
    uint8_t inks[SPRITE_GLYPHS]; /* by glyph; CLEAR for the style's ink */
} Sprite;

typedef struct SpriteSheet {
    Document document;
    Sprite *sprites; /* in the order of their names */
    int count;
} SpriteSheet;

/* The first takes its names as choices, as in "crab|cannon". On failure the sheet is left zeroed.
 */
bool sprites_load(SpriteSheet *sheet, const char *text, const char *names, Error *error);
bool sprites_load_list(SpriteSheet *sheet, const char *text, NameList names, Error *error);
void sprites_free(SpriteSheet *sheet);

/* Frame numbers wrap round, so a tick count will do. */
const Mask *sprite_mask(const Sprite *sprite, int frame);

/* `at` is the top-left cell. In the collision view these draw the frame's mask. */
void sprite_draw(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at);
void sprite_draw_styled(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at,
                        Style style);

#endif
