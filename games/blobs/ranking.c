/* Who is ahead. */
#include "blobs.h"

int ranking_place(const Blobs *game, int seat)
{
    int rank = 1;
    for (int other = 0; other < game->seats; other++) {
        const int heavier = game->blobs[other].mass - game->blobs[seat].mass;
        rank += heavier > 0 || (heavier == 0 && other < seat);
    }
    return rank;
}

int ranking_rivals_alive(const Blobs *game)
{
    int count = 0;
    for (int seat = 1; seat < game->seats; seat++)
        count += game->blobs[seat].mass > 0;
    return count;
}
