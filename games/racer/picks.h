/* The picks of the racer. gadgets.c has the rules of those that act by themselves. */
#ifndef RACER_PICKS_H
#define RACER_PICKS_H

#include <arcade/picks.h>

enum {
    PICK_PINBALL,
    PICK_OIL_CAN,
    PICK_KNOBBLES,
    PICK_GOLD_RUSH,
    PICK_BULL_BAR,
    PICK_ROCKET,
    PICK_BLINK,
    PICK_TOW_ROPE,
    PICK_SLOT_CAR,
    PICK_FLYWHEEL,
    PICK_PAVER,
    PICK_DRIFTER,
    PICK_BACKFIRE,
    PICK_MONSTER,
    PICK_COUNT
};

#endif
