/* The picks of shots. tricks.c has the rules of those that act on rolling balls, and favours.c of
 * those that act between strokes. */
#ifndef BALLS_SHOTS_PICKS_H
#define BALLS_SHOTS_PICKS_H

#include <arcade/picks.h>

enum {
    PICK_MAGNETS,
    PICK_SINKHOLES,
    PICK_HINDSIGHT,
    PICK_MULLIGAN,
    PICK_LIFEBELT,
    PICK_REBOUND,
    PICK_BANKER,
    PICK_CADDIE,
    PICK_QUAKE,
    PICK_ICE_RINK,
    PICK_MOLE,
    PICK_HOT_STREAK,
    PICK_GAMBLER,
    PICK_ECHO,
    PICK_COUNT
};

#endif
