#include <arcade/disc.h>

#include <arcade/shape.h>
#include <stdlib.h>
#include <string.h>

/* In the picture's units. */
#define SMALLEST_DISC FIXED_RATIO(11, 10)
#define BRACKETED_DISC FIXED_RATIO(22, 10)
#define SHADED_DISC FIXED_RATIO(7, 2)
#define LARGE_DISC FIXED(5)
#define RIM_WIDTH FIXED_RATIO(3, 2)

enum { LEFT_HALF = 5, RIGHT_HALF = 10 }; /* as coverage */
enum { SPIKES = 8 };

/* The light comes from the upper left. */
static bool is_in_glint(Vec from_centre, Fixed radius)
{
    return vec_within(vec_add(from_centre, (Vec){radius * 2 / 5, radius * 2 / 5}), radius / 4);
}

static bool is_in_shadow(Vec from_centre, Fixed radius)
{
    return !vec_within(vec_add(from_centre, (Vec){radius / 4, radius / 4}), radius);
}

static Colour shaded(Colour colour, Vec from_centre, Fixed radius)
{
    if (is_in_glint(from_centre, radius))
        return colour_light(colour);
    return is_in_shadow(from_centre, radius) ? colour_dim(colour) : colour;
}

static void draw_collision_mask(Canvas *canvas, Circle circle, Colour colour)
{
    const Rect cells = cells_around(circle.at, circle.radius);
    Mask *mask = mask_new(cells.w, cells.h);
    circle.at = vec_subtract(circle.at, (Vec){FIXED(cells.x), FIXED(cells.y * CELL_HEIGHT_UNITS)});
    mask_cover_circle(mask, circle);
    draw_mask(canvas, mask, (Point){cells.x, cells.y}, colour);
    mask_free(mask);
}

/* The cells of the picture that a circle in it may show in. */
static Rect cells_in_sight(const Canvas *canvas, Circle large)
{
    return rect_intersect(cells_around(large.at, large.radius + FIXED(2)), canvas->visible);
}

static Circle enlarged(const View *view, Circle circle)
{
    return (Circle){view_enlarge(view, circle.at), circle.radius * view_scale(view)};
}

typedef struct Disc {
    const View *view;
    DiscLook look;
    Style inside;
    Fixed radius; /* in the picture */
    Fixed cap;    /* it is cut off flat this far above and below its centre */
    Vec stretch;  /* from an offset in the world to one in a round disc of that radius */
} Disc;

static bool is_between_spikes(Vec from_centre, Fixed radius)
{
    const Angle pitch = DEGREES(360) / SPIKES;
    return !vec_within(from_centre, radius - int_min(radius / 3, FIXED(2))) &&
           int_wrap(vec_angle(from_centre) + pitch / 4, pitch) > pitch / 2;
}

/* A large disc has a rim, and a glint. On a tight link it saves the changes of colour. */
static Paint paint_disc(const void *context, Vec at)
{
    const Disc *disc = context;
    const DiscLook *look = &disc->look;
    const Fixed radius = disc->radius;
    const Vec from_centre = {fixed_multiply(at.x, disc->stretch.x),
                             fixed_multiply(at.y, disc->stretch.y)};
    if (abs(from_centre.y) > disc->cap || !vec_within(from_centre, radius))
        return (Paint){0};
    Paint paint = {look->ink, look->fill, disc->view->lean ? ink(look->ink) : disc->inside,
                   look->edge};
    if (disc->view->blocks) {
        if (look->edge && radius >= SHADED_DISC && is_between_spikes(from_centre, radius))
            return (Paint){0};
        if (!look->edge && radius >= SHADED_DISC && !disc->view->lean &&
            is_in_glint(vec_add(from_centre, (Vec){radius / 5, radius / 5}), radius * 4 / 5))
            paint.colour = colour_light(look->ink);
    } else if (disc->view->scale > 1 && !look->edge && !disc->view->lean) {
        /* Within the rim it is clear, to leave room for a face. */
        paint.glyph = vec_within(from_centre, radius - RIM_WIDTH) ? ' ' : look->rim;
    } else if (radius >= LARGE_DISC && is_in_glint(from_centre, radius * 9 / 10)) {
        paint.glyph = ' ';
    } else if (radius > 2 * RIM_WIDTH && !vec_within(from_centre, radius - RIM_WIDTH)) {
        paint.glyph = look->rim;
    }
    return paint;
}

/* Every step of a disc redraws its whole edge. So on a tight link a large one is made of whole
 * cells and moves two columns at a time. It is drawn a little large, to cover the cells that it is
 * in. */
static void draw_coarse(Canvas *canvas, const View *view, Circle large, DiscLook look)
{
    const Rect seen = cells_in_sight(canvas, large);
    const Vec centre = {FIXED(fixed_floor(large.at.x + FIXED_ONE) & ~1),
                        FIXED(fixed_floor(large.at.y + FIXED_ONE / 2))};
    const Fixed radius = (large.radius + FIXED_ONE * 3 / 8) / (FIXED_ONE / 4) * (FIXED_ONE / 4);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if (vec_within(vec_subtract(cell_centre((Point){x, y}), centre), radius))
                canvas_put(canvas, (Point){x, y}, view->blocks ? ' ' : look.fill,
                           (Style){look.ink, view->blocks ? look.ink : CLEAR});
}

/* A top or bottom row of one or two cells would look like a spike. */
static Fixed cap_of(const View *view, Fixed radius)
{
    return view->blocks || radius < BRACKETED_DISC
               ? radius
               : radius - fixed_divide(FIXED_RATIO(3, 2), radius);
}

static void draw_round(Canvas *canvas, const View *view, Circle circle, DiscLook look, Style inside,
                       Fixed squash)
{
    const Circle large = enlarged(view, circle);
    const Rect seen = cells_in_sight(canvas, large);
    if (seen.w == 0 || seen.h == 0)
        return;
    if (view->collisions) {
        draw_collision_mask(canvas, circle, look.ink);
    } else if (large.radius < SMALLEST_DISC) {
        shape_dot(canvas, view, large.at, look.fill, look.ink);
    } else if (large.radius < BRACKETED_DISC && view->scale > 1 && !view->blocks) {
        canvas_centred(canvas, cell_of(large.at), ink(look.ink),
                       (char[]){'(', look.fill, ')', '\0'});
    } else if (view->lean && large.radius >= SHADED_DISC) {
        draw_coarse(canvas, view, large, look);
    } else {
        squash = int_clamp(squash, -circle.radius / 2, circle.radius / 2);
        const Disc disc = {view,
                           look,
                           inside,
                           large.radius,
                           cap_of(view, large.radius),
                           {fixed_divide(large.radius, circle.radius + squash),
                            fixed_divide(large.radius, circle.radius - squash)}};
        shape_draw(canvas, view, (Shape){paint_disc, &disc}, shape_snap(view, circle.at),
                   circle.radius + abs(squash));
    }
    if (look.edge && view->blocks && !view->collisions)
        canvas_put(canvas, cell_of(large.at), look.fill, (Style){look.shade, look.ink});
}

void disc_draw(Canvas *canvas, const View *view, Circle circle, DiscLook look)
{
    draw_round(canvas, view, circle, look, (Style){look.ink, look.shade}, 0);
}

void disc_draw_jelly(Canvas *canvas, const View *view, Circle circle, DiscLook look, Fixed squash)
{
    draw_round(canvas, view, circle, look, (Style){look.shade, look.ink}, squash);
}

static Vec quarter_of(Vec from_centre, int quarter)
{
    return vec_add(from_centre, (Vec){quarter & 1 ? FIXED_ONE / 4 : -FIXED_ONE / 4,
                                      quarter & 2 ? FIXED_ONE / 2 : -FIXED_ONE / 2});
}

static int coverage_of(Vec from_centre, Fixed radius)
{
    int coverage = 0;
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        if (vec_within(quarter_of(from_centre, quarter), radius))
            coverage |= 1 << quarter;
    return coverage;
}

static int count_quarters(int coverage)
{
    return (coverage & 1) + (coverage >> 1 & 1) + (coverage >> 2 & 1) + (coverage >> 3);
}

/* A cell is face if all of it is inside the circle, and the middle cell always is. In a large disc
 * most of the cell will do, or if the centre is on a corner, its middle. */
static bool is_face(Vec from_centre, Fixed radius)
{
    const Vec corner = {abs(from_centre.x) + FIXED_ONE / 2, abs(from_centre.y) + FIXED_ONE};
    if (radius >= SHADED_DISC && from_centre.x % FIXED_ONE != 0)
        return vec_within(from_centre, radius);
    if (radius >= SHADED_DISC)
        return count_quarters(coverage_of(from_centre, radius)) >= 3;
    return vec_within(corner, radius) || (from_centre.x == 0 && from_centre.y == 0);
}

/* The middle row has a side next to its face, even where the circle hardly reaches that cell. */
static int solid_coverage_of(Vec from_centre, Fixed radius)
{
    const int coverage = coverage_of(from_centre, radius);
    const Vec inward = {abs(from_centre.x) - FIXED_ONE, 0};
    if (coverage == 0 && from_centre.y == 0 && is_face(inward, radius))
        return from_centre.x < 0 ? RIGHT_HALF : LEFT_HALF;
    return coverage;
}

/* Round brackets are the sides of even the smallest, and the ends of a flat cap are tapered. */
static char solid_edge_glyph(Vec from_centre, Fixed radius, int coverage)
{
    const Vec outward = {abs(from_centre.x) + FIXED_ONE, from_centre.y};
    const bool is_end = from_centre.x != 0 && coverage_of(outward, radius) == 0;
    if (is_end && from_centre.y == 0)
        return from_centre.x < 0 ? '(' : ')';
    if (is_end && strchr("o\"`", shape_edge_glyph(coverage)))
        return from_centre.y < 0 ? '.' : '\'';
    return shape_edge_glyph(coverage);
}

/* One cell of a solid disc. */
typedef struct SolidCell {
    Point at;
    Vec from_centre;
    Fixed radius;
    bool is_shaded;
} SolidCell;

static void put_solid_blocks(Canvas *canvas, SolidCell cell, Colour colour)
{
    Colour colours[QUARTERS];
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        const Vec at = quarter_of(cell.from_centre, quarter);
        colours[quarter] = cell.is_shaded ? shaded(colour, at, cell.radius) : colour;
        if (!vec_within(at, cell.radius))
            colours[quarter] = CLEAR;
    }
    canvas_put_quarters(canvas, cell.at, colours);
}

/* The glint is a lighter paper, and the shadow a grain. */
static void put_solid_face(Canvas *canvas, SolidCell cell, Colour colour)
{
    const bool glints = cell.is_shaded && is_in_glint(cell.from_centre, cell.radius);
    const bool is_dim = cell.is_shaded && is_in_shadow(cell.from_centre, cell.radius);
    canvas_put(canvas, cell.at, is_dim ? ':' : ' ',
               (Style){colour_dim(colour), glints ? colour_light(colour) : colour});
}

/* In ASCII a ball of about eight columns is rounder with its centre on a corner. That is any at
 * scale 2, and a large one at scale 1. */
void disc_draw_solid(Canvas *canvas, const View *view, Circle circle, SolidLook look, DiscPart part)
{
    const Circle large = enlarged(view, circle);
    const Rect seen = cells_in_sight(canvas, large);
    if (view->collisions) {
        if (part == DISC_EDGE && seen.w > 0 && seen.h > 0)
            draw_collision_mask(canvas, circle, look.edge);
        return;
    }
    const bool is_on_corner =
        !view->blocks &&
        (view->scale == 2 || (view_scale(view) == 1 && large.radius >= SHADED_DISC));
    const Point middle =
        cell_of(is_on_corner ? vec_add(large.at, (Vec){FIXED_ONE / 2, FIXED_ONE}) : large.at);
    const Vec centre = is_on_corner ? (Vec){FIXED(middle.x), FIXED(middle.y * CELL_HEIGHT_UNITS)}
                                    : cell_centre(middle);
    const int label_reach = (int)strlen(look.label) / 2;
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const SolidCell cell = {{x, y},
                                    vec_subtract(cell_centre((Point){x, y}), centre),
                                    large.radius,
                                    large.radius >= SHADED_DISC && !view->lean};
            const int coverage = solid_coverage_of(cell.from_centre, cell.radius);
            if (coverage == 0 || is_face(cell.from_centre, cell.radius) != (part == DISC_FACE))
                continue;
            if (part == DISC_FACE && y == middle.y && abs(x - middle.x) <= label_reach)
                canvas_put(canvas, cell.at, look.label[label_reach + x - middle.x], look.face);
            else if (view->blocks)
                put_solid_blocks(canvas, cell, look.face.paper);
            else if (part == DISC_FACE)
                put_solid_face(canvas, cell, look.face.paper);
            else if (cell.radius < SHADED_DISC || count_quarters(coverage) > 1)
                canvas_put(canvas, cell.at,
                           solid_edge_glyph(cell.from_centre, cell.radius, coverage),
                           ink(look.edge));
        }
}
