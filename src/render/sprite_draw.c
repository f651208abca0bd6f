/* Draws a sprite in the art that it has for a view, or that can be made for it. */
#include <arcade/sprite.h>

#include <arcade/shape.h>
#include <string.h>

static Colour colour_of_tint(uint8_t tint, Colour own, Colour otherwise)
{
    switch (tint) {
    case CLEAR:
        return otherwise;
    case TINT_OWN:
        return own;
    case TINT_LIGHT:
        return colour_light(own);
    case TINT_DIM:
        return colour_dim(own);
    case TINT_DARK:
        return colour_dark(own);
    default:
        return (Colour)tint;
    }
}

/* A sprite that is drawn on a paper is of that paper's colour. */
static Colour own_colour(Style style)
{
    return style.paper == CLEAR ? style.ink : style.paper;
}

static void draw_glyphs(Canvas *canvas, const View *view, const Sprite *sprite, int frame,
                        Point corner, Style style)
{
    const SpriteArt *art = &sprite->arts[ART_PLAIN + view_scale(view) - 1];
    const bool is_large = view->scale > 1;
    const Drawing *drawing = is_large ? &art->frames[frame] : &sprite->frames[frame].art;
    const Colour own = own_colour(style);
    for (int y = 0; y < drawing->height; y++)
        for (int x = 0; x < drawing->rows[y].length; x++) {
            const unsigned char glyph = (unsigned char)drawing->rows[y].text[x];
            const uint8_t tint =
                !is_large && sprite->inks[glyph] ? sprite->inks[glyph] : art->inks[glyph];
            const Style tinted = {colour_of_tint(tint, own, style.ink),
                                  colour_of_tint(art->papers[glyph], own, style.paper)};
            if (glyph != ' ')
                canvas_put(canvas, point_add(corner, (Point){x, y}), (char)glyph,
                           view->lean ? style : tinted);
        }
}

typedef struct Pixels {
    const Drawing *drawing;
    const SpriteArt *art;
    Colour own;
    const View *view;
} Pixels;

static Paint paint_pixel(const void *context, Vec at)
{
    const Pixels *pixels = context;
    const char glyph = drawing_at(pixels->drawing, (Point){fixed_floor(at.x), fixed_floor(at.y)});
    if (glyph <= ' ' || glyph == '.')
        return (Paint){0};
    const uint8_t tint = pixels->art->inks[(unsigned char)glyph];
    const bool is_dropped = pixels->view->lean && tint >= TINT_OWN;
    const Colour colour = is_dropped ? pixels->own : colour_of_tint(tint, pixels->own, pixels->own);
    return pixels->view->mono ? paint_glyph(colour, '#')
                              : (Paint){colour, ':', {colour_dim(colour), colour}, 0};
}

enum { STROKE_PIXELS = 4 };

/* The glyphs that people draw with, as four rows of pixels. Any other is solid. */
static bool is_on_stroke(char glyph, Point pixel)
{
    static const struct {
        const char *glyphs, *rows;
    } strokes[] = {{"/", "..## ..## ##.. ##.."},    {"\\", "##.. ##.. ..## ..##"},
                   {"|Il", ".##. .##. .##. .##."},  {"!i", ".##. .##. .... .##."},
                   {"-~", ".... #### #### ...."},   {"_", ".... .... .... ####"},
                   {"=", "#### .... #### ...."},    {"({<", "..## ##.. ##.. ..##"},
                   {")}>", "##.. ..## ..## ##.."},  {"[", "#### ##.. ##.. ####"},
                   {"]", "#### ..## ..## ####"},    {"^A", ".##. #..# .... ...."},
                   {"vVuU", ".... #..# #..# .##."}, {".,", ".... .... .##. ...."},
                   {"'`", ".##. .##. .... ...."},   {"\"", "#..# #..# .... ...."},
                   {":;", ".##. .... .##. ...."},   {"+*", ".##. #### #### .##."},
                   {"xX", "#..# .##. .##. #..#"},   {"oO0", ".##. #..# #..# .##."}};
    for (int i = 0; i < LENGTH(strokes); i++)
        if (strchr(strokes[i].glyphs, glyph))
            return strokes[i].rows[pixel.y * (STROKE_PIXELS + 1) + pixel.x] == '#';
    return true;
}

typedef struct Strokes {
    const Drawing *drawing;
    Colour colour;
    const View *view;
} Strokes;

/* A sprite without large art is enlarged stroke by stroke, so that it keeps its face. ASCII is too
 * coarse for any but slanting and low strokes, and repeats the other glyphs. */
static Paint paint_strokes(const void *context, Vec at)
{
    const Strokes *strokes = context;
    const Point pixel = {fixed_floor(at.x), fixed_floor(at.y)};
    const char glyph =
        drawing_at(strokes->drawing, (Point){pixel.x / STROKE_PIXELS, pixel.y / STROKE_PIXELS});
    if (glyph <= ' ')
        return (Paint){0};
    if ((!strokes->view->blocks && !strchr("/\\_", glyph)) ||
        is_on_stroke(glyph, (Point){pixel.x % STROKE_PIXELS, pixel.y % STROKE_PIXELS}))
        return paint_glyph(strokes->colour, glyph);
    return strokes->view->blocks && strokes->view->mono
               ? (Paint){0}
               : paint_flat(colour_dark(strokes->colour), ' ');
}

void sprite_draw_shifted(Canvas *canvas, const View *view, const Sprite *sprite, int frame,
                         Point at, Point shift, Style style)
{
    frame = int_wrap(frame, sprite->frame_count);
    if (view->collisions) {
        draw_mask(canvas, sprite_mask(sprite, frame), at,
                  colour_dark(style.ink) == BLACK && style.paper != CLEAR ? style.paper
                                                                          : style.ink);
        return;
    }
    const int scale = view_scale(view);
    Rect area = view_area(view, (Rect){at.x, at.y, sprite->size.x, sprite->size.y});
    area.x += shift.x;
    area.y += shift.y;

    const bool has_glyphs = scale == 1 || sprite->arts[ART_PLAIN + scale - 1].size.x > 0;
    const bool takes_large = scale > 1 && sprite->arts[ART_BLOCKS_2].size.x > 0;
    const SpriteArt *blocks = &sprite->arts[takes_large ? ART_BLOCKS_2 : ART_BLOCKS];
    if (has_glyphs && !(view->blocks && blocks->size.x > 0)) {
        draw_glyphs(canvas, view, sprite, frame, (Point){area.x, area.y}, style);
    } else if (blocks->size.x > 0) {
        const Pixels pixels = {&blocks->frames[frame], blocks, own_colour(style), view};
        shape_stretch(canvas, view, (Shape){paint_pixel, &pixels}, blocks->size, area);
    } else {
        const Strokes strokes = {&sprite->frames[frame].art, own_colour(style), view};
        shape_stretch(canvas, view, (Shape){paint_strokes, &strokes},
                      (Point){sprite->size.x * STROKE_PIXELS, sprite->size.y * STROKE_PIXELS},
                      area);
    }
}

void sprite_draw_styled(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at,
                        Style style)
{
    sprite_draw_shifted(canvas, view, sprite, frame, at, (Point){0, 0}, style);
}

void sprite_draw(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at)
{
    sprite_draw_styled(canvas, view, sprite, frame, at, sprite->style);
}
