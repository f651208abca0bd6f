/* The place that each level is set in: a sky, something that hangs in it, and a skyline. It is all
 * dim, so that none of it is taken for a thing in play. */
#include "picture.h"

#include <arcade/shape.h>
#include <stdlib.h>

enum { STAR_RARITY = 60, SKY_BANDS = 4, HORIZON = GROUND_ROW * CELL_HEIGHT_UNITS };

typedef enum Skyline {
    SKYLINE_TOWERS,
    SKYLINE_PEAKS,
    SKYLINE_MESAS,
    SKYLINE_HILLS,
    SKYLINE_PINES
} Skyline;
typedef enum Orb { ORB_MOON, ORB_CRESCENT, ORB_EARTH, ORB_RINGED } Orb;

typedef struct Landscape {
    Colour sky[SKY_BANDS]; /* from the top down */
    Skyline skyline;
    Colour far, near; /* of its two ranks */
    Orb orb;
    Colour lit, marked;
    Point orb_at; /* in units */
    int orb_radius;
    Colour ground;
} Landscape;

static const Landscape landscapes[THEME_COUNT] = {
    [THEME_CITY] = {{BLACK, NAVY, NAVY, PLUM},
                    SKYLINE_TOWERS,
                    SOOT,
                    BLACK,
                    ORB_MOON,
                    IRON,
                    ASH,
                    {69, 9},
                    7,
                    LAGOON},
    [THEME_PEAKS] = {{BLACK, NAVY, NAVY, DEEP},
                     SKYLINE_PEAKS,
                     ASPHALT,
                     COAL,
                     ORB_CRESCENT,
                     IRON,
                     IRON,
                     {11, 9},
                     7,
                     STEEL},
    [THEME_DESERT] = {{NAVY, NAVY, NAVY, PLUM},
                      SKYLINE_MESAS,
                      MAROON,
                      COAL,
                      ORB_MOON,
                      IRON,
                      ASH,
                      {12, 9},
                      6,
                      TAN},
    [THEME_MOON] = {{BLACK, BLACK, BLACK, BLACK},
                    SKYLINE_HILLS,
                    SOOT,
                    ASH,
                    ORB_EARTH,
                    NAVY,
                    TEAL,
                    {62, 29},
                    9,
                    LEAF},
    [THEME_PINES] = {{BLACK, NAVY, NAVY, DEEP},
                     SKYLINE_PINES,
                     COAL,
                     BLACK,
                     ORB_CRESCENT,
                     IRON,
                     IRON,
                     {71, 9},
                     7,
                     LEAF},
    [THEME_RINGS] = {{BLACK, BLACK, NAVY, NAVY},
                     SKYLINE_HILLS,
                     SOOT,
                     ASPHALT,
                     ORB_RINGED,
                     PLUM,
                     IRON,
                     {58, 23},
                     7,
                     STEEL},
};

typedef struct Vista {
    const Landscape *landscape;
    const View *view;
    int offset; /* along the skyline, so that no two levels have the same */
} Vista;

static const Landscape *landscape_of(const Invaders *game)
{
    const int theme = game->keys[KEY_THEME];
    return &landscapes[theme != THEME_ANY
                           ? theme
                           : 1 + (int)(game->level->fingerprint % (THEME_COUNT - 1))];
}

/* How far a place is from the nearest multiple of a pitch. */
static Fixed from_multiple(Fixed x, int pitch)
{
    return abs(int_wrap(x + FIXED(pitch) / 2, FIXED(pitch)) - FIXED(pitch) / 2);
}

/* The height of a rank of the skyline above the ground. Rank 0 is the far one. */
static Fixed skyline_height(const Vista *vista, int rank, Fixed x)
{
    x += FIXED(vista->offset + 37 * rank);

    const Fixed swell = random_smooth((Vec){x / 14, FIXED(rank)});
    switch (vista->landscape->skyline) {
    case SKYLINE_TOWERS: /* with a gap after each */
        if (rank == 0 && fixed_floor(x) % 8 >= 6)
            return 0;
        return FIXED(
            2 * random_for_cell((Point){fixed_floor(x) / (8 + 3 * rank), rank}, 5 - 2 * rank) + 10 -
            6 * rank);
    case SKYLINE_PEAKS:
        return FIXED(16 - 9 * rank) + 6 * swell - from_multiple(x, 29 - 6 * rank) * 9 / 10;
    case SKYLINE_MESAS:
        return rank == 0 ? int_clamp(FIXED(38) - 4 * from_multiple(x, 33), FIXED(6), FIXED(16))
                         : FIXED(3) + 4 * swell;
    case SKYLINE_PINES:
        return rank == 0 ? FIXED(14) + 6 * swell - 2 * from_multiple(x + FIXED_ONE / 2, 11)
                         : FIXED(4) + 3 * swell;
    default:
        return (FIXED(1) + 3 * swell) * (3 - rank);
    }
}

static Paint paint_skyline(const void *context, Vec at)
{
    const Vista *vista = context;
    const Landscape *landscape = vista->landscape;
    for (int rank = 1; rank >= 0; rank--) {
        if (FIXED(HORIZON) - at.y > skyline_height(vista, rank, at.x))
            continue;
        const Colour colour = rank == 0 ? landscape->far : landscape->near;
        const Point cell = view_cell(vista->view, at);
        if (landscape->skyline == SKYLINE_TOWERS && cell.x % 2 == 0 && !vista->view->blocks &&
            random_for_cell(cell, 4) == 0)
            return (Paint){colour, '.', {OLIVE, colour}, 0};
        return paint_flat(colour, ' ');
    }
    return (Paint){0};
}

static bool is_in_ring(Vec from_middle, Fixed radius)
{
    const Vec flat = {from_middle.x, (from_middle.y + from_middle.x / 5) * 5};
    return vec_within(flat, radius * 5 / 2) && !vec_within(flat, radius * 6 / 5) &&
           (flat.y > 0 || !vec_within(from_middle, radius));
}

/* `at` is from its middle. */
static Paint paint_orb(const void *context, Vec at)
{
    const Landscape *landscape = context;
    const Fixed radius = FIXED(landscape->orb_radius);
    if (landscape->orb == ORB_RINGED && is_in_ring(at, radius))
        return (Paint){landscape->marked, '=', ink(SLATE), '-'};
    if (!vec_within(at, radius) || (landscape->orb == ORB_CRESCENT &&
                                    vec_within(vec_add(at, (Vec){-radius * 6 / 10, 0}), radius)))
        return (Paint){0};
    const bool is_marked = landscape->orb != ORB_RINGED &&
                           random_smooth((Vec){at.x / 3, at.y / 3}) > FIXED_RATIO(6, 10);
    return paint_flat(is_marked ? landscape->marked : landscape->lit, '.');
}

static Paint paint_sky(const void *context, Vec at)
{
    static const int band_tops[SKY_BANDS] = {0, 8, 18, 26};
    const Vista *vista = context;
    int band = SKY_BANDS - 1;
    while (band > 0 && at.y < FIXED(band_tops[band]))
        band--;
    return paint_flat(vista->landscape->sky[band], ' ');
}

static void draw_stars(const View *view, Canvas *canvas)
{
    const int scale = view_scale(view);
    const Rect sky =
        rect_intersect(canvas->visible, view_area(view, (Rect){0, 0, FIELD_WIDTH, 13}));
    for (int y = sky.y; y < sky.y + sky.h; y++)
        for (int x = sky.x; x < sky.x + sky.w; x++) {
            const int luck = random_for_cell((Point){x, y}, STAR_RARITY * scale * 8);
            if (luck < 8)
                canvas_put(canvas, (Point){x, y}, luck < 2 ? '\'' : '.',
                           ink(luck == 0 ? STEEL : SLATE));
        }
}

/* Without colour nothing can be dim, so there are only the stars. */
void invaders_draw_backdrop(const void *state, const View *view, Canvas *canvas)
{
    const Invaders *game = state;
    const Vista vista = {landscape_of(game), view, (int)(game->level->fingerprint % 1000)};
    const Landscape *landscape = vista.landscape;
    const Rect above_ground = {0, 0, FIELD_WIDTH, GROUND_ROW};
    if (!view->mono)
        shape_fill(canvas, view, (Shape){paint_sky, &vista}, above_ground);
    draw_stars(view, canvas);
    if (!view->mono) {
        if (!game->ship.hull) /* which would be lost against it */
            shape_draw(
                canvas, view, (Shape){paint_orb, landscape},
                view_enlarge(view, (Vec){FIXED(landscape->orb_at.x), FIXED(landscape->orb_at.y)}),
                FIXED(landscape->orb_radius) * 5 / 2);
        shape_fill(canvas, view, (Shape){paint_skyline, &vista}, above_ground);
    }
    scenery_draw_ground(view, vista.landscape->ground, canvas);
}
