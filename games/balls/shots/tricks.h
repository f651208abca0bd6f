/* What picks do to balls as they roll. Each function does nothing without its pick. */
#ifndef BALLS_SHOTS_TRICKS_H
#define BALLS_SHOTS_TRICKS_H

#include "roll.h"

#define MAGNET_REACH FIXED(10)

/* How near to a hole's middle a ball's must come. */
ARCADE_PRIVATE Fixed tricks_hole_reach(PickSet picks);

/* For each tick of a ball that moves. */
ARCADE_PRIVATE void tricks_pull(const Roll *roll, int index, Vec *velocity);

/* After a ball has met a cushion. */
ARCADE_PRIVATE void tricks_rebound(Roll *roll, int index);

/* For a cue ball that is over a hole, and has the lifebelt. */
ARCADE_PRIVATE void tricks_save_cue_ball(Roll *roll, int index);

/* After a ball other than the cue ball has dropped. */
ARCADE_PRIVATE void tricks_follow_pot(Roll *roll);

#endif
