/* A loop is the outline of a region of squares, which is grown so that it has no hole and does not
 * touch itself. */
#include "lattice.h"

#include <arcade/mask.h>

enum { GROWTH_TRIES = 200, WALK_TRIES = 40, FILLING_PERCENT = 25, STRAIGHT_ON_PERCENT = 60 };

static bool has_square(const Mask *region, Point square)
{
    return mask_get(region, square.x, square.y);
}

/* Narrow arms make a longer lap, so a square that would fill a corner is mostly refused. */
static bool may_join(const Mask *region, Point square, Random *random)
{
    int changes = 0;
    int sides = 0;
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const bool is_in = has_square(region, point_add(square, compass[i]));
        if (is_in != has_square(region, point_add(square, compass[(i + 1) % COMPASS_POINTS])))
            changes++;
        if (is_in && i % 2 == 0)
            sides++;
    }
    return !has_square(region, square) && changes == 2 && sides > 0 &&
           (sides == 1 || random_chance(random, FILLING_PERCENT));
}

static Point random_square(Random *random, Point nodes)
{
    const int x = random_below(random, nodes.x - 1);
    return (Point){x, random_below(random, nodes.y - 1)};
}

/* Whether the outline leaves a node by a point of the compass. */
static bool has_edge(const Mask *region, Point node, int way)
{
    const Point left = compass[(way + COMPASS_POINTS - 1) % COMPASS_POINTS];
    const Point right = compass[way + 1];
    return mask_get(region, node.x + (left.x - 1) / 2, node.y + (left.y - 1) / 2) !=
           mask_get(region, node.x + (right.x - 1) / 2, node.y + (right.y - 1) / 2);
}

/* Going straight on wherever it can takes it through a crossing. */
static LatticeWay trace_outline(const Mask *region)
{
    LatticeWay outline = {0};
    mask_overlap(region, region, (Point){0, 0}, &outline.turns[outline.count++]);
    int way = 0;
    for (Point node = point_add(outline.turns[0], compass[way]);
         !point_equal(node, outline.turns[0]); node = point_add(node, compass[way])) {
        if (has_edge(region, node, way))
            continue;
        outline.turns[outline.count++] = node;
        way = (way + (has_edge(region, node, (way + 2) % COMPASS_POINTS) ? 2 : 6)) % COMPASS_POINTS;
    }
    return outline;
}

LatticeWay lattice_loop(Random *random, Point nodes, Point crossing, int squares)
{
    Mask *region = mask_new(nodes.x - 1, nodes.y - 1);
    const Point first = crossing.x > 0 ? crossing : random_square(random, nodes);
    mask_set(region, first.x, first.y, true);
    if (crossing.x > 0)
        mask_set(region, first.x - 1, first.y - 1, true);
    for (int i = 0; i < GROWTH_TRIES && mask_count(region) < squares; i++) {
        const Point square = random_square(random, nodes);
        if (may_join(region, square, random))
            mask_set(region, square.x, square.y, true);
    }
    const LatticeWay outline = trace_outline(region);
    mask_free(region);
    return outline;
}

/* Returns the steps that it made before it was shut in. */
static int wander(Random *random, Point nodes, int steps, LatticeWay *walk)
{
    Mask *unvisited = mask_new_full(nodes.x, nodes.y);
    Point node = {0, nodes.y - 1};
    *walk = (LatticeWay){{node}, 1};
    int made = 0;
    for (int way = 0, tries = 0; made < steps && tries < GROWTH_TRIES; tries++) {
        const bool turns = made >= 2 && !random_chance(random, STRAIGHT_ON_PERCENT);
        const int next_way = turns ? int_wrap(way + 2 * random_sign(random), COMPASS_POINTS) : way;
        const Point next = point_add(node, compass[next_way]);
        if (!has_square(unvisited, next))
            continue;
        if (turns)
            walk->turns[walk->count++] = node;
        mask_set(unvisited, node.x, node.y, false);
        node = next;
        way = next_way;
        made++;
    }
    walk->turns[walk->count++] = node;
    mask_free(unvisited);
    return made;
}

LatticeWay lattice_walk(Random *random, Point nodes, int steps)
{
    LatticeWay best = {0};
    for (int i = 0, most = 0; i < WALK_TRIES && most < steps; i++) {
        LatticeWay walk;
        const int made = wander(random, nodes, steps, &walk);
        if (made > most) {
            most = made;
            best = walk;
        }
    }
    return best;
}
