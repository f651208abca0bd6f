/* What a blob is to the player who is looking: prey, a match or a threat. */
#ifndef BLOBS_STANDING_H
#define BLOBS_STANDING_H

#include "blobs.h"

#include <arcade/disc.h>

typedef enum Standing { STANDING_SELF, STANDING_PREY, STANDING_EQUAL, STANDING_THREAT } Standing;

static const struct {
    DiscLook look;
    const char *eyes;
} standings[] = {
    [STANDING_SELF] = {{SKY, NAVY, '#', ':', 0}, "oo"},
    [STANDING_PREY] = {{YELLOW, OLIVE, 'o', '.', 0}, ".."},
    [STANDING_EQUAL] = {{SILVER, SLATE, '=', '-', 0}, "--"},
    [STANDING_THREAT] = {{VIOLET, PLUM, 'W', 'M', 0}, "><"},
};

static inline Standing standing_of(const Blobs *game, const View *view, int seat)
{
    const Blob *self = &game->blobs[view->seat];
    if (seat == view->seat)
        return STANDING_SELF;
    if (can_swallow(&game->blobs[seat], self))
        return STANDING_THREAT;
    return can_swallow(self, &game->blobs[seat]) ? STANDING_PREY : STANDING_EQUAL;
}

#endif
