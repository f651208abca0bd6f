/* What picks add to the picture of a race: oil, pads, ropes, and what is fitted to a car. */
#include "picture.h"

#include <arcade/shape.h>

static void draw_puddle(const Racer *game, const Puddle *puddle, const View *view, Canvas *canvas)
{
    const Point middle = cell_of(puddle->at);
    const bool burns = has_pick(game->cars[puddle->owner].picks, PICK_BACKFIRE);
    const bool is_pad = puddle->kind == PUDDLE_PAD;
    const Style oil = burns ? (Style){YELLOW, MAROON} : (Style){LILAC, BLACK};
    const char glyph = is_pad ? ">>v<<<^>"[puddle->facing] : "%w"[burns ? 1 : 0];
    if (puddle->kind == PUDDLE_COIN) {
        canvas_centred(canvas, view_cell(view, puddle->at), (Style){BLACK, GOLD},
                       view->scale > 1 ? "( $ )" : "$");
        return;
    }
    for (Point cell = {0, middle.y - 1}; cell.y <= middle.y; cell.y++)
        for (cell.x = middle.x - 2; cell.x < middle.x + 2; cell.x++)
            if (mask_get(game->track.road, cell.x, cell.y))
                canvas_fill(canvas, view_area(view, (Rect){cell.x, cell.y, 1, 1}), glyph,
                            is_pad ? (Style){PEACH, RUST} : oil);
}

static void draw_rope(Vec from, Vec to, const View *view, Canvas *canvas)
{
    const Vec way = vec_subtract(to, from);
    for (Fixed along = FIXED(4); along < vec_length(way) - FIXED(2); along += FIXED(3))
        shape_dot(canvas, view, view_enlarge(view, vec_add(from, vec_resize(way, along))), '~',
                  SAND);
}

static void draw_fittings(const Racer *game, const Car *car, const View *view, Canvas *canvas)
{
    const Vec nose = vec_add(car->at, vec_times(vec_from_angle(car->heading), 3));
    const Vec across = vec_across(vec_from_angle(car->heading));
    if (car->towed_by != NO_CAR)
        draw_rope(car->at, game->cars[car->towed_by].at, view, canvas);
    for (int side = -2; side <= 2 && has_pick(car->picks, PICK_MONSTER); side += 4)
        shape_dot(canvas, view, view_enlarge(view, vec_add(car->at, vec_times(across, side))), 'O',
                  SILVER);
    for (int side = -1; side <= 1 && has_pick(car->picks, PICK_BULL_BAR); side++)
        shape_dot(canvas, view, view_enlarge(view, vec_add(nose, vec_times(across, side))),
                  "]/=\\[/=\\"[car->facing], RED);
}

void gadgets_draw(const Racer *game, const View *view, Canvas *canvas)
{
    for (const Puddle *puddle = game->puddles; puddle < game->puddles + PUDDLE_LIMIT; puddle++)
        if (puddle_is_there(game, puddle))
            draw_puddle(game, puddle, view, canvas);
    for (const Car *car = game->cars; car < game->cars + game->player_count; car++)
        if (is_on_road(game, car))
            draw_fittings(game, car, view, canvas);
}
