#include "medal_picture.h"

#include "medals.h"

#include <arcade/disc.h>
#include <arcade/shape.h>
#include <stdlib.h>

#define MEDAL_RADIUS FIXED_RATIO(46, 10)

enum { DROP_TICKS = 20, MIDDLE_ROW = 6, SPARKS = 10 };

/* Two bands, which meet behind the medal. */
static Paint paint_ribbon(const void *context, Vec at)
{
    (void)context;
    if (at.y > 0 || abs(abs(at.x) + at.y * 2 / 5 + FIXED_ONE / 2) > FIXED(2))
        return (Paint){0};
    return paint_flat(at.x < 0 ? RED : BLUE, '#');
}

static void draw_sparks(Canvas *canvas, const View *view, Vec middle, Colour colour, int age)
{
    const int life = MEDAL_ARRIVAL_TICKS - DROP_TICKS;
    const Fixed reach = MEDAL_RADIUS + FIXED(1) + FIXED(5) * age / life;
    for (int spark = 0; spark < SPARKS; spark++) {
        const Vec way = vec_from_angle(DEGREES(360) * spark / SPARKS);
        shape_dot(canvas, view, vec_add(middle, vec_scale(way, reach)), "**+."[4 * age / life],
                  colour);
    }
}

static void draw_in_blocks(Canvas *canvas, const View *view, Circle circle, SolidLook look)
{
    shape_draw(canvas, view, (Shape){paint_ribbon, NULL}, circle.at, FIXED(2 * MIDDLE_ROW + 1));
    disc_draw_solid(canvas, view, circle, look, DISC_EDGE);
    disc_draw_solid(canvas, view, circle, look, DISC_FACE);
}

static void draw_in_ascii(Canvas *canvas, Point middle, SolidLook look)
{
    static const char *const bands[] = {"\\##\\   /##/", "\\##\\ /##/", "\\##X##/", "\\###/"};
    static const char *const rim[] = {".-\"\"\"-.", "/       \\", "(         )", "\\       /",
                                      "'-___-'"};
    for (int y = 0; y < LENGTH(bands); y++)
        canvas_centred(canvas, (Point){middle.x, middle.y - MIDDLE_ROW + y}, ink(RED), bands[y]);
    for (int y = 0; y < LENGTH(rim); y++)
        canvas_centred(canvas, (Point){middle.x, middle.y - 2 + y}, ink(look.edge), rim[y]);

    canvas_fill(canvas, (Rect){middle.x - 4, middle.y, 9, 1}, ' ', look.face);
    canvas_fill(canvas, (Rect){middle.x - 3, middle.y - 1, 7, 3}, ' ', look.face);
    canvas_centred(canvas, middle, look.face, look.label);
}

void medal_picture_draw(Canvas *canvas, const View *view, Medal medal, int ticks)
{
    const View small = {.blocks = view->blocks};
    const Colour colour = medal == MEDAL_SILVER ? SILVER : medal_colour(medal);
    const int above = MEDAL_PICTURE_HEIGHT * int_max(0, DROP_TICKS - ticks) / DROP_TICKS;
    const Point middle = {MEDAL_PICTURE_WIDTH / 2, MIDDLE_ROW - above};
    SolidLook look = {{BLACK, colour}, colour, ""};
    TEXT_SET(look.label, "%s", medal == MEDAL_SILVER ? "* *" : medal_stars(medal));
    if (view->blocks)
        draw_in_blocks(canvas, &small, (Circle){cell_centre(middle), MEDAL_RADIUS}, look);
    else
        draw_in_ascii(canvas, middle, look);
    if (ticks >= DROP_TICKS && ticks < MEDAL_ARRIVAL_TICKS)
        draw_sparks(canvas, &small, cell_centre(middle), colour_light(colour), ticks - DROP_TICKS);
}
