/* From the keys of a tick to a turn of the aim and a change of power. A tap turns by one stop. */
#ifndef BALLS_AIM_H
#define BALLS_AIM_H

#include "stops.h"

enum { USUAL_POWER = 5 };

/* How long a pair of opposite keys has been held, or left alone. */
typedef struct Hold {
    int direction, ticks, idle_ticks;
} Hold;

typedef struct Aim {
    int stop, power;
    Spin spin;
    Hold across, upright;
    int idle_ticks; /* since any key */
    bool was_acting, was_jumping;
} Aim;

/* What the keys of one tick come to. */
typedef struct AimKeys {
    int turn;   /* in stops */
    Point step; /* in cells, or in levels of power */
    bool acts, jumps, spins;
} AimKeys;

static inline Shot aim_shot(const Aim *aim, const Stops *stops)
{
    return (Shot){stops->items[aim->stop].direction, aim->power, aim->spin};
}

ARCADE_PRIVATE AimKeys aim_read(Aim *aim, Input input);
ARCADE_PRIVATE void aim_move(Aim *aim, const Stops *stops, AimKeys keys);

#endif
