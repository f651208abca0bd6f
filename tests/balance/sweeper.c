#include "careless.h"

#include "invaders/invaders.h"

enum { CROSSING_TICKS = 170 }; /* a hold this long takes the cannon across the field */

Input sweeper_mind(const void *state, const Seat *seat)
{
    const Invaders *game = state;
    (void)seat;
    return (Input){.x = (game->ticks + CROSSING_TICKS / 2) / CROSSING_TICKS % 2 ? -1 : 1};
}
