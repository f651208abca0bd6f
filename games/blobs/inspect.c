/* How a world was understood, for `arcade check`. */
#include "blobs.h"

#include <arcade/route_draw.h>

/* A level starts if the player can reach its exit as they begin. They must also be able to once
 * they are heavy enough to open it, and to get to where the food grows. */
static void doubt_routes(const Blobs *game, const Drawing *map, Doubts *doubts)
{
    const World *world = &game->world;
    const Mask *grown = world->shapes[mass_shape(
        mass_radius(MASS(int_max(game->keys[KEY_TARGET], game->keys[KEY_MASS]))))];
    const Rect size = mask_extent(grown);
    Mask *reached = mask_inverse(world->no_spawn);
    Point cell;
    if (world->fertile && !mask_overlap(reached, world->fertile, (Point){0, 0}, NULL) &&
        mask_overlap(world->fertile, world->fertile, (Point){0, 0}, &cell))
        DOUBT(doubts, drawing_place(map, cell),
              "there is no route to the fertile ground, so no food grows; open a way to it");
    if (has_goal(game, GOAL_EXIT)) {

        Routes ways = routes_for_shape(&world->map.tiles, grown, cell_of(world->start));
        Mask *covered = routes_cover(&ways, grown, rect_middle(size));
        if (!mask_overlap(covered, world->exits, (Point){0, 0}, NULL))
            DOUBT(doubts, drawing_place(map, world->exit),
                  "there is no route to this exit for a blob of the target's mass, which needs %d "
                  "columns or %d rows; widen the way, or lower the target",
                  size.w, size.h);
        mask_free(covered);
        routes_free(&ways);
    }
    mask_free(reached);
}

void blobs_find_doubts(const void *state, const Level *level, Doubts *doubts)
{
    const Blobs *game = state;
    const World *world = &game->world;
    const Drawing *map = &level->document.drawings[0];
    Point exit;
    if (map->height > 0 && !game->toy)
        doubt_routes(game, map, doubts);
    if (!has_goal(game, GOAL_EXIT) &&
        mask_overlap(world->exits, world->exits, (Point){0, 0}, &exit))
        DOUBT(doubts, drawing_place(map, exit),
              "this exit is ignored until the level has 'goal: exit'");
    if (world->giant_start.x != 0 && (game->keys[KEY_GIANT] == 0 || game->keys[KEY_RIVALS] == 0))
        DOUBT(doubts, drawing_place(map, cell_of(world->giant_start)),
              "this giant is ignored until a rival has its mass, as in 'giant: 120'");
}

const char *blobs_draw_route(const void *state, const Level *level, Canvas *canvas)
{
    const World *world = &((const Blobs *)state)->world;
    Mask *reached = mask_inverse(world->no_spawn);
    route_draw_map(canvas, &world->map, &level->document.drawings[0], reached);
    mask_free(reached);
    Point cell = cell_of(world->start);
    for (Point next; !point_equal(next = route_next(&world->to_exit, cell), cell); cell = next)
        route_draw_step(canvas, cell, next);
    return "# wall, blank open ground, x ground that the player cannot reach, > < ^ v the way to "
           "an exit for a blob of the target's mass, and the rest as it is drawn";
}
