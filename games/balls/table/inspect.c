#include "inspect.h"

#include <arcade/route_draw.h>

static Mask *reach_of_ball(const Table *table, Fixed radius, Point from)
{
    Mask *ball = mask_of_disc(radius);
    Mask *reached = tile_map_reach(&table->map, ball, from);
    mask_free(ball);
    return reached;
}

/* A ball that is racked by chance may be put wherever the cue ball can go, and may be the larger.
 */
static void doubt_size_of_balls(const Table *table, Doubts *doubts)
{
    const int *keys = table->keys;
    const bool has_heavy = keys[KEY_HEAVY] > 0 || keys[KEY_MIXED];
    const Fixed radius =
        kind_radius(has_heavy ? KIND_HEAVY : KIND_PLAIN, FIXED_RATIO(keys[KEY_RADIUS], 100));
    if (circle_touches_mask((Circle){table->start.at, radius}, table->rails, NULL))
        return;
    Mask *reached = reach_of_ball(table, radius, cell_of(table->start.at));
    if (!mask_overlap(reached, table->holes, (Point){0, 0}, NULL))
        DOUBT(doubts, drawing_place(&table->level->document.drawings[0], cell_of(table->start.at)),
              "a ball cannot get from here to a hole; it needs a way %d columns or %d rows wide",
              2 * fixed_floor(radius) + 1, 2 * (fixed_floor(radius) / CELL_HEIGHT_UNITS) + 1);
    mask_free(reached);
}

void table_find_doubts(const void *state, const Level *level, Doubts *doubts)
{
    const Table *table = state;
    if (level->kind != LEVEL_TOY && table->drawn_balls == 0 && !table->keys[KEY_WRAP])
        doubt_size_of_balls(table, doubts);
}

const char *table_draw_route(const void *state, const Level *level, Canvas *canvas)
{
    const Table *table = state;
    Mask *reached = mask_inverse(table->barred);
    mask_draw(reached, table->holes, (Point){0, 0});
    route_draw_map(canvas, &table->map, &level->document.drawings[0], reached);
    mask_free(reached);
    return "# wall, blank floor, x floor that the cue ball cannot reach, and the rest as it is "
           "drawn";
}
