/* What picks add to the picture of a race: oil, pads, ropes, and what is fitted to a car. */
#include "picture.h"

#include <arcade/shape.h>

static void draw_puddle(const Racer *game, const Puddle *puddle, const View *view, Canvas *canvas)
{
    const Point middle = cell_of(puddle->at);
    const bool burns = has_pick(game->cars[puddle->owner].picks, PICK_BACKFIRE);
    const Style oil = burns ? (Style){YELLOW, MAROON} : (Style){VIOLET, PLUM};
    const char glyph = puddle->is_pad ? ">>v<<<^>"[puddle->facing] : "~w"[burns ? 1 : 0];
    for (Point cell = {0, middle.y - 1}; cell.y <= middle.y; cell.y++)
        for (cell.x = middle.x - 2; cell.x < middle.x + 2; cell.x++)
            if (mask_get(game->track.road, cell.x, cell.y))
                canvas_fill(canvas, view_area(view, (Rect){cell.x, cell.y, 1, 1}), glyph,
                            puddle->is_pad ? (Style){PEACH, RUST} : oil);
}

static void draw_rope(Vec from, Vec to, const View *view, Canvas *canvas)
{
    const Vec way = vec_subtract(to, from);
    for (Fixed along = FIXED(4); along < vec_length(way) - FIXED(2); along += FIXED(3))
        shape_dot(canvas, view, view_enlarge(view, vec_add(from, vec_resize(way, along))), '.',
                  YELLOW);
}

static void draw_fittings(const Racer *game, const Car *car, const View *view, Canvas *canvas)
{
    const Vec nose = vec_add(car->at, vec_times(vec_from_angle(car->heading), 3));
    if (car->towed_by != NO_CAR)
        draw_rope(car->at, game->cars[car->towed_by].at, view, canvas);
    if (has_pick(car->picks, PICK_BULL_BAR))
        shape_dot(canvas, view, view_enlarge(view, nose), "]/=\\[/=\\"[car->facing], RED);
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
