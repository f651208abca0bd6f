/* The dotted line. It is found by playing the shot on a copy of the table. */
#ifndef BALLS_GUIDE_H
#define BALLS_GUIDE_H

#include "roll.h"

enum { DOT_LIMIT = 128 };

#define DOT_SPACING FIXED_RATIO(5, 2)

typedef struct Trail {
    Vec dots[DOT_LIMIT];
    int count;
    int piece;   /* that it follows at its end */
    bool is_cut; /* the ball rolls on past its end */
    bool drops;  /* it ends in a hole */
    Vec hole;
    bool jumps; /* it is too fast for that hole */
} Trail;

typedef struct Guide {
    Trail approach; /* of the cue ball, to the first ball or through one cushion */
    int struck;     /* that ball's piece, or NO_BALL */
    Vec contact;    /* where the cue ball is when they meet */

    /* Of the struck ball, through as many contacts as the level says. After one with a ball, it
     * follows that ball on. */
    Trail departure;
    Trail rebound; /* of the cue ball, to its next contact */
    Trail carom;   /* of the ball that the rebound ends on, if any */
} Guide;

/* Without `calls_pots` the lines are short, end well before any hole, and tell nothing of what
 * drops. */
ARCADE_PRIVATE void guide_trace(Guide *guide, const Roll *roll, Shot shot, Difficulty difficulty,
                                bool calls_pots);

#endif
