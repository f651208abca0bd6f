/* The directions that can be aimed in. The aim rests on one of a ring of stops.
 *
 * Across open table the stops are a degree apart. Across a ball they are spaced so that each sends
 * that ball five degrees further round. A tap then does the same to a far ball as to a near one,
 * and a cut of 30 degrees is six taps from the middle of any ball. */
#ifndef BALLS_STOPS_H
#define BALLS_STOPS_H

#include "roll.h"

/* A bit for each body of a Roll. */
typedef uint64_t BallSet;

static inline bool ball_set_has(BallSet set, int body)
{
    return body != NO_BALL && (set >> body & 1);
}

typedef struct Stop {
    Vec direction; /* a unit vector */
    int body;      /* that lies in that line, or NO_BALL */
    int cut;       /* in stops from the middle of that body */
    Vec departure; /* a unit vector: the way that the body is sent */
    bool is_jump;  /* the jump key comes here */
} Stop;

/* The ring of stops, clockwise from pointing right. A zeroed one is empty. */
typedef struct Stops {
    Stop *items;
    int count, capacity;
    int nearest; /* the stop to jump to on the nearest wanted ball */
} Stops;

/* For the cue ball where it lies. The jump key goes to the balls that are `wanted`. */
ARCADE_PRIVATE void stops_lay(Stops *stops, const Roll *roll, BallSet wanted);
ARCADE_PRIVATE int stops_next_jump(const Stops *stops, int stop);

/* The shorter turn from one stop to another, clockwise if positive. */
ARCADE_PRIVATE int stops_between(const Stops *stops, int from, int to);

/* The fewest taps from one stop to another: of the jump key, and then of an arrow. */
ARCADE_PRIVATE int stops_count_taps(const Stops *stops, int from, int to);

#endif
