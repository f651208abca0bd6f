/* The mothership and its rays, as they are drawn. Its level has art for a plain view only, and any
 * other is made from that. */
#include "picture.h"

#include <arcade/outline.h>
#include <arcade/shape.h>
#include <stdlib.h>

enum { BAND_TICKS_PER_ROW = 3 };

/* The top speed, in columns a second, at which a large ship glides between columns. Each step
 * sends the whole hull again, so a faster ship is drawn at whole columns only. */
enum { GLIDING_SPEED_LIMIT = 4 };

typedef struct Hull {
    const Ship *ship;
    const Drawing *art;
    const View *view;
} Hull;

static Style core_style(const Ship *ship, const View *view)
{
    static const Style cores[SHIP_PHASES] = {{YELLOW, RED}, {RED, ORANGE}, {RED, YELLOW}};
    return ship->flash_ticks > 0 && !view->calm ? (Style){BLACK, WHITE} : cores[ship->phase];
}

/* Each change of colour is sent again whenever the ship moves, so a lean hull has only one. */
static Style plain_style(const Hull *hull, char glyph)
{
    if (glyph == '@')
        return core_style(hull->ship, hull->view);
    if (glyph == 'V')
        return (Style){RED, BLACK};
    if (hull->view->lean)
        return (Style){VIOLET, BLACK};
    return glyph == '#' || glyph == '=' || glyph == 'o' ? (Style){BLACK, VIOLET}
                                                        : (Style){VIOLET, BLACK};
}

/* A large hull changes its colour only from row to row, which saves bytes whenever it moves. */
static Paint paint_hull(const void *context, Vec at)
{
    const Hull *hull = context;
    const Point cell = cell_of(at);
    const char glyph = drawing_at(hull->art, cell);
    if (!outline_covers(hull->ship->hull, at))
        return (Paint){0};
    if (glyph == '@') {
        const Style style = core_style(hull->ship, hull->view);
        const bool is_hollow = hull->view->mono && fixed_floor(at.y) % 2 == 0;
        return (Paint){is_hollow ? BLACK : style.paper, '@', style, 0};
    }
    if (glyph == 'V')
        return (Paint){RED, 'V', ink(RED), 0};
    const int middle = hull->art->height / 2;
    const Colour colour = cell.y == middle ? LILAC : cell.y < middle ? VIOLET : PURPLE;
    const bool is_lower = int_wrap(at.y, FIXED(CELL_HEIGHT_UNITS)) > FIXED_ONE;
    if (glyph == 'o' && is_lower)
        return (Paint){hull->view->blocks ? BLACK : colour, 'O', {colour, BLACK}, 0};
    return (Paint){colour, cell.y == middle ? '=' : is_lower ? '_' : ' ', {BLACK, colour}, 0};
}

void ship_draw(const Invaders *game, const View *view, Canvas *canvas)
{
    const Ship *ship = &game->ship;
    const Hull hull = {ship, &game->level->document.drawings[SECTION_SHIP], view};
    const Point size = {hull.art->width, hull.art->height};
    if (!ship->hull || ship->hits_left == 0)
        return;
    if (view->collisions) {
        draw_mask(canvas, ship->hull, ship->at, VIOLET);
    } else if (view_is_plain(view)) {
        for (int y = 0; y < size.y; y++)
            for (int x = 0; x < hull.art->rows[y].length; x++)
                if (mask_get(ship->hull, x, y))
                    canvas_put(canvas, point_add(ship->at, (Point){x, y}),
                               hull.art->rows[y].text[x],
                               plain_style(&hull, hull.art->rows[y].text[x]));
    } else {
        Rect area = view_area(view, (Rect){ship->at.x, ship->at.y, size.x, size.y});
        if (!view->lean && ship_speed(game) <= GLIDING_SPEED_LIMIT)
            area.x +=
                ship->direction * view_glide(view, FIXED_RATIO(ship->credit, TICKS_PER_SECOND));
        shape_stretch(canvas, view, (Shape){paint_hull, &hull},
                      (Point){size.x, size.y * CELL_HEIGHT_UNITS}, area);
    }
}

typedef struct Ray {
    const View *view;
    Fixed middle;
    int band_row; /* of the picture; a band runs down it */
    bool is_firing;
} Ray;

static Paint paint_ray(const void *context, Vec at)
{
    const Ray *ray = context;
    const Fixed aside = abs(at.x - ray->middle);
    const bool is_band = view_cell(ray->view, at).y == ray->band_row;
    if (ray->is_firing)
        return (Paint){aside < FIXED(1) ? YELLOW : RED, is_band ? 'v' : 'W', {YELLOW, RED}, 0};
    return (Paint){is_band || aside > FIXED(RAY_HALF_WIDTH) ? RED : MAROON,
                   is_band ? 'V' : ':',
                   {RED, MAROON},
                   0};
}

void ship_draw_rays(const Invaders *game, const View *view, Canvas *canvas)
{
    const Ship *ship = &game->ship;
    if (ship->warning_ticks == 0 && ship->ray_ticks == 0)
        return;
    const int top = ship->at.y + mask_extent(ship->hull).h;
    int columns[RAY_LIMIT];
    const int count = ship_find_rays(ship, columns);
    for (int i = 0; i < count; i++) {
        const Rect cells = {columns[i] - RAY_HALF_WIDTH, top, 2 * RAY_HALF_WIDTH + 1,
                            GROUND_ROW - top};
        const Ray ray = {view, cell_centre((Point){columns[i], 0}).x,
                         (top + game->ticks / BAND_TICKS_PER_ROW % cells.h) * view_scale(view),
                         ship->ray_ticks > 0};
        shape_fill(canvas, view, (Shape){paint_ray, &ray}, cells);
    }
}
