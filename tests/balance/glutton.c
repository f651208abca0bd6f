#include "careless.h"

#include "blobs/blobs.h"

#include <arcade/memory.h>
#include <stdlib.h>
#include <string.h>

extern const Game blobs_game;

/* The bot is asked about a copy of the world from which every danger has been taken out. */
Input glutton_mind(const void *state, const Seat *seat)
{
    Blobs seen = *(const Blobs *)state;
    Blob *blobs = allocate(seen.count, sizeof(Blob));
    memcpy(blobs, seen.blobs, (size_t)seen.count * sizeof(Blob));
    seen.blobs = blobs;
    seen.world.thorn_count = 0;
    for (int i = 1; i < seen.count; i++)
        if (blobs[i].hue == HUE_RED ||
            (seat_of(&seen, &blobs[i]) > 0 && !can_swallow(&blobs[0], &blobs[i])))
            blobs[i].mass = 0;
    for (int i = 0; i < seen.seats; i++)
        seen.seat_states[i].warning_ticks = 0;
    const Input input = blobs_game.bot(&seen, seat);
    free(blobs);
    return input;
}
