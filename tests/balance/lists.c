#include "lists.h"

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
