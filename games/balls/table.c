/* From a level's drawing to walls, holes and bumpers. */
#include "balls.h"

#define BUMPER_RADIUS FIXED(3)

enum { TOY_ROOM_PER_BALL = 20 /* radii squared: a sixth of it is ball */ };

enum { MARK_WALL, MARK_BRICK, MARK_FLOOR, MARK_HOLE, MARK_BUMPER, MARK_START };

static const LegendEntry marks[] = {
    [MARK_WALL] = {.glyphs = "#/\\", "wall", TILE_WALL},
    [MARK_BRICK] = {.glyphs = "%", "brick", TILE_BREAKABLE},
    [MARK_FLOOR] = {.glyphs = ". ", "floor"},
    [MARK_HOLE] = {.glyphs = "O", "hole", .most = HOLE_LIMIT},
    [MARK_BUMPER] = {.glyphs = "B", "bumper"},
    [MARK_START] = {.glyphs = "S", "start", .most = 1},
};
static const TileMapFormat map_format = {{marks, LENGTH(marks)}, "an arena", .least_side = 16};

static const Point origin = {0, 0};

/* A toy with no drawing is a plain box, grown to hold its balls. */
static Point size_of_box(const Balls *game)
{
    const int64_t radius = game->keys[KEY_RADIUS];
    return field_holding(radius * radius * game->keys[KEY_BALLS] * TOY_ROOM_PER_BALL / 10000);
}

static void stamp_disc(Mask *onto, Point middle, Fixed radius)
{
    Mask *disc = mask_of_disc(radius);
    mask_draw(onto, disc, point_subtract(middle, rect_middle(mask_extent(disc))));
    mask_free(disc);
}

static void place_marks(Balls *game)
{
    Table *table = &game->table;
    const TileMap *map = &table->map;
    table->holes = mask_new(map->size.x, map->size.y);
    table->pits = mask_new(map->size.x, map->size.y);
    for (Point cell = TILE_MAP_BEFORE_FIRST; tile_map_next(map, MARK_HOLE, &cell);) {
        table->hole_centres[table->hole_count++] = cell_centre(cell);
        stamp_disc(table->holes, cell, HOLE_RADIUS);
        stamp_disc(table->pits, cell, PIT_RADIUS);
    }
    for (Point cell = TILE_MAP_BEFORE_FIRST; tile_map_next(map, MARK_BUMPER, &cell);)
        rack_add_body(game, (Body){.circle = {cell_centre(cell), BUMPER_RADIUS}}, KIND_BUMPER);
    Point start = TILE_MAP_BEFORE_FIRST;
    if (tile_map_next(map, MARK_START, &start))
        table->start = cell_centre(start);
}

/* Balls are racked only where the cue ball can go, if need be through bricks. Says whether that
 * takes in a hole. */
static bool bar_unreachable(Balls *game)
{
    Table *table = &game->table;
    Mask *cue = mask_of_disc(CUE_RADIUS);
    Mask *reached = tile_map_reach(&table->map, cue, cell_of(table->start));
    const bool has_hole = mask_overlap(reached, table->pits, origin, NULL);
    table->barred = mask_inverse(reached);
    mask_draw(table->barred, table->holes, origin);
    mask_free(reached);
    mask_free(cue);
    return has_hole;
}

static bool check_game(Balls *game, const Drawing *map, Error *error)
{
    const Table *table = &game->table;
    const Place top = drawing_place(map, origin);
    if (table->hole_count == 0)
        return fail_at(error, top, "there is no hole to sink a ball in; draw an O under [map]");
    if (table->start.x == 0)
        return fail_at(error, top, "the cue ball has no start; draw an S");
    const Place start = drawing_place(map, cell_of(table->start));
    if (circle_touches_mask((Circle){table->start, CUE_RADIUS}, table->map.tiles.walls, NULL) ||
        circle_touches_mask((Circle){table->start, CUE_RADIUS}, table->pits, NULL))
        return fail_at(error, start,
                       "the cue ball needs 5 columns and 3 rows clear of walls and holes");
    return bar_unreachable(game) ||
           fail_at(error, start,
                   "no hole can be reached from here; a ball needs a way 5 columns or 3 rows wide");
}

bool table_lay(Balls *game, Error *error)
{
    const Drawing *drawing = &game->level->document.drawings[0];
    Table *table = &game->table;
    if (!tile_map_read(&table->map, &map_format, drawing, size_of_box(game), error))
        return false;
    place_marks(game);
    if (game->toy) {
        table->barred = mask_copy(table->holes);
    } else if (!check_game(game, drawing, error)) {
        table_free(table);
        return false;
    }
    const Mask *walls = table->map.tiles.walls;
    game->arena = (Arena){.size = table->map.size,
                          .wraps = game->keys[KEY_WRAP],
                          .walls = mask_count(walls) > 0 ? walls : NULL};
    return true;
}

void table_free(Table *table)
{
    tile_map_free(&table->map);
    mask_free(table->holes);
    mask_free(table->pits);
    mask_free(table->barred);
    *table = (Table){0};
}

Vec table_toward_hole(const Balls *game, Vec from)
{
    Vec nearest = {0, 0};
    for (int i = 0; i < game->table.hole_count; i++) {
        const Vec offset =
            wrapped_offset(from, game->table.hole_centres[i], arena_wrap(&game->arena));
        if (i == 0 || vec_dot(offset, offset) < vec_dot(nearest, nearest))
            nearest = offset;
    }
    return nearest;
}
