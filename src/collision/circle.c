#include <arcade/circle.h>

#include <stdlib.h>

enum { RANDOM_TRIES = 200 };

static Fixed shorter_way(Fixed offset, Fixed size)
{
    if (size == 0 || abs(offset) <= size / 2)
        return offset;
    return offset - int_sign(offset) * size;
}

Vec wrapped_offset(Vec from, Vec to, Vec size)
{
    return (Vec){shorter_way(to.x - from.x, size.x), shorter_way(to.y - from.y, size.y)};
}

Fixed circle_distance_to_meet(Vec apart, Vec direction, Fixed reach)
{
    const Fixed along = vec_along(apart, direction);
    const int64_t across = vec_along(apart, vec_across(direction));
    if (along <= 0 || llabs(across) >= reach)
        return NEVER_MEETS;
    return int_max(0, along - (Fixed)square_root((int64_t)reach * reach - across * across));
}

static Vec away_from_cell(Vec at, Point cell)
{
    const Vec corner = {FIXED(cell.x), FIXED(cell.y * CELL_HEIGHT_UNITS)};
    return (Vec){at.x - int_clamp(at.x, corner.x, corner.x + FIXED_ONE),
                 at.y - int_clamp(at.y, corner.y, corner.y + FIXED(CELL_HEIGHT_UNITS))};
}

bool circle_touches_mask(Circle circle, const Mask *mask, Touch *touch)
{
    const Rect near = rect_intersect(cells_around(circle.at, circle.radius), mask_extent(mask));
    const int64_t reach = (int64_t)circle.radius * circle.radius;
    int64_t least = reach;
    for (int y = near.y; y < near.y + near.h; y++)
        for (int x = near.x; x < near.x + near.w; x++) {
            if (!mask_get(mask, x, y))
                continue;
            const Vec away = away_from_cell(circle.at, (Point){x, y});
            if (vec_dot(away, away) >= least)
                continue;
            if (!touch)
                return true;
            least = vec_dot(away, away);
            *touch = (Touch){{x, y}, away};
        }
    return least < reach;
}

void mask_cover_circle(Mask *mask, Circle circle)
{
    const Rect near = rect_intersect(cells_around(circle.at, circle.radius), mask_extent(mask));
    for (int y = near.y; y < near.y + near.h; y++)
        for (int x = near.x; x < near.x + near.w; x++)
            if (vec_within(away_from_cell(circle.at, (Point){x, y}), circle.radius))
                mask_set(mask, x, y, true);
}

Mask *mask_of_disc(Fixed radius)
{
    const Point reach = {fixed_floor(radius), fixed_floor(radius) / CELL_HEIGHT_UNITS};
    Mask *mask = mask_new(2 * reach.x + 1, 2 * reach.y + 1);
    for (int y = -reach.y; y <= reach.y; y++)
        for (int x = -reach.x; x <= reach.x; x++)
            mask_set(mask, x + reach.x, y + reach.y,
                     vec_within((Vec){FIXED(x), FIXED(y * CELL_HEIGHT_UNITS)}, radius));
    return mask;
}

static bool take_place(Mask *taken, Circle *circle, Vec at)
{
    const Circle there = {at, circle->radius};
    const Rect cells = cells_around(at, circle->radius);
    const Rect inside = rect_intersect(cells, mask_extent(taken));
    const Point middle = cell_of(at);
    if (mask_get(taken, middle.x, middle.y) || inside.w < cells.w || inside.h < cells.h ||
        circle_touches_mask(there, taken, NULL))
        return false;
    *circle = there;
    mask_cover_circle(taken, there);
    return true;
}

/* Random places are tried first, and then every unit in turn, so that "no room" is never only bad
 * luck. */
bool place_circle(Mask *taken, Random *random, Circle *circle)
{
    const Rect cells = mask_extent(taken);
    for (int i = 0; i < RANDOM_TRIES; i++)
        if (take_place(taken, circle, random_position(random, cells)))
            return true;

    const int count = cells.w * cells.h * CELL_HEIGHT_UNITS;
    const int first = random_below(random, count);
    for (int i = 0; i < count; i++) {
        const int unit = (first + i) % count;
        if (take_place(taken, circle,
                       (Vec){FIXED(unit % cells.w) + FIXED_ONE / 2, FIXED(unit / cells.w)}))
            return true;
    }
    return false;
}
