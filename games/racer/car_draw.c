/* A car, as it is drawn. At scale 1 it is a sprite for each of eight ways, in blocks too, where so
 * few pixels would not make a car. A larger one is a shape, turned to the car's heading and kept
 * within a cell of that sprite's mask. In ASCII without colour only a player's car is filled. */
#include "landscape.h"
#include "picture.h"

#include <arcade/shape.h>
#include <stdlib.h>
#include <string.h>

#define HALF_LENGTH FIXED(2)
#define FLAME_LENGTH FIXED(3)
#define HUNDREDTHS(count) FIXED_RATIO(count, 100)

enum { HEADINGS = 16 };

/* A car costs the fewest bytes if its only other colour is the one that it stands on. */
static Colour road_under(const Racer *game, Vec at)
{
    return ground_under(game, at) == GROUND_ICE ? BLACK : landscapes[game->keys[KEY_LOOK]].road;
}

/* Each sprite is a wing, a body and a nose. A player's car is filled from end to end and has a
 * white nose. A rival has only its body filled, unless it is on a slant and would fall apart, and
 * none of it without colour or on a tight link.
 */
static Style style_of_part(char glyph, bool is_slanted, CarLook look, Colour road, const View *view)
{
    const bool is_body = glyph == 'o' || glyph == '@';
    const Colour colour = look.colour == RED ? SALMON : look.colour;
    if (look.mark)
        return (Style){road, is_body || glyph == '=' || view->lean ? look.colour : WHITE};
    if (look.is_ghost || view->lean || view->mono)
        return ink(colour);
    if (is_body || (is_slanted && glyph == '='))
        return (Style){road, look.colour};
    return is_slanted ? (Style){road, colour_light(look.colour)} : ink(colour);
}

static void draw_plain_car(const Racer *game, Point corner, int facing, CarLook look, Colour road,
                           const View *view, Canvas *canvas)
{
    const Sprite *sprite = &game->sheet.sprites[facing];
    const int frame = look.mark ? FRAME_PLAYER : FRAME_RIVAL;
    if (view->collisions) {
        draw_mask(canvas, sprite_mask(sprite, frame), corner, look.colour);
        return;
    }
    for (int y = 0; y < sprite->size.y; y++)
        for (int x = 0; x < sprite->size.x; x++) {
            const char glyph = drawing_at(&sprite->frames[frame].art, (Point){x, y});
            if (glyph > ' ')
                canvas_put(canvas, point_add(corner, (Point){x, y}),
                           glyph == '@' ? look.mark : glyph,
                           style_of_part(glyph, facing % 2 == 1, look, road, view));
        }
}

typedef struct CarShape {
    CarLook look;
    const View *view;
    Colour road;
    Vec forward;
    int facing, heading; /* of 8, and of HEADINGS */
    const Mask *mask;
    Vec from_corner; /* of the mask, to the middle that is drawn, in the picture's units */
} CarShape;

static bool is_near_mask(const CarShape *car, Vec at)
{
    const int scale = view_scale(car->view);
    const Point cell = cell_of(vec_add(car->from_corner, vec_times(at, scale)));
    for (int y = int_max(0, cell.y - 1); y <= cell.y + 1; y++)
        for (int x = int_max(0, cell.x - 1); x <= cell.x + 1; x++)
            if (mask_get(car->mask, x / scale, y / scale))
                return true;
    return false;
}

/* A place on the car: how far ahead of its middle, and how far to either side. */
typedef struct CarPlace {
    Fixed ahead, aside;
} CarPlace;

static CarPlace place_on_car(const CarShape *car, Vec at)
{
    return (CarPlace){vec_along(at, car->forward), abs(vec_along(at, vec_across(car->forward)))};
}

static bool is_in_flame(const CarShape *car, CarPlace place)
{
    const Fixed behind = -place.ahead - HALF_LENGTH;
    return car->look.has_flame && behind > 0 && place.aside <= (FLAME_LENGTH - behind) / 4;
}

/* The nose is tapered. */
static bool is_in_body(const CarShape *car, CarPlace place, Vec at)
{
    const Fixed half_width = HUNDREDTHS(102) - int_max(0, place.ahead - HUNDREDTHS(120)) / 2;
    return abs(place.ahead) <= HALF_LENGTH && place.aside <= half_width && is_near_mask(car, at);
}

static bool is_windscreen(CarPlace place)
{
    return place.aside < HUNDREDTHS(62) && place.ahead > HUNDREDTHS(15) &&
           place.ahead < HUNDREDTHS(95);
}

/* A tyre is a dark mark on the outer side of its cell. */
static char body_glyph(const CarShape *car, CarPlace place, Vec at)
{
    const Vec outward = vec_subtract(at, vec_scale(car->forward, place.ahead));
    if (is_windscreen(place))
        return car->look.mark ? car->look.mark : '#';
    if (place.ahead > HUNDREDTHS(150) && car->facing % 2 == 0)
        return ">v<^"[car->facing / 2];
    if (place.aside > HUNDREDTHS(45) && abs(place.ahead) > HUNDREDTHS(95))
        return "]ooo[\"\"\""[angle_compass(vec_angle(outward))];
    return car->view->mono && !car->look.mark ? '=' : ' ';
}

/* In ASCII at scale 2 a car is too few cells to be turned by rule, so it is drawn, from east round
 * to south. The other headings are mirror images. `#` is body and W windscreen; T, B, L and R are
 * tyres at the top, bottom, left and right of their cells. */
static const char drawn_cars[HEADINGS / 4 + 1][4][9] = {
    {"        ", "|T##WWT\\", "|B##WWB/", "        "},
    {" ___    ", "|T##WW\\ ", " \\B#WW#>", "    \"\"\" "},
    {" /##\\   ", " \\###\\  ", "  \\#WW\\ ", "   \\##/ "},
    {" L##R   ", " \\####  ", "  LWWR\\ ", "  \\###/ "},
    {"  L##R  ", "  ####  ", "  LWWR  ", "  \\##/  "},
};

static char swap_glyph(char glyph, const char *pairs)
{
    const char *found = strchr(pairs, glyph);
    return found ? pairs[(found - pairs) ^ 1] : glyph;
}

static char drawn_glyph(int heading, Point from_middle)
{
    const bool points_up = heading > HEADINGS / 2;
    const int downward = points_up ? HEADINGS - heading : heading;
    const bool points_left = downward > HEADINGS / 4;
    const Point at = {points_left ? 3 - from_middle.x : from_middle.x + 4,
                      points_up ? 1 - from_middle.y : from_middle.y + 2};
    if (!rect_contains((Rect){0, 0, 8, 4}, at))
        return ' ';
    char glyph = drawn_cars[points_left ? HEADINGS / 2 - downward : downward][at.y][at.x];
    if (points_left)
        glyph = swap_glyph(glyph, "/\\<>LR");
    return points_up ? swap_glyph(glyph, "/\\TB_\"") : glyph;
}

static Paint paint_drawn_car(const void *context, Vec at)
{
    static const char parts[] = "#WTBLR";
    const CarShape *car = context;
    const Colour colour = car->look.colour;
    const char glyph = drawn_glyph(car->heading, cell_of(vec_times(at, 2)));
    if (glyph == ' ' || !is_near_mask(car, at))
        return is_in_flame(car, place_on_car(car, at)) ? (Paint){ORANGE, '*', ink(ORANGE), 0}
                                                       : (Paint){0};
    const char *part = strchr(parts, glyph);
    if (!part)
        return (Paint){colour, glyph, ink(colour), 0};
    if (car->look.is_ghost || (car->view->mono && !car->look.mark))
        return (Paint){colour, car->look.is_ghost ? ':' : "=#oooo"[part - parts], ink(colour), 0};
    const char shown = glyph == 'W' && car->look.mark ? car->look.mark : " #\"o[]"[part - parts];
    return (Paint){colour, shown, {car->road, colour}, 0};
}

static Paint paint_car(const void *context, Vec at)
{
    const CarShape *car = context;
    const CarPlace place = place_on_car(car, at);
    const Colour colour = car->look.colour;
    if (is_in_flame(car, place))
        return (Paint){ORANGE, '*', ink(ORANGE), 0};
    if (!is_in_body(car, place, at))
        return (Paint){0};
    if (car->look.is_ghost)
        return (Paint){car->view->mono ? GREY : SLATE, ':', ink(GREY), 0};

    const bool is_filled = car->look.mark || !car->view->mono;
    return (Paint){is_windscreen(place) ? car->road : colour, body_glyph(car, place, at),
                   is_filled ? (Style){car->road, colour} : ink(colour), 0};
}

/* Where to draw the car's middle, in the picture's units: from the middle of its mask toward its
 * true place, by at most a cell. Only blocks move by half a row. */
static Vec place_middle(const View *view, Vec at, Vec mask_middle)
{
    const Vec off = vec_subtract(view_enlarge(view, at), mask_middle);
    const Fixed row_step = FIXED(view->blocks ? 1 : CELL_HEIGHT_UNITS);
    return vec_add(
        mask_middle,
        (Vec){int_clamp(FIXED(divide_rounded(off.x, FIXED_ONE)), -FIXED_ONE, FIXED_ONE),
              int_clamp((Fixed)divide_rounded(off.y, row_step) * row_step, -FIXED(2), FIXED(2))});
}

void car_draw(const Racer *game, Pose pose, int facing, CarLook look, const View *view,
              Canvas *canvas)
{
    const Point corner = car_corner(game, pose.at, facing);
    const Colour road = road_under(game, pose.at);
    if (view_scale(view) == 1) {
        draw_plain_car(game, corner, facing, look, road, view, canvas);
        return;
    }
    const Point size = game->sheet.sprites[facing].size;
    const Vec origin =
        view_enlarge(view, (Vec){FIXED(corner.x), FIXED(corner.y * CELL_HEIGHT_UNITS)});
    const Vec half = view_enlarge(view, (Vec){FIXED(size.x) / 2, FIXED(size.y)});
    const Vec middle = place_middle(view, pose.at, vec_add(origin, half));
    const Angle step = DEGREES(360) / HEADINGS;
    const int heading = int_wrap(pose.heading + step / 2, DEGREES(360)) / step;
    const CarShape car = {.look = look,
                          .view = view,
                          .road = road,
                          .forward = vec_from_angle(heading * step),
                          .facing = facing,
                          .heading = heading,
                          .mask = car_mask(game, facing),
                          .from_corner = vec_subtract(middle, origin)};
    shape_draw_whole_cells(
        canvas, view,
        (Shape){view->scale == 2 && !view->blocks ? paint_drawn_car : paint_car, &car}, middle,
        HALF_LENGTH + (look.has_flame ? FLAME_LENGTH : FIXED_ONE / 2));
    const Vec behind_windscreen =
        vec_subtract(middle, vec_scale(car.forward, FIXED(view_scale(view) - 1) / 2));
    if (look.mark && view->blocks)
        canvas_put(canvas, cell_of(behind_windscreen), look.mark, (Style){road, look.colour});
}
