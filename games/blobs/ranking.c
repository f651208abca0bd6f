/* Who is ahead. */
#include "blobs.h"

int ranking_place(const Blobs *game, int seat)
{
    int rank = 1;
    for (int other = 0; other < game->seats; other++) {
        const int heavier = seat_mass(game, other) - seat_mass(game, seat);
        if (heavier > 0 || (heavier == 0 && other < seat))
            rank++;
    }
    return rank;
}

int ranking_leader(const Blobs *game)
{
    int leader = 0;
    for (int seat = 1; seat < game->seats; seat++)
        if (seat_mass(game, seat) > seat_mass(game, leader))
            leader = seat;
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != leader && seat_mass(game, seat) > seat_mass(game, leader) / 10 * 9)
            return -1;
    return game->seats > 1 && seat_mass(game, leader) > game->seat_states[leader].start_mass * 3 / 2
               ? leader
               : -1;
}

int ranking_others_left(const Blobs *game, int seat)
{
    int count = 0;
    for (int other = 0; other < game->seats; other++) {
        const bool has_lives = other < game->player_count && game->players[other].lives > 0;
        if (other != seat && (game->blobs[other].mass > 0 || has_lives))
            count++;
    }
    return count;
}

const char *ranking_name(const Blobs *game, int seat)
{
    static const char *const rivals[RIVAL_LIMIT] = {"Gulp",  "Ooze", "Dollop", "Mote",
                                                    "Splat", "Drip", "Goo",    "Nib"};
    if (seat >= game->player_count)
        return rivals[seat - game->player_count];
    return game->player_count > 1 ? game->roster->seats[seat].name : "You";
}
