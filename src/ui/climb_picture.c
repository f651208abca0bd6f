#include "climb_picture.h"

#include <arcade/random.h>
#include <arcade/shape.h>

enum { FOOT_COLUMN = 3, SUMMIT_MARGIN = 10, SUMMIT_ROW = 2, SUN_COLUMN = 15, SUN_RADIUS = 6 };

#define BOTTOM FIXED(CLIMB_PICTURE_HEIGHT *CELL_HEIGHT_UNITS)

/* How far down the picture the mountain begins. Its near side is long, and its far side steep. */
static Fixed ridge_at(Fixed x, int width)
{
    const Fixed summit = FIXED(width - SUMMIT_MARGIN);
    const Fixed top = FIXED(SUMMIT_ROW * CELL_HEIGHT_UNITS);
    if (x > summit + FIXED(2))
        return top + (x - summit - FIXED(2)) * 2 / 3;
    return top + (Fixed)((int64_t)int_max(0, summit - FIXED(2) - x) * (BOTTOM - top - FIXED(2)) /
                         (summit - FIXED(4)));
}

static Paint paint_view(const void *context, Vec at)
{
    static const Colour sky[CLIMB_PICTURE_HEIGHT] = {NAVY, NAVY, DEEP, PLUM, PLUM, MAROON, MAROON};
    const int width = *(const int *)context;
    if (at.y >= ridge_at(at.x, width))
        return at.y < FIXED(6) + random_smooth((Vec){at.x / 2, 0}) * 2 ? paint_flat(SILVER, '#')
                                                                       : paint_flat(ASH, '#');
    if (vec_within(vec_subtract(at, (Vec){FIXED(SUN_COLUMN), BOTTOM - FIXED(3)}),
                   FIXED(SUN_RADIUS)))
        return paint_flat(at.y < BOTTOM - FIXED(6) ? PEACH : ORANGE, ' ');
    return paint_flat(sky[cell_of(at).y], ' ');
}

/* The cell on the mountain's face that stands for a level. */
static Point place_of(int level, Climb climb, int width)
{
    const int column = FOOT_COLUMN + level * (width - SUMMIT_MARGIN - FOOT_COLUMN) / climb.summit;
    const Fixed ridge = ridge_at(cell_centre((Point){column, 0}).x, width);
    return (Point){column, cell_of((Vec){0, ridge + FIXED_ONE - 1}).y};
}

void climb_picture_draw(Climb climb, const View *view, Canvas *canvas)
{
    const int width = canvas->visible.w;
    const View unscaled = {.blocks = view->blocks};
    shape_fill(canvas, &unscaled, (Shape){paint_view, &width}, canvas->visible);
    for (int level = 1; level <= climb.summit; level++)
        canvas_put(canvas, place_of(level, climb, width), level <= climb.done ? '*' : '.',
                   (Style){level <= climb.done ? YELLOW : SILVER, ASH});

    const Point summit = place_of(climb.summit, climb, width);
    canvas_text(canvas, (Point){summit.x + 2, summit.y - 2}, ink(RED), "|>");
    canvas_text(canvas, (Point){summit.x + 2, summit.y - 1}, ink(WHITE), "|");
    const Point feet = place_of(climb.done, climb, width);
    canvas_centred(canvas, (Point){feet.x, feet.y - 2}, ink(WHITE),
                   climb.done == climb.summit ? "\\o/" : "o");
    canvas_centred(canvas, (Point){feet.x, feet.y - 1}, ink(WHITE),
                   climb.done == climb.summit ? "/ \\" : "/|\\");
}
