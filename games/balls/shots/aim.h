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
    Hold across, upright;
    int idle_ticks; /* since any key */
    bool was_acting, was_jumping;
} Aim;

/* What the keys of one tick come to. */
typedef struct AimKeys {
    int turn;   /* in stops */
    Point step; /* in cells, or in levels of power */
    bool acts, jumps;
} AimKeys;

ARCADE_PRIVATE AimKeys aim_read(Aim *aim, Input input);
ARCADE_PRIVATE void aim_move(Aim *aim, const Stops *stops, AimKeys keys);

#endif
