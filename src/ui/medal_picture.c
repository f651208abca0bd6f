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

void medal_picture_draw(Canvas *canvas, const View *view, Medal medal, int ticks)
{
    const View small = {.blocks = view->blocks};
    const Colour colour = medal == MEDAL_SILVER ? SILVER : medal_colour(medal);
    const int above = MEDAL_PICTURE_HEIGHT * int_max(0, DROP_TICKS - ticks) / DROP_TICKS;
    const Circle circle = {cell_centre((Point){MEDAL_PICTURE_WIDTH / 2, MIDDLE_ROW - above}),
                           MEDAL_RADIUS};
    SolidLook look = {{BLACK, colour}, colour, ""};
    TEXT_SET(look.label, "%s", medal == MEDAL_SILVER ? "* *" : medal_stars(medal));
    shape_draw(canvas, &small, (Shape){paint_ribbon, NULL}, circle.at, FIXED(2 * MIDDLE_ROW + 1));
    disc_draw_solid(canvas, &small, circle, look, DISC_EDGE);
    disc_draw_solid(canvas, &small, circle, look, DISC_FACE);
    if (ticks >= DROP_TICKS && ticks < MEDAL_ARRIVAL_TICKS)
        draw_sparks(canvas, &small, circle.at, colour_light(colour), ticks - DROP_TICKS);
}
