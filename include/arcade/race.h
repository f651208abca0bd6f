/* The part of a game whose runs are ranked by time and not by score. The host then offers a time
 * trial, and keeps the best lap as a ghost (View.ghost). */
#ifndef ARCADE_RACE_H
#define ARCADE_RACE_H

#include <arcade/game.h>

typedef struct RaceStatus {
    int time; /* of the whole race in hundredths, once it is finished */
    int laps_done;
    int lap_ticks; /* into the current lap; 0 before the start */
    int splits;    /* counts the points within laps at which the gap to the ghost is taken */
    Pose pose;
    int laps;                        /* of the whole race; 0 if it has no end */
    int medal_times[MEDAL_GOLD + 1]; /* for those laps, in hundredths */
} RaceStatus;

struct Race {
    RaceStatus (*status)(const void *state, int seat);
};

#endif
