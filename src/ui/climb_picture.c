#include "climb_picture.h"

#include <arcade/random.h>

enum { FOOT_COLUMN = 2, SUMMIT_MARGIN = 11, SUMMIT_ROW = 3, STEPS_PER_ROW = 3, STAR_RARITY = 23 };

/* How far down the picture the ridge is at a column, in thirds of a row. The near side of the
 * mountain is long, and its far side steep. */
static int ridge_at(int column, int width)
{
    const int summit = width - SUMMIT_MARGIN;
    const int top = SUMMIT_ROW * STEPS_PER_ROW - 1;
    const int foot = (CLIMB_PICTURE_HEIGHT - 1) * STEPS_PER_ROW - 1;
    if (column > summit + 3)
        return top + (column - summit - 3) * 3 / 2;
    return top + int_max(0, summit - 2 - column) * (foot - top) / (summit - 2 - FOOT_COLUMN);
}

static void draw_mountain(Canvas *canvas)
{
    const int width = canvas->visible.w;
    for (int x = 0; x < width; x++) {
        const int ridge = ridge_at(x, width);
        const int row = ridge / STEPS_PER_ROW;
        canvas_put(canvas, (Point){x, row}, "\"-_"[ridge % STEPS_PER_ROW], ink(SILVER));
        canvas_fill(canvas, (Rect){x, row + 1, 1, CLIMB_PICTURE_HEIGHT}, ' ', (Style){SILVER, ASH});
    }
}

/* The cell of the trail, under the ridge, that stands for a level. */
static Point place_of(int level, Climb climb, int width)
{
    const int column = FOOT_COLUMN + level * (width - SUMMIT_MARGIN - FOOT_COLUMN) / climb.summit;
    return (Point){column, ridge_at(column, width) / STEPS_PER_ROW + 1};
}

static void draw_lines(const char *const *lines, int count, Point at, Colour colour, Canvas *canvas)
{
    for (int y = 0; y < count; y++)
        for (int x = 0; lines[y][x]; x++)
            if (lines[y][x] != ' ')
                canvas_put(canvas, (Point){at.x + x, at.y + y}, lines[y][x], ink(colour));
}

void climb_picture_draw(Climb climb, Canvas *canvas)
{
    static const char *const moon[] = {" .-.", "(   )", " '-'"};
    static const char *const flag[] = {"|>", "|", "|"};
    static const char *const climbers[][3] = {{" o", "/|\\", "/ \\"}, {"\\o/", " |", "/ \\"}};
    const int width = canvas->visible.w;
    canvas_fill(canvas, canvas->visible, ' ', (Style){SILVER, NAVY});
    for (int x = 0; x < width; x++)
        for (int y = 0; y < SUMMIT_ROW; y++)
            if (random_for_cell((Point){x, y}, STAR_RARITY) == 0)
                canvas_put(canvas, (Point){x, y}, '.', ink(STEEL));
    draw_lines(moon, LENGTH(moon), (Point){width / 4, 0}, CREAM, canvas);
    draw_mountain(canvas);
    for (int level = 1; level <= climb.summit; level++)
        canvas_put(canvas, place_of(level, climb, width), level <= climb.done ? '*' : 'o',
                   ink(level <= climb.done ? YELLOW : GREY));

    const Point summit = place_of(climb.summit, climb, width);
    const Point feet = place_of(climb.done, climb, width);
    draw_lines(flag, LENGTH(flag), (Point){summit.x + 3, summit.y - 3}, SALMON, canvas);
    draw_lines(climbers[climb.done == climb.summit], 3, (Point){feet.x - 1, feet.y - 3}, WHITE,
               canvas);
}
