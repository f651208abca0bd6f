/* The picks of Invaders. shots.c, sets.c, bombs.c and cannon.c have their rules. */
#ifndef INVADERS_PICKS_H
#define INVADERS_PICKS_H

#include <arcade/picks.h>

enum {
    PICK_TWIN_GUNS,
    PICK_RICOCHET,
    PICK_DRILL,
    PICK_SEEKERS,
    PICK_SHRAPNEL,
    PICK_WINGMAN,
    PICK_LOOPHOLES,
    PICK_MIRRORS,
    PICK_BUBBLE,
    PICK_HOT_ROD,
    PICK_FROST,
    PICK_ARC,
    PICK_FLAK,
    PICK_DUG_IN,
    PICK_COUNT
};

#endif
