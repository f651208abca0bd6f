#include <arcade/slide.h>

#include <arcade/sweep.h>
#include <stdlib.h>

enum { SIDESTEP_UNITS = 2 }; /* two columns, or a row */

int tiles_break(Tiles *tiles, const Mask *shape, Point corner)
{
    int count = 0;
    for (Point cell; mask_overlap(tiles->breakable, shape, corner, &cell); count++) {
        mask_set(tiles->breakable, cell.x, cell.y, false);
        mask_set(tiles->walls, cell.x, cell.y, false);
    }
    return count;
}

Tiles tiles_copy(const Tiles *tiles)
{
    return (Tiles){mask_copy(tiles->walls), mask_copy(tiles->breakable)};
}

void tiles_free(Tiles *tiles)
{
    mask_free(tiles->walls);
    mask_free(tiles->breakable);
}

/* Makes a move that is along one axis, as far as the walls allow. */
static void slide_on_axis(Tiles *tiles, const Mask *shape, Slide *slide, Vec move, bool breaks)
{
    const Vec goal = vec_add(slide->at, move);
    if (point_equal(cell_of(slide->at), cell_of(goal))) {
        slide->at = goal;
        return;
    }
    const Point from = shape_corner(shape, slide->at);
    for (Contact contact; sweep(tiles->walls, shape, from, shape_corner(shape, goal), &contact);) {
        const Point hit = point_subtract(contact.free, contact.normal);
        const int broken = breaks ? tiles_break(tiles, shape, hit) : 0;
        slide->cell = contact.cell;
        slide->broken += broken;
        if (broken == 0) {
            const Point cells = point_subtract(contact.free, from);
            slide->at =
                vec_add(slide->at, (Vec){FIXED(cells.x), FIXED(cells.y * CELL_HEIGHT_UNITS)});
            slide->blocked = true;
            return;
        }
    }
    slide->at = goal;
}

/* The side, as a unit step, on which a short sidestep would clear the way ahead; or zero. */
static Point find_sidestep(const Tiles *tiles, const Mask *shape, Vec at, Point ahead)
{
    const Point corner = shape_corner(shape, at);
    const int most = ahead.x != 0 ? SIDESTEP_UNITS / CELL_HEIGHT_UNITS : SIDESTEP_UNITS;
    for (int cells = 1; cells <= most; cells++)
        for (int way = -1; way <= 1; way += 2) {
            const Point side = {way * abs(ahead.y), way * abs(ahead.x)};
            const Point aside = {corner.x + side.x * cells, corner.y + side.y * cells};
            if (!mask_overlap(tiles->walls, shape, point_add(aside, ahead), NULL) &&
                !sweep(tiles->walls, shape, corner, aside, NULL))
                return side;
        }
    return (Point){0, 0};
}

Slide slide(Tiles *tiles, const Mask *shape, Vec at, Vec move, bool breaks)
{
    Slide result = {.at = at};
    slide_on_axis(tiles, shape, &result, (Vec){move.x, 0}, breaks);
    slide_on_axis(tiles, shape, &result, (Vec){0, move.y}, breaks);
    if (result.blocked && (move.x == 0 || move.y == 0)) {
        const Point side =
            find_sidestep(tiles, shape, result.at, (Point){int_sign(move.x), int_sign(move.y)});
        const Fixed speed = int_min(abs(move.x + move.y), FIXED_ONE);
        slide_on_axis(tiles, shape, &result, (Vec){side.x * speed, side.y * speed}, false);
    }
    return result;
}

bool slide_make_room(const Tiles *tiles, const Mask *shape, const Mask *larger, Vec *at)
{
    static const Point pushes[] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                   {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (int i = 0; i < LENGTH(pushes); i++) {
        const Vec pushed =
            vec_add(*at, (Vec){FIXED(pushes[i].x), FIXED(pushes[i].y * CELL_HEIGHT_UNITS)});
        if (!mask_overlap(tiles->walls, larger, shape_corner(larger, pushed), NULL) &&
            !sweep(tiles->walls, shape, shape_corner(shape, *at), shape_corner(shape, pushed),
                   NULL)) {
            *at = pushed;
            return true;
        }
    }
    return false;
}
