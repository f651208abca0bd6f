/* Fair starts. One player is on the level's own start. The others are spread over the ground that
 * can be reached from it, each as far from the food and from the exit as that start is. */
#include "changes.h"

#include <stdlib.h>

enum {
    TRIES = 4000,    /* for each player */
    WANTED_GAP = 30, /* in units, from any other player and from the giant */
    UNFAIR_COST = 8, /* for each unit of a head start, where a unit of missing gap costs 1 */
    FARTHEST_ROUTE = 100000
};

/* The routes that a blob of the starting mass can take. */
typedef struct StartSurvey {
    Routes from_start, to_food, to_exit;
} StartSurvey;

static StartSurvey survey_starts(const Blobs *game)
{
    const World *world = &game->world;
    const Mask *shape = world->shapes[mass_shape(mass_radius(MASS(game->keys[KEY_MASS])))];
    Mask *room = mask_of_room(world->map.tiles.walls, shape, rect_middle(mask_extent(shape)));
    Mask *start = mask_new(world->map.size.x, world->map.size.y);
    mask_set(start, cell_of(world->start).x, cell_of(world->start).y, true);
    StartSurvey survey = {.from_start = routes_plan(room, start, NULL)};
    if (world->fertile)
        survey.to_food = routes_plan(room, world->fertile, NULL);
    if (has_goal(game, GOAL_EXIT))
        survey.to_exit = routes_for_shape(&world->map.tiles, shape, world->exit);
    mask_free(start);
    mask_free(room);
    return survey;
}

/* In units: how much nearer or further a cell is than the level's start. */
static int head_start(const Routes *routes, Point cell, Vec start)
{
    return abs(int_min(route_distance(routes, cell), FARTHEST_ROUTE) -
               int_min(route_distance(routes, cell_of(start)), FARTHEST_ROUTE)) /
           ROUTE_UNIT;
}

/* In units, to the nearest of the starts so far and of the giant's edge. */
static int gap_at(const Blobs *game, const Vec *starts, int count, Vec at)
{
    Fixed gap = FIXED(WANTED_GAP);
    for (int i = 0; i < count; i++)
        gap = int_min(gap, vec_length(vec_subtract(starts[i], at)));
    if (game->world.giant_start.x != 0)
        gap = int_min(gap, vec_length(vec_subtract(game->world.giant_start, at)) -
                               mass_radius(MASS(game->keys[KEY_GIANT])));
    return fixed_floor(gap);
}

static bool add_start(Blobs *game, const StartSurvey *survey, Vec *starts, int count)
{
    const Rect area = mask_extent(game->world.no_spawn);
    const int least_gap = fixed_floor(2 * mass_radius(MASS(game->keys[KEY_MASS]))) + 1;
    int least = INT32_MAX;
    for (int i = 0; i < TRIES && least > 0; i++) {
        const Point cell = cell_of(random_position(&game->random, area));
        const int gap = gap_at(game, starts, count, cell_centre(cell));
        if (route_distance(&survey->from_start, cell) == ROUTE_NONE || gap < least_gap)
            continue;
        const int unfairness = head_start(&survey->to_food, cell, starts[0]) +
                               head_start(&survey->to_exit, cell, starts[0]);
        const int cost = UNFAIR_COST * unfairness + WANTED_GAP - gap;
        if (cost < least) {
            least = cost;
            starts[count] = cell_centre(cell);
        }
    }
    return least != INT32_MAX;
}

/* The seed chooses which player gets which start. */
bool starts_choose(Blobs *game)
{
    const int count = game->player_count;
    Vec starts[PLAYER_LIMIT] = {game->world.start};
    game->players[0].start = starts[0];
    if (count == 1)
        return true;
    StartSurvey survey = survey_starts(game);
    int found = 1;
    while (found < count && add_start(game, &survey, starts, found))
        found++;
    const int first = random_below(&game->random, count);
    for (int i = 0; i < count; i++)
        game->players[(first + i) % count].start = starts[i];
    routes_free(&survey.from_start);
    routes_free(&survey.to_food);
    routes_free(&survey.to_exit);
    return found == count;
}
