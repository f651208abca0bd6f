/* Decides how much picture a link is given, so that a tight link shrinks the picture before it
 * slows it. The screens read the answer; what to leave out is their business.
 *
 * Shrinking is quick and growing is slow. The size grows again only once the link has been seen to
 * do half as much again as when it shrank, so on a steady link it never flickers. */
#ifndef TERM_DETAIL_H
#define TERM_DETAIL_H

#include "base/clock.h"

#include <stdbool.h>

typedef struct Detail {
    bool tight;         /* frames have had to wait: decoration should go */
    int picture_budget; /* the bytes a second to size the picture for; 0 for no limit */

    int budget;
    Micros began;
    int capacity_then; /* of the link, when the picture last shrank */
    Micros pressure, pressure_at;
    Micros changed_at, grew_at;
    Micros calm_since, calm_needed;
    int64_t calm_bytes; /* sent since then */
} Detail;

/* `budget` is in bytes a second; 0 for none. */
Detail detail_new(int budget, Micros now);

/* Notes a frame that had to wait this long for a link of this capacity, in bytes a second. True if
 * the answer has changed. */
bool detail_note_frame(Detail *detail, int bytes, Micros waited, int capacity, Micros now);

#endif
