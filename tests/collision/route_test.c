#include "support/test.h"

#include <arcade/route.h>

enum { WIDTH = 24, HEIGHT = 12 };

/* Whether a flood that goes by rows and columns gets to each cell. */
static void flood(const Mask *open, Mask *wet)
{
    for (int before = -1; before != mask_count(wet);) {
        before = mask_count(wet);
        for (int i = 0; i < WIDTH * HEIGHT * 4; i++) {
            const Point cell = {i / 4 % WIDTH, i / 4 / WIDTH};
            const Point from = point_add(cell, compass[i % 4 * 2]);
            if (mask_get(open, cell.x, cell.y) && mask_get(wet, from.x, from.y))
                mask_set(wet, cell.x, cell.y, true);
        }
    }
}

TEST(routes_reach_what_a_flood_does_and_lead_downhill_to_the_goal)
{
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        Mask *open = mask_new(WIDTH, HEIGHT);
        Mask *goal = mask_new(WIDTH, HEIGHT);
        uint8_t costs[WIDTH * HEIGHT];
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            mask_set(open, i % WIDTH, i / WIDTH, random_below(&random, 10) < 7);
            costs[i] = (uint8_t)random_between(&random, 1, ROUTE_COST_LIMIT);
        }
        mask_set(goal, 12, 6, true);
        Routes routes = routes_plan(open, goal, costs);
        flood(open, goal);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const Point cell = {i % WIDTH, i / WIDTH};
            const int distance = route_distance(&routes, cell);
            EXPECT((distance != ROUTE_NONE) == mask_get(goal, cell.x, cell.y), "reach");
            if (distance == ROUTE_NONE || distance == 0)
                continue;
            EXPECT(route_distance(&routes, route_next(&routes, cell)) < distance, "uphill");
            const int beside = route_distance(&routes, (Point){cell.x + 1, cell.y});
            EXPECT(beside == ROUTE_NONE || distance <= beside + ROUTE_UNIT * costs[i],
                   "not the cheapest");
        }
        routes_free(&routes);
        mask_free(open);
        mask_free(goal);
    }
}
