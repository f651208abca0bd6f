/* From a level's drawing to walls, hedges, a start and an exit, and a bot's knowledge of them. */
#include "changes.h"
#include "legend.h"

enum { ROOM_PER_BLOB = 70 }; /* square units, in a world without a drawing */

static const TileMapFormat map_format = {
    {marks, LENGTH(marks)}, "a world", .least_side = 12, .has_border = true};

static const Point origin = {0, 0};

/* Zero if the mark is not drawn. */
static Vec position_of_mark(const TileMap *map, int mark)
{
    Point cell = TILE_MAP_BEFORE_FIRST;
    return tile_map_next(map, mark, &cell) ? cell_centre(cell) : (Vec){0, 0};
}

static const Mask *shape_for_mass(const World *world, int square_units)
{
    return world->shapes[mass_shape(mass_radius(MASS(square_units)))];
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
    Routes from_start = routes_for_shape(&world->map.tiles, grown, cell_of(world->start));
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        const Point corner = compass[2 * i + 1];
        const Point middle = rect_middle(land);
        const Point wanted = {middle.x + corner.x * land.w * 3 / 8,
                              middle.y + corner.y * land.h * 3 / 8};
        world->landmarks[i] = nearest_with_room(&from_start, wanted);
        world->to_landmarks[i] = routes_for_shape(&world->map.tiles, grown, world->landmarks[i]);
    }
    world->exit = rect_middle(mask_bounds(world->exits));
    if (has_goal(game, GOAL_EXIT))
        world->to_exit =
            routes_for_shape(&world->map.tiles, grown, nearest_with_room(&from_start, world->exit));
    routes_free(&from_start);
}

/* The open cells in a row with one, along an axis. */
static int span_at(const Mask *open, Point cell, Point step)
{
    int span = 1;
    for (int side = -1; side <= 1; side += 2)
        for (int i = side; mask_get(open, cell.x + i * step.x, cell.y + i * step.y); i += side)
            span++;
    return span;
}

/* The cells that the middle of a shape can get to from the start. */
static Mask *reach_of_middle(const World *world, const Mask *shape)
{
    Routes from_start = routes_for_shape(&world->map.tiles, shape, cell_of(world->start));
    Mask *middles = mask_new(from_start.width, from_start.height);
    for (int y = 0; y < from_start.height; y++)
        for (int x = 0; x < from_start.width; x++)
            mask_set(middles, x, y, route_distance(&from_start, (Point){x, y}) != ROUTE_NONE);
    routes_free(&from_start);
    return middles;
}

/* Says where the way to the exit is narrowest, just past where the player's middle can get. */
static bool fail_at_pinch(const World *world, const Mask *shape, const Drawing *map, Error *error)
{
    const Rect player = mask_extent(shape);
    Mask *reached = reach_of_middle(world, shape);
    Mask *open = mask_inverse(world->solid);
    Routes to_exit = routes_plan(open, world->exits, NULL);
    const bool has_way = route_nearest_of(&to_exit, reached) != ROUTE_NONE;
    Point cell = route_find_pinch(&to_exit, reached);
    Point pinch = cell;
    Point gap = {DRAWING_WIDTH_LIMIT, DRAWING_HEIGHT_LIMIT};
    for (int i = 0; i < player.w && has_way; i++, cell = route_next(&to_exit, cell)) {
        const Point spans = {span_at(open, cell, (Point){1, 0}),
                             span_at(open, cell, (Point){0, 1})};
        if (int_min(spans.x, spans.y * CELL_HEIGHT_UNITS) <
            int_min(gap.x, gap.y * CELL_HEIGHT_UNITS)) {
            gap = spans;
            pinch = cell;
        }
    }
    routes_free(&to_exit);
    mask_free(open);
    mask_free(reached);
    if (!has_way)
        return fail_at(error, drawing_place(map, world->exit),
                       "the player cannot get to this exit; it is walled off");
    const bool is_low = gap.y * CELL_HEIGHT_UNITS < gap.x;
    return fail_at(error, drawing_place(map, pinch),
                   "the player cannot get to the exit: the way is %d %s here; widen it to %d "
                   "columns or %d rows",
                   is_low ? gap.y : gap.x, is_low ? "high" : "wide", player.w, player.h);
}

static bool survey(Blobs *game, const Drawing *map, Error *error)
{
    World *world = &game->world;
    const Mask *shape = shape_for_mass(world, game->keys[KEY_MASS]);
    if (world->start.x == 0)
        return fail_at(error, drawing_place(map, origin), "the player has no start; draw an S");
    if (mask_overlap(world->map.tiles.walls, shape, shape_corner(shape, world->start), NULL))
        return fail_at(error, drawing_place(map, cell_of(world->start)),
                       "the player needs %d columns and %d rows clear of walls here",
                       mask_extent(shape).w, mask_extent(shape).h);

    Mask *reached = tile_map_reach(&world->map, shape, cell_of(world->start));
    const bool has_way = !has_goal(game, GOAL_EXIT) || mask_count(world->exits) == 0 ||
                         mask_overlap(reached, world->exits, origin, NULL);
    Mask *unreached = mask_inverse(reached);
    mask_draw(world->no_spawn, unreached, origin);
    plan_landmarks(game);
    mask_free(unreached);
    mask_free(reached);
    return has_way || fail_at_pinch(world, shape, map, error);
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

bool world_build(Blobs *game, Error *error)
{
    World *world = &game->world;
    const TileMap *map = &world->map;
    const Drawing *drawing = &game->level->document.drawings[0];
    const int crowd = game->keys[KEY_BLUE] + game->keys[KEY_RED] + game->keys[KEY_GREEN];
    if (!tile_map_read(&world->map, &map_format, drawing,
                       field_holding((int64_t)crowd * ROOM_PER_BLOB), error))
        return false;

    for (int i = 0; i < SHAPE_COUNT; i++)
        world->shapes[i] = mask_of_disc(FIXED(i) / 2);
    world->solid = mask_copy(map->tiles.walls);
    mask_erase(world->solid, map->tiles.breakable, (Point){0, 0});
    world->no_spawn = mask_copy(map->tiles.walls);
    world->exits = map->layers[MARK_EXIT];
    if (mask_count(map->layers[MARK_FERTILE]) > 0)
        world->fertile = map->layers[MARK_FERTILE];
    world->food_area = world->fertile ? mask_bounds(world->fertile) : mask_extent(world->no_spawn);
    world->giant_start = position_of_mark(map, MARK_GIANT);
    for (Point cell = TILE_MAP_BEFORE_FIRST; tile_map_next(map, MARK_THORN, &cell);)
        world->thorns[world->thorn_count++] = cell_centre(cell);
    world->start = drawing->height > 0 ? position_of_mark(map, MARK_START)
                                       : cell_centre((Point){map->size.x / 2, map->size.y / 2});
    if ((game->toy || drawing->height == 0 || survey(game, drawing, error)) &&
        check_goal(game, error))
        return true;
    world_free(world);
    return false;
}

void world_free(World *world)
{
    tile_map_free(&world->map);
    mask_free(world->solid);
    mask_free(world->no_spawn);
    for (int i = 0; i < SHAPE_COUNT; i++)
        mask_free(world->shapes[i]);
    routes_free(&world->to_exit);
    for (int i = 0; i < LANDMARK_COUNT; i++)
        routes_free(&world->to_landmarks[i]);
    *world = (World){0};
}
