#include <arcade/route_draw.h>

#include <stdlib.h>

static char glyph_of_cell(const TileMap *map, const Drawing *drawing, const Mask *reached,
                          Point cell)
{
    const char drawn = drawing_at(drawing, cell);
    if (mask_get(map->tiles.walls, cell.x, cell.y) &&
        !mask_get(map->tiles.breakable, cell.x, cell.y))
        return '#';
    if (drawn > ' ' && drawn != '.')
        return drawn;
    return mask_get(reached, cell.x, cell.y) ? ' ' : UNREACHED_GLYPH;
}

void route_draw_map(Canvas *canvas, const TileMap *map, const Drawing *drawing, const Mask *reached)
{
    canvas_reset(canvas, map->size.x, map->size.y);
    for (Point cell = {0, 0}; cell.y < map->size.y; cell.y++)
        for (cell.x = 0; cell.x < map->size.x; cell.x++)
            canvas_put(canvas, cell, glyph_of_cell(map, drawing, reached, cell), ink(WHITE));
}

void route_draw_step(Canvas *canvas, Point cell, Point next)
{
    const Point step = point_subtract(next, cell);
    const Cell *drawn = canvas_cell(canvas, cell);
    if (!drawn || drawn->glyph != ' ' || point_equal(cell, next))
        return;
    if (abs(step.x) >= abs(step.y))
        canvas_put(canvas, cell, step.x > 0 ? '>' : '<', ink(WHITE));
    else
        canvas_put(canvas, cell, step.y > 0 ? 'v' : '^', ink(WHITE));
}
