#include "title.h"

#include <arcade/shape.h>

static const char pixels[2 * TITLE_HEIGHT][2 * TITLE_WIDTH + 1] = {
    "..######....########......######....######....########....########",
    ".########...#########....#######...########...#########...########",
    "####..####..####..####..####......####..####..####..####..####....",
    "####..####..####..####..####......####..####..####..####..####....",
    "##########..########....####......##########..####..####..######..",
    "##########..########....####......##########..####..####..######..",
    "####..####..####..####..####......####..####..####..####..####....",
    "####..####..####..####..####......####..####..####..####..####....",
    "####..####..####..####...#######..####..####..#########...########",
    "####..####..####..####....######..####..####..########....########",
};

static Paint paint_title(const void *context, Vec at)
{
    static const Colour sunset[LENGTH(pixels)] = {CREAM, YELLOW, YELLOW, YELLOW, PEACH,
                                                  PEACH, ORANGE, ORANGE, SALMON, SALMON};
    (void)context;
    const int row = fixed_floor(at.y);
    return pixels[row][fixed_floor(at.x)] == '#' ? paint_flat(sunset[row], '#') : (Paint){0};
}

void title_draw(Canvas *canvas, const View *view, Rect area)
{
    shape_stretch(canvas, view, (Shape){paint_title, NULL},
                  (Point){2 * TITLE_WIDTH, 2 * TITLE_HEIGHT}, area);
}
