/* How a world was understood, for `arcade check`. */
#include "blobs.h"

#include <arcade/route_draw.h>

void blobs_find_doubts(const void *state, const Level *level, Doubts *doubts)
{
    const Blobs *game = state;
    const World *world = &game->world;
    const Drawing *map = &level->document.drawings[0];
    Point exit;
    if (!has_goal(game, GOAL_EXIT) &&
        mask_overlap(world->exits, world->exits, (Point){0, 0}, &exit))
        DOUBT(doubts, drawing_place(map, exit),
              "this E is ignored; to make it the way to win, put 'goal: exit' in the header");
    if (world->giant_start.x != 0 && (game->keys[KEY_GIANT] == 0 || game->keys[KEY_RIVALS] == 0))
        DOUBT(doubts, drawing_place(map, cell_of(world->giant_start)),
              "this G is ignored; for a giant, give a rival its mass, as in 'giant: 120'");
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
