/* What picks add to the picture of a table: ice, and holes that are new, wider or pulling. */
#include "../table/picture.h"
#include "state.h"
#include "tricks.h"

#include <arcade/shape.h>

enum { RING_DOTS = 16, ICE_RARITY = 14 };

static void draw_dotted_ring(const Shots *game, const View *view, Canvas *canvas, Circle ring,
                             const char *glyphs, Colour colour)
{
    for (int i = 0; i < RING_DOTS; i++) {
        const Vec at =
            vec_add(ring.at, vec_scale(vec_from_angle(DEGREES(360) * i / RING_DOTS), ring.radius));
        if (rect_contains(mask_extent(game->table.rails), cell_of(at)) &&
            !mask_get(game->table.rails, cell_of(at).x, cell_of(at).y))
            table_draw_dot(&game->table, view, canvas, at, glyphs, colour);
    }
}

typedef struct WideHole {
    const Table *table;
    Circle circle;
} WideHole;

static Paint paint_wide_hole(const void *context, Vec at)
{
    const WideHole *hole = context;
    const Vec offset = vec_subtract(at, hole->circle.at);
    const Point cell = cell_of(at);
    if (!vec_within(offset, hole->circle.radius) ||
        !rect_contains(mask_extent(hole->table->rails), cell) ||
        mask_get(hole->table->rails, cell.x, cell.y))
        return (Paint){0};
    return vec_within(offset, hole->circle.radius - FIXED(3) / 2)
               ? paint_flat(BLACK, ' ')
               : (Paint){SALMON, '$', {SALMON, BLACK}, '$'};
}

static void draw_ice(const Shots *game, const View *view, Canvas *canvas)
{
    const Rect seen = view_seen(view, canvas);
    const Mask *barred = game->table.barred;
    for (Point cell = {0, seen.y}; cell.y < seen.y + seen.h; cell.y++)
        for (cell.x = seen.x; cell.x < seen.x + seen.w; cell.x++)
            if (random_for_cell(cell, ICE_RARITY) == 0 &&
                rect_contains(mask_extent(barred), cell) && !mask_get(barred, cell.x, cell.y))
                canvas_text(canvas, view_cell(view, cell_centre(cell)), ink(ICE), "_");
}

/* The holes that have been dug, and how far each reaches and pulls. */
static void draw_changed_holes(const Shots *game, const View *view, Canvas *canvas)
{
    const Fixed reach = tricks_hole_reach(game->roll.picks);
    for (int i = 0; i < game->table.hole_count; i++) {
        const Vec hole = game->table.hole_centres[i];
        const bool is_wide = has_pick(game->roll.picks, PICK_GAMBLER);
        const WideHole wide = {&game->table, {hole, reach}};
        if (is_wide)
            shape_fill(canvas, view, (Shape){paint_wide_hole, &wide}, cells_around(hole, reach));
        else if (i >= game->drawn_holes || has_pick(game->roll.picks, PICK_SINKHOLES))
            table_draw_hole(&game->table, view, canvas, hole, i >= game->drawn_holes ? TAN : LILAC);

        if (has_pick(game->roll.picks, PICK_MAGNETS))
            draw_dotted_ring(game, view, canvas, (Circle){hole, MAGNET_REACH}, "~~", CYAN);
    }
}

void picks_draw(const Shots *game, const View *view, Canvas *canvas)
{
    if (has_pick(game->roll.picks, PICK_ICE_RINK) && !view->collisions)
        draw_ice(game, view, canvas);
    draw_changed_holes(game, view, canvas);
}
