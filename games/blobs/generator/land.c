#include "land.h"

#define BOLT_HOLE_RADIUS FIXED(4) /* a young blob gets through, and its hunter does not */
#define TUNNEL_RADIUS FIXED_RATIO(19, 2)

enum {
    ROOM_TRIES = 200,
    CAVE_COLUMNS = 3,
    CAVE_ROWS = 2,
    CHANNEL_WIDTH = 22,
    ISLAND_LIMIT = 6,
    HEDGE_COLUMNS = 4,
    HEDGE_ROWS = 2
};

Vec land_find_room(const Plot *plot, Random *random, Rect cells, int radius, const char *ground)
{
    for (int i = 0; i < ROOM_TRIES; i++) {
        const Vec at = cell_centre(cell_of(random_position(random, cells)));
        if (plot_is_clear(plot, at, FIXED(radius), ground))
            return at;
    }
    return (Vec){0, 0};
}

static void draw_shore(Plot *plot)
{
    const Point size = plot->size;
    plot_fill(plot, (Rect){0, 0, size.x, 1}, '#');
    plot_fill(plot, (Rect){0, size.y - 1, size.x, 1}, '#');
    plot_fill(plot, (Rect){0, 0, 2, size.y}, '#');
    plot_fill(plot, (Rect){size.x - 2, 0, 2, size.y}, '#');
}

/* A few discs round a point, which together reach about the brush's radius. */
static void dab_lobes(Plot *plot, Random *random, Brush brush, Vec at)
{
    const Fixed reach = brush.radius;
    plot_dab(plot, (Brush){reach / 3 * 2, brush.glyph, NULL}, at);
    for (int i = 0; i < 4; i++) {
        brush.radius = reach / 100 * random_between(random, 55, 75);
        plot_dab(plot, brush, vec_add(at, random_direction(random, reach - brush.radius)));
    }
}

static void dig_tunnel(Plot *plot, Random *random, Fixed radius, Vec from, Vec to)
{
    const Vec bend = vec_add(vec_blend(from, to, 2), random_direction(random, FIXED(6)));
    plot_stroke(plot, (Brush){radius, ' ', NULL}, from, bend);
    plot_stroke(plot, (Brush){radius, ' ', NULL}, bend, to);
}

/* A ring of chambers with a tunnel across it. One tunnel may be only a bolt-hole, and others may
 * go through the rock between. */
static Plot draw_caves(Random *random)
{
    const int width = random_between(random, 134, 150);
    Plot plot = plot_new((Point){width, random_between(random, 38, 41)}, '#');
    Vec chambers[CAVE_ROWS][CAVE_COLUMNS];
    for (int row = 0; row < CAVE_ROWS; row++)
        for (int column = 0; column < CAVE_COLUMNS; column++) {
            const Vec at = vec_of_units(20 + column * (width - 40) / (CAVE_COLUMNS - 1),
                                        17 + row * (CELL_HEIGHT_UNITS * plot.size.y - 34));
            chambers[row][column] =
                vec_add(at, random_direction(random, FIXED(column == 1 ? 4 : 3)));
            chambers[row][column].x += column == 1 ? FIXED(random_between(random, -10, 10)) : 0;
            dab_lobes(&plot, random, (Brush){FIXED(random_between(random, 17, 21)), ' ', NULL},
                      chambers[row][column]);
        }
    const int narrow = random_below(random, CAVE_COLUMNS * (CAVE_ROWS + 1));
    for (int column = 0; column < CAVE_COLUMNS; column++) {
        dig_tunnel(&plot, random, column == narrow ? BOLT_HOLE_RADIUS : TUNNEL_RADIUS,
                   chambers[0][column], chambers[1][column]);
        for (int row = 0; row < CAVE_ROWS && column > 0; row++)
            dig_tunnel(&plot, random,
                       narrow == CAVE_COLUMNS * (row + 1) + column ? BOLT_HOLE_RADIUS
                                                                   : TUNNEL_RADIUS,
                       chambers[row][column - 1], chambers[row][column]);
        if (column > 0 && column != narrow && random_chance(random, 35)) {
            const int row = random_below(random, CAVE_ROWS);
            dig_tunnel(&plot, random, BOLT_HOLE_RADIUS, chambers[row][column - 1],
                       chambers[1 - row][column]);
        }
    }
    return plot;
}

static Plot open_ground(Random *random)
{
    const int width = 2 * random_between(random, 56, 66);
    return plot_new((Point){width, 2 * random_between(random, 16, 18)}, ' ');
}

/* Hedges part the garden into beds, and each stretch has a gap. Half of the gardens are formal. */
static Plot draw_garden(Random *random)
{
    Plot plot = open_ground(random);
    const Point size = plot.size;
    const int beds = random_between(random, 3, 4);
    const int middle = size.y / 2 + random_between(random, -3, 1);
    for (int i = 0; i < beds; i++) {
        const int left = size.x * i / beds - HEDGE_COLUMNS / 2;
        const int width = size.x / beds;
        if (random_chance(random, 70)) {
            const int gap = random_between(random, HEDGE_COLUMNS, width - 12);
            plot_fill(&plot, (Rect){left, middle, width + HEDGE_COLUMNS, HEDGE_ROWS}, '%');
            plot_fill(&plot, (Rect){left + gap, middle, 12, HEDGE_ROWS}, ' ');
        }
        if (i == 0)
            continue;
        plot_fill(&plot, (Rect){left, 0, HEDGE_COLUMNS, size.y}, '%');
        plot_fill(&plot, (Rect){left, random_between(random, 1, middle - 8), HEDGE_COLUMNS, 6},
                  ' ');
        plot_fill(&plot,
                  (Rect){left, random_between(random, middle + 4, size.y - 7), HEDGE_COLUMNS, 6},
                  ' ');
        if (random_chance(random, 50))
            plot_dab(&plot, (Brush){FIXED_RATIO(9, 2), '#', NULL},
                     vec_of_units(left + HEDGE_COLUMNS / 2, CELL_HEIGHT_UNITS * (middle + 1)));
    }
    if (random_chance(random, 50))
        plot_mirror(&plot);
    return plot;
}

/* Some corners are filled in, so that the shore is not a box. */
static void round_shore(Plot *plot, Random *random)
{
    for (int corner = 0; corner < 4; corner++) {
        const int radius = 2 * random_between(random, 5, 13);
        const Point cells = {corner % 2 ? plot->size.x - radius : 0,
                             corner / 2 ? plot->size.y - radius / 2 : 0};
        plot_fill(plot, (Rect){cells.x, cells.y, radius, radius / 2}, '#');
        plot_dab(plot, (Brush){FIXED(radius), ' ', NULL},
                 vec_of_units(corner % 2 ? cells.x : radius,
                              corner / 2 ? CELL_HEIGHT_UNITS * cells.y : radius));
    }
}

/* The first island, if it is large, is cut in two by a bolt-hole. */
static void add_islands(Plot *plot, Random *random, int largest, int count)
{
    for (int radius = largest; radius >= 4 && count > 0;) {
        const Vec at =
            land_find_room(plot, random, plot_extent(plot), radius + CHANNEL_WIDTH * 3 / 4, " ");
        if (at.x == 0) {
            radius -= 2;
            continue;
        }
        dab_lobes(plot, random, (Brush){FIXED(radius + 1), '#', NULL}, at);
        const Vec across = random_direction(random, FIXED(radius));
        if (radius == largest && radius >= 12)
            plot_stroke(plot, (Brush){BOLT_HOLE_RADIUS - FIXED_ONE, ' ', NULL},
                        vec_subtract(at, across), vec_add(at, across));
        radius = int_max(4, radius - 2);
        count--;
    }
}

/* Open water has one landmark in its middle: a rock, two rocks, or a breakwater. */
static void add_landmark(Plot *plot, Random *random)
{
    const Vec middle = vec_of_units(plot->size.x / 2, plot->size.y);
    const int kind = random_below(random, 3);
    const Vec arm = random_direction(random, FIXED(random_between(random, 10, 14)));
    if (kind == 0) {
        dab_lobes(plot, random, (Brush){FIXED(9), '#', NULL}, middle);
    } else if (kind == 1) {
        for (int side = -1; side <= 1; side += 2)
            dab_lobes(plot, random, (Brush){FIXED(6), '#', NULL},
                      vec_add(middle, (Vec){side * FIXED(22), side * arm.y / 2}));
    } else {
        plot_stroke(plot, (Brush){FIXED_RATIO(5, 2), '#', NULL},
                    vec_add(middle, (Vec){2 * arm.x, arm.y}),
                    vec_subtract(middle, (Vec){2 * arm.x, arm.y}));
    }
}

static Plot draw_sea(Random *random, bool has_islands)
{
    Plot plot = has_islands ? plot_new((Point){random_between(random, 136, 152), 40}, ' ')
                            : open_ground(random);
    if (has_islands)
        add_islands(&plot, random, random_between(random, 13, 17), ISLAND_LIMIT);
    else
        add_landmark(&plot, random);
    round_shore(&plot, random);
    return plot;
}

Plot land_draw(Random *random, Land land)
{
    Plot plot;
    if (land == LAND_CAVES)
        plot = draw_caves(random);
    else if (land == LAND_GARDEN)
        plot = draw_garden(random);
    else
        plot = draw_sea(random, land == LAND_ISLANDS);
    draw_shore(&plot);
    return plot;
}
