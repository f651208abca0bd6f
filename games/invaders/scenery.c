/* What stands still in Invaders, as it is drawn: the ground and the shields. */
#include "picture.h"

#include <arcade/outline.h>
#include <arcade/shape.h>

/* Turf, with tufts, over earth. */
static Paint paint_ground(const void *context, Vec at)
{
    const Colour colour = *(const Colour *)context;
    const bool is_turf = at.y <= cell_centre((Point){0, GROUND_ROW}).y;
    const bool has_stone =
        random_for_cell((Point){fixed_floor(2 * at.x), fixed_floor(2 * at.y)}, 9) == 0;
    if (is_turf)
        return (Paint){colour, '"', {colour, colour_dark(colour)}, 0};
    return (Paint){colour_dark(colour), has_stone ? '.' : ' ', {colour, COAL}, 0};
}

void scenery_draw_ground(const View *view, Colour colour, Canvas *canvas)
{
    shape_fill(canvas, view, (Shape){paint_ground, &colour}, (Rect){0, GROUND_ROW, FIELD_WIDTH, 1});
}

static bool is_shot_away(const Invaders *game, Point cell)
{
    return mask_get(game->whole_shields, cell.x, cell.y) &&
           !mask_get(game->shields, cell.x, cell.y);
}

/* Whether there is damage this near to a place, along a row or a column. */
static bool is_near_damage(const Invaders *game, Vec at, Vec reach)
{
    for (int i = 0; i < COMPASS_POINTS; i += 2)
        if (is_shot_away(
                game, cell_of((Vec){at.x + compass[i].x * reach.x, at.y + compass[i].y * reach.y})))
            return true;
    return false;
}

typedef struct Shields {
    const Invaders *game;
    const View *view;
} Shields;

/* Along the damage some grains have crumbled away, and the others are scorched. */
static Paint paint_shields(const void *context, Vec at)
{
    const Shields *shields = context;
    const Invaders *game = shields->game;
    const int scale = view_scale(shields->view);
    const Point cell = cell_of(at);

    if (view_is_plain(shields->view))
        return paint_glyph(GREEN, is_near_damage(game, at, (Vec){FIXED(1), FIXED(2)})
                                      ? '%'
                                      : game->shield_glyphs[cell.y][cell.x]);
    if (!outline_covers(game->whole_shields, at))
        return (Paint){0};
    if (!is_near_damage(game, at, (Vec){FIXED(1) / scale, FIXED(1) / int_max(1, scale - 1)}))
        return paint_glyph(GREEN, '#');
    const int luck =
        random_for_cell((Point){fixed_floor(at.x * 2 * scale), fixed_floor(at.y * scale)}, 3);
    return luck == 0 ? (Paint){0} : (Paint){LEAF, '%', {LEAF, FOREST}, ':'};
}

static void draw_shield_cell(const Invaders *game, const View *view, Point cell, Canvas *canvas)
{
    const Rect area = view_area(view, (Rect){cell.x, SHIELD_ROW + cell.y, 1, 1});
    Canvas window = canvas_window(canvas, area, (Point){area.x, area.y});
    shape_stretch(&window, view, (Shape){paint_shields, &(Shields){game, view}},
                  (Point){FIELD_WIDTH, SHIELD_HEIGHT * CELL_HEIGHT_UNITS},
                  view_area(view, (Rect){0, SHIELD_ROW, FIELD_WIDTH, SHIELD_HEIGHT}));
}

void scenery_draw_shields(const Invaders *game, const View *view, Canvas *canvas)
{
    if (view->collisions)
        draw_mask(canvas, game->shields, (Point){0, SHIELD_ROW}, GREEN);
    else
        for (int y = 0; y < SHIELD_HEIGHT; y++)
            for (int x = 0; x < FIELD_WIDTH; x++)
                if (mask_get(game->shields, x, y))
                    draw_shield_cell(game, view, (Point){x, y}, canvas);
}
