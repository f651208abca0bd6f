/* How a table is drawn: its felt, its rails, its holes and its bricks. */
#include "picture.h"

#include <arcade/outline.h>
#include <arcade/shape.h>
#include <ctype.h>
#include <stdlib.h>

#define CUSHION_WIDTH FIXED_RATIO(6, 10)
#define RIM_WIDTH FIXED_ONE
#define POCKET_DEPTH FIXED_RATIO(7, 10) /* that a hole reaches toward a rail beside it */

enum {
    SIGHT_SPACING = 10,
    RAIL_REACH = 4 /* in units: a hole this near to a rail is joined to it */
};

typedef struct Cloth {
    Colour felt, cushion, slope, arrow, wood, fitting, rim;
} Cloth;

static const Cloth cloths[] = {
    [FELT_GREEN] = {FOREST, LEAF, TEAL, LAGOON, BROWN, SAND, TAN},
    [FELT_BLUE] = {SEA, SKY, NAVY, ICE, BROWN, SAND, TAN},
    [FELT_BLACK] = {ASPHALT, GREY, COAL, GREY, MAROON, SAND, TAN},
    [FELT_RED] = {MAROON, CRIMSON, PLUM, ROSE, BROWN, SAND, TAN},
    [FELT_VIOLET] = {PLUM, VIOLET, NAVY, VIOLET, SLATE, ICE, GREY},
};

typedef struct TablePicture {
    const Table *table;
    const View *view;
    const Cloth *cloth;
} TablePicture;

static TablePicture picture_of(const Table *table, const View *view)
{
    return (TablePicture){table, view, &cloths[table->keys[KEY_FELT]]};
}

/* A slope has arrows on it that point downhill. */
static Paint paint_felt(const void *context, Vec at)
{
    const TablePicture *picture = context;
    const Cloth *cloth = picture->cloth;
    const Point cell = cell_of(at);
    const Point down = table_slope_at(picture->table, cell);
    if (point_equal(down, (Point){0, 0}))
        return (Paint){cloth->felt, ' ', {SILVER, cloth->felt}, 0};
    const Point fine = view_cell(picture->view, at);
    const char arrow =
        (char)tolower(drawing_at(&picture->table->level->document.drawings[0], cell));
    const Fixed along = down.x * at.x + down.y * at.y;
    const Fixed aside = outline_from_lane_middle(picture->table->slopes, at,
                                                 (Point){abs(down.y), abs(down.x)}, FIXED(8));
    const bool is_arrow = aside < FIXED(2) && int_wrap(along + aside, FIXED(4)) < FIXED_ONE;
    return (Paint){is_arrow ? cloth->arrow : cloth->slope,
                   fine.y % 2 == 0 && (fine.x + fine.y) % 4 == 0 ? arrow : ' ',
                   {cloth->arrow, cloth->slope},
                   0};
}

static Paint paint_rail(const void *context, Vec at)
{
    const TablePicture *picture = context;
    const Cloth *cloth = picture->cloth;
    const Mask *rails = picture->table->rails;
    if (!outline_covers(rails, at))
        return (Paint){0};
    if (picture->view->blocks)
        return paint_flat(outline_is_near(rails, at, CUSHION_WIDTH) ? cloth->cushion : cloth->wood,
                          ' ');
    const char glyph =
        outline_glyph(rails, at, view_scale(picture->view), (OutlineGlyphs){'=', '=', '=', '|'});
    return glyph ? (Paint){cloth->wood, glyph, {cloth->fitting, cloth->wood}, 0}
                 : paint_flat(cloth->wood, '#');
}

/* Dashes along an edge that wraps. */
static Paint paint_open_edge(const void *context, Vec at)
{
    const TablePicture *picture = context;
    const Vec size = table_wrap(picture->table);
    const Fixed step = FIXED_ONE / view_scale(picture->view);
    const Fixed depth = picture->view->blocks ? step : 2 * step;
    const bool is_side = at.x < step || at.x > size.x - step;
    const bool is_dash = int_wrap(is_side ? at.y : at.x, FIXED(4)) < FIXED(2);
    if ((!is_side && at.y > depth && at.y < size.y - depth) || !is_dash ||
        mask_get(picture->table->rails, cell_of(at).x, cell_of(at).y))
        return (Paint){0};
    return (Paint){picture->cloth->cushion, is_side ? '|' : '-', ink(picture->cloth->cushion), 0};
}

/* The marks along the top and bottom rails, where the cloth reaches them. */
static void draw_sights(const TablePicture *picture, Canvas *canvas)
{
    const Point size = picture->table->map.size;
    const Rect seen = view_seen(picture->view, canvas);
    const Fixed rows[] = {FIXED_ONE / 2, FIXED(size.y * CELL_HEIGHT_UNITS) - FIXED_ONE * 2 / 3};
    for (int x = int_max(1, seen.x / SIGHT_SPACING) * SIGHT_SPACING; x < seen.x + seen.w;
         x += SIGHT_SPACING)
        for (int i = 0; i < LENGTH(rows); i++) {
            const Vec at = {FIXED(x), rows[i]};
            if (mask_get(picture->table->rails, x, cell_of(at).y) &&
                !mask_get(picture->table->rails, x, cell_of(at).y + 1 - 2 * i))
                shape_dot(canvas, picture->view, view_enlarge(picture->view, at), '+', WHITE);
        }
}

typedef struct Hole {
    Point toward_rails;
    Colour rim;
} Hole;

static Point find_way_to_rails(const Table *table, Vec centre)
{
    Point way = {0, 0};
    for (int i = 0; i < COMPASS_POINTS; i += 2) {
        const Point cell = cell_of(vec_add(
            centre, (Vec){FIXED(compass[i].x * RAIL_REACH), FIXED(compass[i].y * RAIL_REACH)}));
        if (mask_get(table->rails, cell.x, cell.y))
            way = point_add(way, compass[i]);
    }
    return way;
}

/* A hole is stretched toward its rails, and so cut into them. */
static Paint paint_hole(const void *context, Vec at)
{
    const Hole *hole = context;
    const Point way = hole->toward_rails;
    const int steps = int_max(1, abs(way.x) + abs(way.y));
    const Fixed out = int_clamp((at.x * way.x + at.y * way.y) / steps, 0, POCKET_DEPTH / steps);
    const Vec from_axis = {at.x - way.x * out, at.y - way.y * out};
    if (vec_within(from_axis, HOLE_RADIUS - RIM_WIDTH * 2 / 3))
        return (Paint){BLACK, ' ', {hole->rim, BLACK}, 0};
    if (!vec_within(from_axis, HOLE_RADIUS + RIM_WIDTH / 3))
        return (Paint){0};
    return paint_flat(hole->rim, '#');
}

/* The rim's corners keep the paper that is there, which rounds the hole off. */
static void draw_plain_hole(const Hole *hole, Point middle, Canvas *canvas)
{
    static const char *const art[] = {".-\"\"\"-.", "(     )", "'-___-'"};
    for (int y = -1; y <= 1; y++)
        for (int x = -3; x <= 3; x++)
            canvas_put(canvas, point_add(middle, (Point){x, y}), art[y + 1][x + 3],
                       (Style){hole->rim, abs(x) + abs(y) > 2 ? CLEAR : BLACK});
}

void table_draw_hole(const Table *table, const View *view, Canvas *canvas, Vec centre, Colour rim)
{
    const Hole hole = {find_way_to_rails(table, centre), rim};
    if (view_is_plain(view))
        draw_plain_hole(&hole, cell_of(centre), canvas);
    else
        shape_draw_whole_cells(canvas, view, (Shape){paint_hole, &hole}, view_enlarge(view, centre),
                               HOLE_RADIUS + RIM_WIDTH + POCKET_DEPTH);
}

static void draw_holes(const Table *table, const View *view, Canvas *canvas)
{
    const Cloth *cloth = picture_of(table, view).cloth;
    for (int i = 0; i < table->hole_count; i++)
        table_draw_hole(table, view, canvas, table->hole_centres[i],
                        view_is_plain(view) ? cloth->fitting : cloth->rim);
}

void table_draw_backdrop(const void *state, const View *view, Canvas *canvas)
{
    const Table *table = state;
    const TablePicture picture = picture_of(table, view);
    shape_fill(canvas, view, (Shape){paint_felt, &picture}, view_seen(view, canvas));
    shape_fill(canvas, view, (Shape){paint_rail, &picture}, view_seen(view, canvas));
    draw_sights(&picture, canvas);
    if (table->keys[KEY_WRAP])
        shape_fill(canvas, view, (Shape){paint_open_edge, &picture}, view_seen(view, canvas));
    draw_holes(table, view, canvas);
}

/* Courses of bricks, each shifted by half a brick from the last. No brick covers a hole. */
static Paint paint_bricks(const void *context, Vec at)
{
    const TablePicture *picture = context;
    const Point cell = cell_of(at);
    const Point fine = view_cell(picture->view, at);
    if (mask_get(picture->table->holes, cell.x, cell.y))
        return (Paint){0};
    const int course = fixed_floor(at.y);
    const Colour colour = ((fixed_floor(at.x) + course) / 2 + course) % 2 ? RUST : CRIMSON;
    const bool is_joint = (fine.x + 2 * fine.y) % 4 == 0;
    const char face = picture->view->scale > 1 ? '_' : '=';
    return (Paint){colour, is_joint ? '|' : face, {ORANGE, MAROON}, 0};
}

void table_draw_fixtures(const Table *table, const Tiles *tiles, const View *view, Canvas *canvas)
{
    const TablePicture picture = picture_of(table, view);
    if (!view->collisions) {
        shape_fill_mask(canvas, view, (Shape){paint_bricks, &picture}, tiles->breakable);
        return;
    }
    draw_wall_mask(canvas, table->holes, BLUE);
    if (table->style == STYLE_CHASE)
        draw_wall_mask(canvas, table->pits, RED);
    draw_wall_mask(canvas, tiles->walls, GREY);
}
