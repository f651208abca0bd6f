/* How the bot finds a shot: it plays shots on a copy of the table, the likeliest first, until one
 * is good enough or its time is up. It tries only the stops and powers that a person has. */
#ifndef BALLS_SHOTS_SEARCH_H
#define BALLS_SHOTS_SEARCH_H

#include "state.h"

#include <arcade/route.h>

enum { VALUE_OF_GAME = 1000000 };
enum { WORK_PER_TICK = 100000 }; /* about a millisecond; see Stroke.work */

typedef struct Plan {
    int stop, power;
    Spin spin;
} Plan;

struct Search {
    Routes to_holes;
    int turn; /* that the rest is for */
    int pass, stop, work;
    Spin spin;
    int enough; /* pots */
    Plan best;
    int best_value;
    bool is_enough, is_done;

    /* One shot may take several ticks to try. */
    bool is_trying, is_slip;
    Plan tried;
    Roll trial;
};

ARCADE_PRIVATE Search *search_new(const Table *table);
ARCADE_PRIVATE void search_free(Search *search);

/* stroke_value.c: of a stroke that has been played on a copy of the table. */
ARCADE_PRIVATE int stroke_value(const Shots *game, const Roll *roll, Ruling ruling);

/* The search does a fixed amount of work for each tick that it is allowed, and says whether that
 * was enough. So the answer does not depend on how often it is asked. */
ARCADE_PRIVATE bool search_find(const Shots *game, int ticks, Plan *plan);

#endif
