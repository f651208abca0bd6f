/* From a level's drawing to walls, hedges, a start and an exit, and a bot's knowledge of them. */
#include "blobs.h"

#include <ctype.h>

enum { ROOM_PER_BLOB = 70 /* square units, in a world without a drawing */, SMALLEST_SIDE = 12 };

static const Point origin = {0, 0};

static bool read_cell(World *world, const Drawing *map, Point cell, Error *error)
{
    const int glyph = map->height > 0 ? toupper((unsigned char)drawing_at(map, cell)) : ' ';
    const bool on_edge = !rect_contains((Rect){1, 1, world->size.x - 2, world->size.y - 2}, cell);
    if (on_edge || glyph == '#' || glyph == '%' || glyph == 0)
        mask_set(world->tiles.walls, cell.x, cell.y, true);
    if (glyph == ' ' || on_edge)
        return true;
    mask_set(world->tiles.breakable, cell.x, cell.y, glyph == '%');
    mask_set(world->fertile, cell.x, cell.y, glyph == '+');
    mask_set(world->exits, cell.x, cell.y, glyph == 'E');
    Vec *spot = glyph == 'S' ? &world->start : &world->giant_start;
    if (glyph != 'S' && glyph != 'G')
        return true;
    if (spot->x != 0)
        return fail_at(error, drawing_place(map, cell), "a second %c; keep one", glyph);
    *spot = cell_centre(cell);
    return true;
}

static const Mask *shape_for_mass(const World *world, int square_units)
{
    return world->shapes[shape_for(radius_for(MASS(square_units)))];
}

/* Of the cells that a blob can get its middle to, the one nearest to where a bot wants to go. */
static Point nearest_with_room(const Routes *from_start, Point wanted)
{
    route_find_near(from_start, &wanted, 40);
    return wanted;
}

/* With nothing in sight, a bot tours these. They are planned for a grown blob, which keeps it out
 * of the gaps that it would stick in. */
static void plan_landmarks(Blobs *game)
{
    World *world = &game->world;
    const Mask *grown = shape_for_mass(world, game->keys[KEY_TARGET]);
    const Rect land = world->food_area;
    Routes from_start = routes_for_shape(&world->tiles, grown, cell_of(world->start));
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        const Point corner = compass[2 * i + 1];
        const Point middle = rect_middle(land);
        const Point wanted = {middle.x + corner.x * land.w * 3 / 8,
                              middle.y + corner.y * land.h * 3 / 8};
        world->landmarks[i] = nearest_with_room(&from_start, wanted);
        world->to_landmarks[i] = routes_for_shape(&world->tiles, grown, world->landmarks[i]);
    }
    world->exit = rect_middle(mask_bounds(world->exits));
    if (has_goal(game, GOAL_EXIT))
        world->to_exit =
            routes_for_shape(&world->tiles, grown, nearest_with_room(&from_start, world->exit));
    routes_free(&from_start);
}

static bool survey(Blobs *game, const Drawing *map, Error *error)
{
    World *world = &game->world;
    const Mask *shape = shape_for_mass(world, game->keys[KEY_MASS]);
    if (world->start.x == 0)
        return fail_at(error, drawing_place(map, origin), "the player has no start; draw an S");
    if (mask_overlap(world->tiles.walls, shape, shape_corner(shape, world->start), NULL))
        return fail_at(error, drawing_place(map, cell_of(world->start)),
                       "the player needs %d columns and %d rows clear of walls here",
                       mask_extent(shape).w, mask_extent(shape).h);

    Routes routes = routes_for_shape(&world->tiles, shape, cell_of(world->start));
    Mask *reached = routes_cover(&routes, shape, rect_middle(mask_extent(shape)));
    const bool reaches_exit = mask_overlap(reached, world->exits, origin, NULL);
    Mask *unreached = mask_inverse(reached);
    mask_draw(world->no_spawn, unreached, origin);
    mask_free(unreached);
    mask_free(reached);
    routes_free(&routes);
    plan_landmarks(game);
    return !has_goal(game, GOAL_EXIT) || reaches_exit || mask_count(world->exits) == 0 ||
           fail_at(error, drawing_place(map, world->exit),
                   "the player cannot get to this exit; widen the way to it");
}

static Place place_of_key(const Blobs *game, int key)
{
    return game->level->places[key].line > 0 ? game->level->places[key] : (Place){1, 1};
}

static bool check_goal(const Blobs *game, Error *error)
{
    const int *keys = game->keys;
    const bool needs_mass = has_goal(game, GOAL_MASS) || has_goal(game, GOAL_EXIT);
    const bool feeds_for_ever =
        (keys[KEY_REGROW] > 0 && keys[KEY_GREEN] > 0) || keys[KEY_RIVALS] > 0;
    if (has_goal(game, GOAL_EXIT) && mask_count(game->world.exits) == 0)
        return fail_at(error, place_of_key(game, KEY_GOAL),
                       "the goal is an exit, but there is none; draw an E");
    if (has_goal(game, GOAL_LAST) && keys[KEY_RIVALS] == 0)
        return fail_at(error, place_of_key(game, KEY_GOAL),
                       "there is nobody to outlast; set rivals to 1 or more");
    if (has_goal(game, GOAL_MASS) && keys[KEY_TARGET] <= keys[KEY_MASS])
        return fail_at(error, place_of_key(game, KEY_TARGET),
                       "the target is met at the start; set it above %d", keys[KEY_MASS]);
    if (needs_mass && !feeds_for_ever && keys[KEY_MASS] + 2 * keys[KEY_GREEN] < keys[KEY_TARGET])
        return fail_at(error, place_of_key(game, KEY_TARGET),
                       "a mass of %d cannot be reached on this food; raise green or regrow",
                       keys[KEY_TARGET]);
    return true;
}

bool build_world(Blobs *game, Error *error)
{
    World *world = &game->world;
    const Drawing *map = &game->level->document.drawings[0];
    const int crowd = game->keys[KEY_BLUE] + game->keys[KEY_RED] + game->keys[KEY_GREEN];
    const Point size = map->height > 0 ? (Point){map->width, map->height}
                                       : field_holding((int64_t)crowd * ROOM_PER_BLOB);
    if (!drawing_check(map, "#%. +SsEeGg",
                       "# wall, % hedge, . open, + fertile, S start, E exit and G giant", error))
        return false;
    if (size.x < SMALLEST_SIDE || size.y * CELL_HEIGHT_UNITS < SMALLEST_SIDE)
        return fail_at(error, drawing_place(map, origin),
                       "a world is at least %d columns by %d rows", SMALLEST_SIDE,
                       SMALLEST_SIDE / CELL_HEIGHT_UNITS);

    *world = (World){size,
                     {mask_new(size.x, size.y), mask_new(size.x, size.y)},
                     .fertile = mask_new(size.x, size.y),
                     .exits = mask_new(size.x, size.y)};
    for (int i = 0; i < SHAPE_COUNT; i++)
        world->shapes[i] = mask_of_disc(FIXED(i) / 2);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            if (!read_cell(world, map, (Point){x, y}, error))
                return false;
    world->no_spawn = mask_copy(world->tiles.walls);
    if (mask_count(world->fertile) == 0) {
        mask_free(world->fertile);
        world->fertile = NULL;
    }
    world->food_area = world->fertile ? mask_bounds(world->fertile) : mask_extent(world->no_spawn);
    if (map->height == 0)
        world->start = cell_centre((Point){size.x / 2, size.y / 2});
    return (game->toy || map->height == 0 || survey(game, map, error)) && check_goal(game, error);
}

void world_free(World *world)
{
    tiles_free(&world->tiles);
    mask_free(world->no_spawn);
    mask_free(world->fertile);
    mask_free(world->exits);
    for (int i = 0; i < SHAPE_COUNT; i++)
        mask_free(world->shapes[i]);
    routes_free(&world->to_exit);
    for (int i = 0; i < LANDMARK_COUNT; i++)
        routes_free(&world->to_landmarks[i]);
}
