/* The picture of a track: ground, kerbs and scenery, all from what is in its cells. */
#include "racer.h"

#include <string.h>

typedef struct Landscape {
    Style verge;
    const char *tufts; /* scattered over the verge */
    Colour road, kerbs[2], plants;
} Landscape;

/* In the order of LOOKS. */
static const Landscape landscapes[] = {
    {{LEAF, FOREST}, "\"',", ASPHALT, {RED, WHITE}, GREEN},
    {{GREY, SLATE}, "._", COAL, {YELLOW, WHITE}, LEAF},
    {{SAND, BROWN}, ".,-", ASPHALT, {WHITE, ORANGE}, GREEN},
    {{GREY, OLIVE}, "+.", ASPHALT, {YELLOW, GREY}, LEAF},
    {{VIOLET, PLUM}, ".'", COAL, {CYAN, PINK}, PINK},
    {{WHITE, STEEL}, "*.'", ASPHALT, {WHITE, ICE}, WHITE},
    {{STEEL, NAVY}, ".", ASPHALT, {WHITE, SILVER}, LEAF},
    {{LEAF, FOREST}, "\",;", COAL, {SAND, ORANGE}, GREEN},
    {{SAND, OLIVE}, "^.,", ASPHALT, {WHITE, RED}, GREEN},
    {{LEAF, TEAL}, "\"'", ASPHALT, {RED, WHITE}, GREEN},
};

enum { TUFT_RARITY = 14 };

/* Every wall cell that a car can touch has road on one of its four sides, and so has a kerb. */
static char kerb_at(const Track *track, Point cell)
{
    const bool left = mask_get(track->road, cell.x - 1, cell.y);
    const bool right = mask_get(track->road, cell.x + 1, cell.y);
    const bool above = mask_get(track->road, cell.x, cell.y - 1);
    const bool below = mask_get(track->road, cell.x, cell.y + 1);
    if (left != right && above != below)
        return left == above ? '/' : '\\';
    if (left != right && above)
        return left ? '<' : '>';
    if (left || right)
        return '|';
    return above || below ? '=' : 0;
}

static void draw_verge(const Track *track, const Landscape *landscape, Point cell, Canvas *canvas)
{
    const bool water = ground_at(&track->terrain, cell) == GROUND_WATER;
    const Style style = water ? (Style){BLUE, NAVY} : landscape->verge;
    const char *tufts = water ? "~~~~" : landscape->tufts;
    const int count = (int)strlen(tufts);
    const int luck = random_for_cell(cell, water ? 6 * count : TUFT_RARITY * count);
    canvas_put(canvas, cell, luck < count ? tufts[luck] : ' ', style);
}

/* The first leg on whose way from one checkpoint to the next a cell lies. */
static const Leg *leg_through(const Track *track, Point cell)
{
    for (const Leg *leg = track->legs + 1; leg < track->legs + track->leg_count; leg++) {
        const int64_t by_cell =
            (int64_t)route_distance(&leg[-1].to_go, cell) + route_distance(&leg->to_go, cell);
        if (by_cell - (leg[-1].after - leg->after) < 12 * ROUTE_UNIT)
            return leg;
    }
    return track->legs;
}

static char boost_arrow(const Track *track, Point cell)
{
    const Point next = route_next(&leg_through(track, cell)->to_go, cell);
    const Vec way = vec_subtract(cell_centre(next), cell_centre(cell));
    return ">>v<<<^>"[angle_compass(vec_angle(way))];
}

static void draw_road(const Track *track, const Landscape *landscape, Point cell, Canvas *canvas)
{
    const bool even = (cell.x + cell.y) % 2 == 0;
    const bool is_pickup =
        ground_at(&track->terrain, cell) == GROUND_NITRO; /* it lies on what is beside it */
    switch (ground_at(&track->terrain, is_pickup ? (Point){cell.x - 1, cell.y} : cell)) {
    case GROUND_OIL:
        canvas_put(canvas, cell, '~', (Style){VIOLET, BLACK});
        break;
    case GROUND_BOOST:
        canvas_put(canvas, cell, boost_arrow(track, cell), (Style){ORANGE, MAROON});
        break;
    case GROUND_ROUGH:
        canvas_put(canvas, cell, even ? ':' : '.', (Style){SAND, OLIVE});
        break;
    case GROUND_ICE:
        canvas_put(canvas, cell, (cell.x + 3 * cell.y) % 5 < 2 ? '_' : ' ', (Style){SKY, NAVY});
        break;
    case GROUND_FINISH:
        canvas_put(canvas, cell, even ? '#' : ' ',
                   even ? (Style){SILVER, WHITE} : (Style){WHITE, BLACK});
        break;
    default:
        canvas_put(canvas, cell, ' ', (Style){GREY, landscape->road});
    }
}

/* A piece of scenery stands with the middle of its foot on its cell. */
static void draw_scenery(const Racer *game, const Landscape *landscape, const View *view,
                         Canvas *canvas)
{
    const Rect near = rect_grow(canvas->visible, (Point){4, 3});
    for (int y = near.y; y < near.y + near.h; y++)
        for (int x = near.x; x < near.x + near.w; x++) {
            const Ground ground = ground_at(&game->track.terrain, (Point){x, y});
            if (ground < GROUND_TREE || ground > GROUND_ROCK)
                continue;
            const Sprite *sprite = &game->sheet.sprites[SPRITE_TREE + ground - GROUND_TREE];
            const Style style = ground == GROUND_TREE ? ink(landscape->plants) : sprite->style;
            sprite_draw_styled(canvas, view, sprite, (int)(landscape - landscapes),
                               (Point){x - sprite->size.x / 2, y - sprite->size.y + 1}, style);
        }
}

void scenery_draw(const Racer *game, const View *view, Canvas *canvas)
{
    const Track *track = &game->track;
    const Landscape *landscape = &landscapes[game->keys[KEY_LOOK]];
    const Rect seen = canvas->visible;
    if (view->collisions) {
        draw_wall_mask(canvas, track->walls, GREY);
        draw_wall_mask(canvas, track->finish, WHITE);
        return;
    }

    /* Scrolling moves every tuft, so on a tight link a track that scrolls goes without. */
    const bool bare =
        view->lean && (seen.w < track->terrain.width || seen.h < track->terrain.height);
    canvas_fill(canvas, seen, ' ', landscape->verge);
    for (int y = seen.y; y < seen.y + seen.h && !bare; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            draw_verge(track, landscape, (Point){x, y}, canvas);
    if (!bare)
        draw_scenery(game, landscape, view, canvas);

    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Point cell = {x, y};
            if (mask_get(track->road, x, y))
                draw_road(track, landscape, cell, canvas);
            else if (kerb_at(track, cell))
                canvas_put(
                    canvas, cell, kerb_at(track, cell),
                    (Style){landscape->kerbs[bare ? 0 : (x / 2 + y) % 2], landscape->verge.paper});
        }
}
