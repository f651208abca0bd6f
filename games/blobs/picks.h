/* The picks of Blobs. powers.c has the rules of those that act by themselves. */
#ifndef BLOBS_PICKS_H
#define BLOBS_PICKS_H

#include <arcade/picks.h>

enum {
    PICK_FIRE_EATER,
    PICK_MAGNET,
    PICK_BRAMBLE,
    PICK_SHELL,
    PICK_LEECH,
    PICK_BIG_MOUTH,
    PICK_INK,
    PICK_FANGS,
    PICK_SOWER,
    PICK_BOOMERANG,
    PICK_COMET,
    PICK_NIMBLE,
    PICK_PLUMP,
    PICK_QUILLS,
    PICK_COUNT
};

#endif
