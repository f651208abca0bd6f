#include "lists.h"

#include "careless.h"
#include "session/games.h"

static const struct {
    const char *game, *first;
} lists[LIST_COUNT] = {
    [LIST_INVADERS] = {"invaders", "scouts"}, [LIST_RACER] = {"racer", "sunday-park"},
    [LIST_BLOBS] = {"blobs", "petri"},        [LIST_SHOTS] = {"balls", "dead-straight"},
    [LIST_CHASE] = {"balls", "pockets"},
};

const Game *level_list_game(int index)
{
    return game_named(lists[index].game);
}

CurvePlayer level_list_careless(int index)
{
    static Input (*const minds[LIST_COUNT])(const void *,
                                            const Seat *) = {[LIST_INVADERS] = sweeper_mind,
                                                             [LIST_BLOBS] = glutton_mind,
                                                             [LIST_SHOTS] = tapper_mind,
                                                             [LIST_CHASE] = rammer_mind};
    CurvePlayer careless = CURVE_THOUGHTFUL;
    careless.mind = minds[index];
    careless.lacks.no_brake = true;
    return careless;
}

/* A list ends where the goal levels do, or where the next list begins. */
LevelList level_list(int index)
{
    static Catalogue catalogue;
    catalogue_free(&catalogue);
    catalogue = catalogue_load(level_list_game(index));
    const int first = catalogue_find(&catalogue, lists[index].first);
    const int next =
        index + 1 < LIST_COUNT ? catalogue_find(&catalogue, lists[index + 1].first) : -1;
    int end = first;
    while (end < catalogue.count && end != next && catalogue.listings[end].kind == LEVEL_GOAL)
        end++;
    return (LevelList){level_list_game(index), &catalogue.listings[first], end - first};
}
