/* The ground of a track, as it is drawn: the verge, the road and the kerbs, all from what is in its
 * cells. */
#include "landscape.h"
#include "picture.h"

#include <arcade/outline.h>
#include <arcade/shape.h>
#include <stdlib.h>
#include <string.h>

enum { TUFT_RARITY = 14, WAVE_RARITY = 9 };

typedef struct GroundPicture {
    const Racer *game;
    const Landscape *landscape;
    const View *view;
    bool is_bare;
} GroundPicture;

/* A patch that is drawn as a box has its corners rounded off, but no cell loses its middle. */
static bool is_in_patch(const Mask *patch, Vec at)
{
    if (!outline_covers(patch, at))
        return false;
    const Vec from_middle = vec_subtract(at, cell_centre(cell_of(at)));
    const Point cell = cell_of(at);
    const int down = int_sign(from_middle.y);
    if (down == 0 || mask_get(patch, cell.x, cell.y + down))
        return true;
    for (int side = -1; side <= 1; side += 2)
        if (!mask_get(patch, cell.x + side, cell.y) &&
            from_middle.x * side + abs(from_middle.y) > FIXED_ONE / 4)
            return false;
    return true;
}

/* A pickup lies on what is beside it. */
static Ground ground_in_picture(const Racer *game, Vec at)
{
    const Track *track = &game->track;
    if (ground_at(&track->terrain, cell_of(at)) == GROUND_NITRO)
        at.x -= FIXED_ONE;
    const bool is_road = outline_covers(track->road, at);
    for (int i = 0; i < PATCH_KINDS; i++)
        if ((patch_grounds[i] >= GROUND_ROAD) == is_road && is_in_patch(game->patches[i], at))
            return patch_grounds[i];
    const Ground ground = ground_at(&track->terrain, cell_of(at));
    if (!is_road)
        return GROUND_WALL;
    return ground == GROUND_FINISH ? ground : GROUND_ROAD;
}

static Paint paint_verge(const GroundPicture *picture, Vec at)
{
    const Landscape *landscape = picture->landscape;
    const int count = (int)strlen(landscape->tufts);
    const int luck = random_for_cell(view_grain(picture->view, at),
                                     TUFT_RARITY * count * (picture->view->blocks ? 2 : 1));
    if (luck >= count || picture->is_bare)
        return (Paint){landscape->verge.paper, ' ', landscape->verge, 0};
    return (Paint){landscape->speck, landscape->tufts[luck], landscape->verge, 0};
}

static Paint paint_water(const GroundPicture *picture, Vec at)
{
    const Point grain = view_grain(picture->view, at);
    const int wave_length = view_is_plain(picture->view) ? 1 : 2;
    const bool is_wave =
        !picture->is_bare &&
        random_for_cell((Point){grain.x / wave_length, grain.y}, WAVE_RARITY * wave_length) == 0;
    if (picture->view->blocks &&
        outline_is_near(picture->game->patches[PATCH_WATER], at, FIXED(3) / 4))
        return paint_flat(BLUE, ' ');
    return (Paint){is_wave ? BLUE : NAVY, is_wave ? '~' : ' ', {BLUE, NAVY}, 0};
}

/* The first leg on whose way from one checkpoint to the next a cell lies. */
static const Leg *leg_through(const Track *track, Point cell)
{
    for (const Leg *leg = track->legs + 1; leg < track->legs + track->leg_count; leg++) {
        const int64_t by_cell =
            (int64_t)route_distance(&leg[-1].to_go, cell) + route_distance(&leg->to_go, cell);
        if (by_cell - (leg[-1].after - leg->after) < 12 * ROUTE_UNIT)
            return leg;
    }
    return track->legs;
}

/* Chevrons that point the way to go. */
static Paint paint_boost(const Racer *game, Vec at)
{
    const Track *track = &game->track;
    const Point cell = cell_of(at);
    const Point next = route_next(&leg_through(track, cell)->to_go, cell);
    const int way = angle_compass(vec_angle(vec_subtract(cell_centre(next), cell_centre(cell))));
    const char arrow = ">>v<<<^>"[way];
    const bool is_sideways = arrow == '<' || arrow == '>';
    const Fixed along = (is_sideways ? at.x : at.y) * (arrow == '<' || arrow == '^' ? -1 : 1);
    const Fixed aside = outline_from_lane_middle(
        game->patches[PATCH_BOOST], at, is_sideways ? (Point){0, 1} : (Point){1, 0}, FIXED(4));
    const bool is_lit = int_wrap(along + aside, FIXED(5) / 2) < FIXED_ONE;
    return (Paint){is_lit ? GOLD : MAROON, arrow, {ORANGE, MAROON}, 0};
}

/* The first square is white, so that a finish of one cell shows. */
static Paint paint_finish(const GroundPicture *picture, Vec at)
{
    const Rect bounds = picture->game->track.finish_bounds;
    const Point square =
        view_is_plain(picture->view) ? cell_of(at) : (Point){fixed_floor(at.x), fixed_floor(at.y)};
    if ((square.x + square.y + bounds.x + bounds.y) % 2 == 0)
        return paint_flat(WHITE, '#');
    return (Paint){BLACK, ' ', {WHITE, BLACK}, 0};
}

static Paint paint_ground(const void *context, Vec at)
{
    const GroundPicture *picture = context;
    const Point grain = view_grain(picture->view, at);
    switch (ground_in_picture(picture->game, at)) {
    case GROUND_WALL:
        return paint_verge(picture, at);
    case GROUND_WATER:
        return paint_water(picture, at);
    case GROUND_OIL:
        if (picture->view->blocks &&
            outline_is_near(picture->game->patches[PATCH_OIL], at, FIXED(6) / 10))
            return paint_flat(PURPLE, ' ');
        return (Paint){random_for_cell((Point){grain.x / 2, grain.y}, 5) == 0 ? PURPLE : PLUM,
                       '~',
                       {VIOLET, PLUM},
                       0};
    case GROUND_BOOST:
        return paint_boost(picture->game, at);
    case GROUND_ROUGH:
        return (Paint){random_for_cell(grain, 7) == 0 ? SAND : TAN,
                       (grain.x + grain.y) % 2 ? '.' : ':',
                       picture->view->mono ? (Style){SAND, OLIVE} : (Style){BROWN, TAN}, 0};
    case GROUND_ICE: {
        const bool glints = random_for_cell((Point){(grain.x + grain.y) / 3, grain.y},
                                            view_is_plain(picture->view) ? 3 : 36) == 0;
        const Colour ice = picture->view->mono ? TEAL : STEEL; /* which is blue in 16 colours */
        return (Paint){glints ? ICE : ice, glints ? '_' : ' ', {ICE, ice}, 0};
    }
    case GROUND_FINISH:
        return paint_finish(picture, at);
    default:
        return (Paint){picture->landscape->road, ' ', {GREY, picture->landscape->road}, 0};
    }
}

/* In ASCII: by the sides on which a cell of the picture has road. A large picture's kerb is filled,
 * and two columns thick. */
static Paint paint_kerb_cell(const void *context, Vec at)
{
    const GroundPicture *picture = context;
    const Mask *road = picture->game->track.road;
    const int scale = view_scale(picture->view);
    const Vec step = {FIXED(scale > 1 ? 2 : 1) / scale, FIXED(CELL_HEIGHT_UNITS) / scale};
    if (outline_covers(road, at))
        return (Paint){0};
    const bool left = outline_covers(road, (Vec){at.x - step.x, at.y});
    const bool right = outline_covers(road, (Vec){at.x + step.x, at.y});
    const bool above = outline_covers(road, (Vec){at.x, at.y - step.y});
    const bool below = outline_covers(road, (Vec){at.x, at.y + step.y});
    char glyph = above || below ? '=' : '|';
    if (!left && !right && !above && !below)
        return (Paint){0};
    if (left != right && above != below)
        glyph = left == above ? '/' : '\\';
    else if (left != right && above)
        glyph = left ? '<' : '>';

    const Point cell = view_cell(picture->view, at);
    const int stripe =
        glyph == '|' ? cell.y / scale : cell.x / (2 * scale) + (scale == 1 ? cell.y : 0);
    const Colour colour = picture->landscape->kerbs[picture->is_bare ? 0 : stripe % 2];
    const Style filled = {colour_dim(colour), colour};
    return (Paint){colour, glyph,
                   scale > 1 ? filled : (Style){colour, picture->landscape->verge.paper}, 0};
}

/* In blocks: a band along the road's outline. Its stripes run across it, whichever way it goes. */
static Paint paint_kerb(const void *context, Vec at)
{
    const GroundPicture *picture = context;
    const Mask *road = picture->game->track.road;
    const Fixed width = picture->view->scale > 2 ? FIXED(2) / 3 : FIXED_ONE;
    if (outline_covers(road, at) || !outline_is_near(road, at, width))
        return (Paint){0};
    const bool runs_across = outline_covers(road, (Vec){at.x, at.y - width * 3 / 2}) ||
                             outline_covers(road, (Vec){at.x, at.y + width * 3 / 2});
    const int stripe = picture->is_bare ? 0 : fixed_floor(runs_across ? at.x : at.y) / 2 % 2;
    const Colour colour = picture->landscape->kerbs[stripe];
    return paint_flat(colour, ' ');
}

/* The ground is drawn in two goes, so that scenery cannot cover the road. */
static Paint paint_road_cell(const void *context, Vec at)
{
    const Mask *road = ((const GroundPicture *)context)->game->track.road;
    return mask_get(road, cell_of(at).x, cell_of(at).y) ? paint_ground(context, at) : (Paint){0};
}

static Paint paint_verge_cell(const void *context, Vec at)
{
    const Mask *road = ((const GroundPicture *)context)->game->track.road;
    return mask_get(road, cell_of(at).x, cell_of(at).y) ? (Paint){0} : paint_ground(context, at);
}

void ground_draw_verge(const Racer *game, const View *view, bool is_bare, Canvas *canvas)
{
    const GroundPicture picture = {game, &landscapes[game->keys[KEY_LOOK]], view, is_bare};
    shape_fill(canvas, view, (Shape){paint_verge_cell, &picture}, view_seen(view, canvas));
}

void ground_draw_road(const Racer *game, const View *view, bool is_bare, Canvas *canvas)
{
    const GroundPicture picture = {game, &landscapes[game->keys[KEY_LOOK]], view, is_bare};
    shape_fill(canvas, view, (Shape){paint_road_cell, &picture}, view_seen(view, canvas));
    shape_fill(canvas, view, (Shape){view->blocks ? paint_kerb : paint_kerb_cell, &picture},
               view_seen(view, canvas));
}
