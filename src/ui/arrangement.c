#include "arrangement.h"

enum {
    SIDEBAR_LEAST_WIDTH = 26,
    SIDEBAR_WIDTH_LIMIT = 40,
    SIGHT_BESIDE_SIDEBAR = 90, /* the least that a world which scrolls keeps, in columns */
};

/* In bytes a second, with decoration and without: a cell of a world that scrolls, and for each step
 * of scale above 1, a world that does not. Blocks cost half as much again. */
enum { FULL_CELL_COST = 8, LEAN_CELL_COST = 3, FULL_SCALE_COST = 20000, LEAN_SCALE_COST = 12000 };

static Point picture_size(const Run *run, int scale)
{
    const Point world = run->statuses[0].world;
    return (Point){world.x * scale, world.y * scale};
}

static bool holds(Point space, Point picture)
{
    return space.x >= picture.x && space.y >= picture.y;
}

static int choose_scale(const Run *run, PictureLimits limits, Point space)
{
    const int fits = int_clamp(int_min(space.x / FIELD_WIDTH, space.y / FIELD_HEIGHT), 1,
                               run->art.draws_large ? SCALE_LIMIT : 1);
    if (limits.chosen_scale > 0)
        return int_min(limits.chosen_scale, fits);
    const int most = limits.most_scale > 0 ? int_min(limits.most_scale, fits) : fits;
    for (int scale = most; scale >= 1 && arrangement_is_for_two(run, limits); scale--)
        if (holds(space, picture_size(run, scale)))
            return scale;
    return most;
}

/* A world that scrolls gives up sight for a sidebar only at scale 1. In a larger picture each step
 * of the camera up or down would cost too much of the sidebar again. */
static int choose_sidebar_width(const Run *run, PictureLimits limits, int scale, Point space)
{
    const Point picture = picture_size(run, scale);
    const int spare = space.x - int_max(picture.x, FIELD_WIDTH);
    if (!holds(space, picture) && (scale > 1 || arrangement_is_for_two(run, limits)))
        return 0;
    if (spare >= SIDEBAR_LEAST_WIDTH)
        return int_min(spare, SIDEBAR_WIDTH_LIMIT);
    const bool gives_way = scale == 1 && !holds(space, picture) &&
                           space.x - SIGHT_BESIDE_SIDEBAR >= SIDEBAR_LEAST_WIDTH;
    return gives_way ? SIDEBAR_LEAST_WIDTH : 0;
}

Arrangement arrangement_choose(const Run *run, PictureLimits limits, Point space)
{
    Arrangement chosen = {.scale = choose_scale(run, limits, space)};
    const Point picture = picture_size(run, chosen.scale);
    if (limits.sight.x > 0) {
        space.x = int_min(space.x, int_max(limits.sight.x, FIELD_WIDTH * chosen.scale));
        space.y = int_min(space.y, int_max(limits.sight.y, FIELD_HEIGHT * chosen.scale));
    } else if (!limits.has_no_sidebar) {
        chosen.sidebar_width = choose_sidebar_width(run, limits, chosen.scale, space);
    }
    space.x -= chosen.sidebar_width;
    chosen.holds_world = holds(space, picture);

    /* A split field has the world twice. */
    const int width =
        arrangement_is_for_two(run, limits) && !chosen.holds_world ? 2 * picture.x + 1 : picture.x;
    chosen.field = (Point){int_min(width, space.x), int_min(picture.y, space.y)};
    return chosen;
}

static bool is_affordable(const Run *run, PictureLimits limits, Point space, bool is_lean,
                          int bytes)
{
    const Arrangement chosen = arrangement_choose(run, limits, space);
    if (holds((Point){FIELD_WIDTH, FIELD_HEIGHT}, run->statuses[0].world))
        return (chosen.scale - 1) * (is_lean ? LEAN_SCALE_COST : FULL_SCALE_COST) <= bytes;
    return chosen.field.x * chosen.field.y * (is_lean ? LEAN_CELL_COST : FULL_CELL_COST) <= bytes;
}

bool arrangement_fit_link(const Run *run, PictureLimits *limits, Link link, bool blocks,
                          Point space)
{
    static const Point sights[] = {{320, 84}, {240, 62}, {200, 48},
                                   {160, 38}, {120, 28}, {FIELD_WIDTH, FIELD_HEIGHT}};
    const int bytes = blocks ? link.picture_budget * 2 / 3 : link.picture_budget;
    limits->most_scale = 0;
    limits->sight = (Point){0, 0};
    if (link.picture_budget == 0)
        return link.tight;
    const bool is_lean = link.tight || !is_affordable(run, *limits, space, false, bytes);
    for (int scale = SCALE_LIMIT - 1;
         scale >= 1 && !is_affordable(run, *limits, space, true, bytes); scale--)
        limits->most_scale = scale;
    for (int i = 0; i < LENGTH(sights) && !is_affordable(run, *limits, space, true, bytes); i++)
        limits->sight = sights[i];
    return is_lean;
}
