#include "line.h"

#include <arcade/memory.h>
#include <stdlib.h>

enum {
    ROAD_COST = 4,
    WANTED_CLEARANCE = 4, /* units between a car's box and the wall */
};

static int ground_cost(Ground ground)
{
    if (ground == GROUND_OIL)
        return 5;
    if (ground == GROUND_ROUGH)
        return 4;
    return ground == GROUND_BOOST ? -3 : 0;
}

/* The shortest way scrapes every apex, so nearness to a wall costs extra. */
static uint8_t *weigh_places(const Track *track, const Mask *room)
{
    const Terrain *terrain = &track->terrain;
    Mask *box = mask_new_full(CAR_WIDTH, CAR_HEIGHT);
    Mask *open = mask_of_room(track->walls, box, (Point){1, 0});
    Mask *closed = mask_inverse(open);
    Routes clearance = routes_plan(open, closed, NULL);
    uint8_t *costs = allocate(terrain->width * terrain->height, 1);
    for (int y = 0; y < terrain->height; y++)
        for (int x = 0; x < terrain->width; x++) {
            const Point place = {x, y};
            const int lacking =
                int_max(0, WANTED_CLEARANCE + 1 - route_distance(&clearance, place) / ROUTE_UNIT);
            const int ground = ground_cost(ground_at(terrain, place)) +
                               ground_cost(ground_at(terrain, (Point){x, y + 1}));
            costs[y * terrain->width + x] =
                mask_get(room, x, y) ? (uint8_t)int_max(1, ROAD_COST + lacking * lacking + ground)
                                     : ROUTE_COST_LIMIT;
        }
    routes_free(&clearance);
    mask_free(closed);
    mask_free(open);
    mask_free(box);
    return costs;
}

Mask *line_places_on(const Mask *cells, const Mask *room)
{
    Mask *box = mask_new_full(CAR_WIDTH, CAR_HEIGHT);
    Mask *clear = mask_of_room(cells, box, (Point){1, 0});
    Mask *places = mask_copy(room);
    mask_erase(places, clear, (Point){0, 0});
    mask_free(clear);
    mask_free(box);
    return places;
}

/* Over the places where a car's box is clear of the gates. */
static Routes plan_round_gates(const Track *track, const Mask *room, const Mask *goals,
                               const uint8_t *costs)
{
    Mask *covered = line_places_on(track->gates, room);
    Mask *open = mask_copy(room);
    mask_erase(open, covered, (Point){0, 0});
    const Routes routes = routes_plan(open, goals, costs);
    mask_free(open);
    mask_free(covered);
    return routes;
}

void line_plan(const Track *track, Leg *leg, const Mask *room, const Mask *goals)
{
    uint8_t *costs = weigh_places(track, room);
    leg->line = routes_plan(room, goals, costs);
    if (track->gates)
        leg->long_line = plan_round_gates(track, room, goals, costs);
    free(costs);
}
