/* From a level's drawing to walls, holes and bumpers. */
#include "balls.h"

#include <ctype.h>
#include <string.h>

#define BUMPER_RADIUS FIXED(3)

enum { SMALLEST_SIDE = 16, TOY_ROOM_PER_BALL = 20 /* radii squared: a sixth of it is ball */ };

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

static bool read_cell(Balls *game, const Drawing *map, Point cell, Error *error)
{
    Table *table = &game->table;
    const int glyph = toupper((unsigned char)drawing_at(map, cell));
    mask_set(table->tiles.walls, cell.x, cell.y,
             strchr("#%/\\", glyph) != NULL); /* and past a row's end */
    mask_set(table->tiles.breakable, cell.x, cell.y, glyph == '%');
    if (glyph == 'B')
        add_body(game, (Body){.circle = {cell_centre(cell), BUMPER_RADIUS}}, KIND_BUMPER);
    if (glyph == 'S' && table->start.x != 0)
        return fail_at(error, drawing_place(map, cell), "a second start; keep one S");
    if (glyph == 'S')
        table->start = cell_centre(cell);
    if (glyph != 'O')
        return true;
    if (table->hole_count == HOLE_LIMIT)
        return fail_at(error, drawing_place(map, cell), "more than the limit of %d holes",
                       HOLE_LIMIT);
    table->hole_centres[table->hole_count++] = cell_centre(cell);
    stamp_disc(table->holes, cell, HOLE_RADIUS);
    stamp_disc(table->pits, cell, PIT_RADIUS);
    return true;
}

/* Balls are racked only where the cue ball can go, if need be through bricks. Says whether that
 * takes in a hole. */
static bool bar_unreachable(Balls *game)
{
    Table *table = &game->table;
    Mask *cue = mask_of_disc(CUE_RADIUS);
    Routes routes = routes_for_shape(&table->tiles, cue, cell_of(table->start));
    Mask *reached = routes_cover(&routes, cue, rect_middle(mask_extent(cue)));
    const bool has_hole = mask_overlap(reached, table->pits, origin, NULL);
    table->barred = mask_inverse(reached);
    mask_draw(table->barred, table->holes, origin);
    mask_free(reached);
    routes_free(&routes);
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
    if (circle_touches_mask((Circle){table->start, CUE_RADIUS}, table->tiles.walls, NULL) ||
        circle_touches_mask((Circle){table->start, CUE_RADIUS}, table->pits, NULL))
        return fail_at(error, start,
                       "the cue ball needs 5 columns and 3 rows clear of walls and holes");
    return bar_unreachable(game) ||
           fail_at(error, start,
                   "no hole can be reached from here; a ball needs a way 5 columns or 3 rows wide");
}

bool lay_table(Balls *game, Error *error)
{
    const Drawing *map = &game->level->document.drawings[0];
    const Point size = map->height > 0 ? (Point){map->width, map->height} : size_of_box(game);
    if (!drawing_check(map, "#%/\\. OoSsBb",
                       "# / \\ wall, % brick, . floor, O hole, B bumper and S start", error))
        return false;
    if (size.x < SMALLEST_SIDE || size.y * CELL_HEIGHT_UNITS < SMALLEST_SIDE)
        return fail_at(error, drawing_place(map, origin),
                       "an arena is at least %d columns by %d rows", SMALLEST_SIDE,
                       SMALLEST_SIDE / CELL_HEIGHT_UNITS);

    Table *table = &game->table;
    *table = (Table){.tiles = {mask_new(size.x, size.y), mask_new(size.x, size.y)},
                     .holes = mask_new(size.x, size.y),
                     .pits = mask_new(size.x, size.y)};
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (!read_cell(game, map, (Point){x, y}, error))
                return false;
    game->arena = (Arena){
        .size = size,
        .wraps = game->keys[KEY_WRAP],
        .walls = mask_count(table->tiles.walls) > 0 ? table->tiles.walls : NULL,
    };
    if (!game->toy)
        return check_game(game, map, error);
    table->barred = mask_copy(table->holes);
    return true;
}

void table_free(Table *table)
{
    tiles_free(&table->tiles);
    mask_free(table->holes);
    mask_free(table->pits);
    mask_free(table->barred);
}
