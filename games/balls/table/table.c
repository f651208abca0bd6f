/* From a level's drawing to walls, holes, slopes, bumpers and balls. */
#include "table.h"

#include "legend.h"

#include <arcade/memory.h>
#include <ctype.h>
#include <stdlib.h>

#define PIT_RADIUS FIXED(2)
#define RACK_GAP FIXED_RATIO(1, 50)

enum {
    TOY_ROOM_PER_BALL = 20, /* radii squared: a sixth of it is ball */
    CROSSING_LIMIT = 16,    /* rooms that are followed through edges that wrap */
};

static const TileMapFormat map_format = {{marks, LENGTH(marks)}, "an arena", .least_side = 16};

static const Point origin = {0, 0};

static const Drawing *drawing_of(const Table *table)
{
    return &table->level->document.drawings[0];
}

static Place place_of(const Table *table, Vec at)
{
    return drawing_place(drawing_of(table), cell_of(at));
}

static Fixed plain_radius(const Table *table)
{
    return table->style == STYLE_CHASE ? FIXED_RATIO(table->keys[KEY_RADIUS], 100)
                                       : SHOT_BALL_RADIUS;
}

Fixed kind_radius(BallKind kind, Fixed plain)
{
    if (kind == KIND_HEAVY)
        return plain * 14 / 10;
    return kind == KIND_LIGHT ? plain * 7 / 10 : plain;
}

/* A toy with no drawing is a plain box, grown to hold its balls. */
static Point size_of_box(const Table *table)
{
    const int64_t radius = table->keys[KEY_RADIUS];
    return field_holding(radius * radius * table->keys[KEY_BALLS] * TOY_ROOM_PER_BALL / 10000);
}

static void stamp_disc(Mask *onto, Point middle, Fixed radius)
{
    Mask *disc = mask_of_disc(radius);
    mask_draw(onto, disc, point_subtract(middle, rect_middle(mask_extent(disc))));
    mask_free(disc);
}

static void add_piece(Table *table, Piece piece)
{
    table->pieces =
        reserve(table->pieces, &table->piece_capacity, table->piece_count + 1, sizeof piece);
    table->pieces[table->piece_count++] = piece;
}

static void place_fixtures(Table *table)
{
    const TileMap *map = &table->map;
    table->rails = mask_copy(map->tiles.walls);
    mask_erase(table->rails, map->tiles.breakable, origin);
    table->holes = mask_new(map->size.x, map->size.y);
    table->pits = mask_new(map->size.x, map->size.y);
    for (Point cell = TILE_MAP_BEFORE_FIRST; tile_map_next(map, MARK_HOLE, &cell);) {
        table->hole_centres[table->hole_count++] = cell_centre(cell);
        stamp_disc(table->holes, cell, HOLE_RADIUS);
        stamp_disc(table->pits, cell, PIT_RADIUS);
    }
    for (Point cell = TILE_MAP_BEFORE_FIRST; tile_map_next(map, MARK_BUMPER, &cell);)
        add_piece(table, (Piece){KIND_BUMPER, .circle = {cell_centre(cell), BUMPER_RADIUS}});
    table->slopes = map->layers[MARK_SLOPE];
    table->has_slopes = mask_count(map->layers[MARK_SLOPE]) > 0;
    table->start.radius = table->style == STYLE_CHASE ? CHASE_CUE_RADIUS : SHOT_BALL_RADIUS;
    Point start = TILE_MAP_BEFORE_FIRST;
    if (tile_map_next(map, MARK_START, &start))
        table->start.at = cell_centre(start);
}

/* A place just inside an edge that has not been reached, across from one that has. */
static bool find_way_over_edge(const Table *table, const Mask *reached, Point *found)
{
    const Point last = point_subtract(table->map.size, (Point){1, 1});
    for (int i = 0; i <= int_max(last.x, last.y); i++) {
        const Point pairs[][2] = {{{0, i}, {last.x - 2, i}},
                                  {{last.x, i}, {2, i}},
                                  {{i, 0}, {i, last.y - 1}},
                                  {{i, last.y}, {i, 1}}};
        for (int side = 0; side < LENGTH(pairs); side++) {
            *found = pairs[side][1];
            const Circle ball = {cell_centre(*found), SHOT_BALL_RADIUS};
            if (mask_get(reached, pairs[side][0].x, pairs[side][0].y) &&
                !mask_get(reached, found->x, found->y) &&
                !circle_touches_mask(ball, table->map.tiles.walls, NULL))
                return true;
        }
    }
    return false;
}

/* Balls are put only where the cue ball can go, if need be through bricks. Says whether that takes
 * in a hole. A shot can also get there by way of the edges, if they wrap. */
static bool bar_unreachable(Table *table)
{
    const int crossings = table->style != STYLE_CHASE && table->keys[KEY_WRAP] ? CROSSING_LIMIT : 0;
    Mask *cue = mask_of_disc(table->start.radius);
    Mask *reached = tile_map_reach(&table->map, cue, cell_of(table->start.at));
    Point across;
    for (int i = 0; i < crossings && find_way_over_edge(table, reached, &across); i++) {
        Mask *more = tile_map_reach(&table->map, cue, across);
        mask_draw(reached, more, origin);
        mask_free(more);
    }
    const bool has_hole = mask_overlap(reached, table->pits, origin, NULL);
    table->barred = mask_inverse(reached);
    mask_draw(table->barred, table->holes, origin);
    mask_free(reached);
    mask_free(cue);
    return has_hole;
}

static bool check_game(Table *table, Error *error)
{
    const Place top = place_of(table, (Vec){0, 0});
    if (table->hole_count == 0)
        return fail_at(error, top, "there is no hole to sink a ball in; draw an O under [map]");
    if (table->start.at.x == 0)
        return fail_at(error, top, "the cue ball has no start; draw an S");
    const Place start = place_of(table, table->start.at);
    if (circle_touches_mask(table->start, table->map.tiles.walls, NULL) ||
        circle_touches_mask(table->start, table->pits, NULL))
        return fail_at(error, start,
                       "the cue ball needs 5 columns and 3 rows clear of walls and holes");
    return bar_unreachable(table) ||
           fail_at(error, start,
                   "no hole can be reached from here; a ball needs a way 5 columns or 3 rows wide");
}

/* Balls that only touch do not overlap. */
static bool overlap(Circle a, Circle b)
{
    return vec_within(vec_subtract(a.at, b.at), a.radius + b.radius - 1);
}

/* Says why a ball cannot be placed there, or returns NULL if it can. */
static const char *find_obstacle(const Table *table, Circle ball)
{
    const Rect all = mask_extent(table->holes);
    const Rect cells = cells_around(ball.at, ball.radius - 1);
    const Rect inside = rect_intersect(cells, all);
    const Point cell = cell_of(ball.at);
    if (inside.w < cells.w || inside.h < cells.h ||
        circle_touches_mask(ball, table->map.tiles.walls, NULL))
        return "touches a wall or the edge";
    if (vec_within(table_toward_hole(table, ball.at), HOLE_RADIUS) && table->hole_count > 0)
        return "is over a hole";
    if (mask_get(table->barred, cell.x, cell.y))
        return "cannot be reached by the cue ball";
    if (table->start.at.x != 0 && overlap(ball, table->start))
        return "overlaps the cue ball";
    for (int i = 0; i < table->piece_count; i++)
        if (overlap(ball, table->pieces[i].circle))
            return is_target(table->pieces[i].kind) ? "overlaps another" : "overlaps a bumper";
    return NULL;
}

/* `mark` is where the drawing asks for the ball. */
static bool add_ball(Table *table, Piece ball, Vec mark, Error *error)
{
    ball.circle.radius = kind_radius(ball.kind, plain_radius(table));
    if (table->drawn_balls == DRAWN_BALL_LIMIT)
        return fail_at(error, place_of(table, mark), "more than the limit of %d drawn balls",
                       DRAWN_BALL_LIMIT);
    const char *obstacle = find_obstacle(table, ball.circle);
    if (obstacle)
        return fail_at(error, place_of(table, mark),
                       "a ball that is placed here %s; it is %d columns and %d rows across",
                       obstacle, fixed_floor(2 * ball.circle.radius - 1) + 1,
                       fixed_floor(ball.circle.radius - 1) + 1);
    add_piece(table, ball);
    table->drawn_balls++;
    return true;
}

/* The triangle points at the start. Its gaps are slightly uneven, as those of a real rack are. With
 * even ones a break would move little but the corners. */
static bool rack_triangle(Table *table, Vec apex, Error *error)
{
    static const int full_rack[] = {1, 9, 2, 10, 8, 3, 4, 11, 5, 12, 13, 6, 14, 15, 7};
    const int count = table->keys[KEY_BALLS];
    const Fixed radius = plain_radius(table) + RACK_GAP;
    Random unevenness = {1};
    const Fixed row_step =
        fixed_multiply(radius, FIXED_RATIO(17321, 10000)) * (apex.x < table->start.at.x ? -1 : 1);
    for (int i = 0, row = 0, place = 0; i < count; i++) {
        const Vec shift = random_direction(&unevenness, RACK_GAP * 95 / 100);
        const Vec spot = {apex.x + row * row_step, apex.y + (2 * place - row) * radius};
        const Vec at = i == 0 ? spot : vec_add(spot, shift);
        const Piece ball = {
            KIND_PLAIN, count == LENGTH(full_rack) ? full_rack[i] : i + 1, {.at = at}};
        if (!add_ball(table, ball, apex, error))
            return false;
        if (++place > row) {
            place = 0;
            row++;
        }
    }
    return true;
}

static bool place_balls(Table *table, Error *error)
{
    static const BallKind kinds[] = {
        [MARK_BALL] = KIND_PLAIN, [MARK_HEAVY] = KIND_HEAVY, [MARK_LIGHT] = KIND_LIGHT};
    for (int mark = MARK_BALL; mark <= MARK_LIGHT; mark++)
        for (Point cell = TILE_MAP_BEFORE_FIRST; tile_map_next(&table->map, mark, &cell);) {
            const int number = mark == MARK_BALL ? drawing_at(drawing_of(table), cell) - '0' : 0;
            const Vec at = cell_centre(cell);
            if (!add_ball(table, (Piece){kinds[mark], number, {.at = at}}, at, error))
                return false;
        }
    Point apex = TILE_MAP_BEFORE_FIRST;
    return !tile_map_next(&table->map, MARK_TRIANGLE, &apex) ||
           rack_triangle(table, cell_centre(apex), error);
}

bool table_lay(Table *table, const Level *level, Error *error)
{
    *table = (Table){level, level->values, .style = style_of(level)};
    if (!tile_map_read(&table->map, &map_format, drawing_of(table), size_of_box(table), error))
        return false;
    place_fixtures(table);
    if (level->kind == LEVEL_TOY)
        table->barred = mask_copy(table->holes);
    if ((level->kind == LEVEL_TOY || check_game(table, error)) && place_balls(table, error))
        return true;
    table_free(table);
    return false;
}

void table_free(Table *table)
{
    tile_map_free(&table->map);
    mask_free(table->rails);
    mask_free(table->holes);
    mask_free(table->pits);
    mask_free(table->barred);
    free(table->pieces);
    *table = (Table){0};
}

Arena table_arena(const Table *table)
{
    const Mask *walls = table->map.tiles.walls;
    return (Arena){.size = table->map.size,
                   .wraps = table->keys[KEY_WRAP],
                   .walls = mask_count(walls) > 0 ? walls : NULL};
}

Vec table_wrap(const Table *table)
{
    return arena_wrap(&(Arena){.size = table->map.size, .wraps = table->keys[KEY_WRAP]});
}

Vec table_fold(const Table *table, Vec at)
{
    const Vec wrap = table_wrap(table);
    return wrap.x > 0 ? (Vec){int_wrap(at.x, wrap.x), int_wrap(at.y, wrap.y)} : at;
}

Vec table_toward_hole(const Table *table, Vec from)
{
    const Vec wrap = table_wrap(table);
    Vec nearest = {0, 0};
    for (int i = 0; i < table->hole_count; i++) {
        const Vec offset = wrapped_offset(from, table->hole_centres[i], wrap);
        if (i == 0 || vec_dot(offset, offset) < vec_dot(nearest, nearest))
            nearest = offset;
    }
    return nearest;
}

Point table_slope_at(const Table *table, Point cell)
{
    if (!table->has_slopes)
        return origin;
    switch (tolower(drawing_at(drawing_of(table), cell))) {
    case '>':
        return (Point){1, 0};
    case '<':
        return (Point){-1, 0};
    case '^':
        return (Point){0, -1};
    case 'v':
        return (Point){0, 1};
    default:
        return origin;
    }
}

/* A shot crosses a slope several times as fast as a ball in a chase, and needs a steeper one. */
void table_apply_slope(const Table *table, Body *body)
{
    const Fixed pull = PER_SECOND(table->style == STYLE_CHASE ? 30 : 150) / TICKS_PER_SECOND;
    const Point downhill = table_slope_at(table, cell_of(body->circle.at));
    body->velocity = vec_add(body->velocity, (Vec){downhill.x * pull, downhill.y * pull});
}
