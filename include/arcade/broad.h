/* The broad phase: every pair of circles that touch, in time proportional to circles and pairs. */
#ifndef ARCADE_BROAD_H
#define ARCADE_BROAD_H

#include <arcade/circle.h>

typedef struct Pair {
    int a, b;
} Pair;

typedef struct Entrant Entrant;

/* Starts zeroed, and keeps its memory from one call to the next. */
typedef struct Broad {
    Pair *pairs;
    int pair_count;

    Entrant *entrants;
    int *starts;
    int *order;     /* the entrants, square by square */
    Fixed *xs, *ys; /* their centres, in that order */
    int *suspects;  /* places in that order that need a closer look */
    int pair_capacity, entrant_capacity, start_capacity, sorted_capacity;
} Broad;

/* Fills `pairs` with exactly those for which circles_touch holds, each once. `things` is an array
 * of structs of `size` bytes that each begin with a Circle.
 *
 * If `wrap` is not zero the circles lie in a space of that size, more than four of the largest
 * radii across, and also touch over its edges.
 *
 * The order of the pairs is part of the rules. Games resolve contacts in that order, so a change to
 * it changes how runs go, and every game that uses it must then raise its rules_version. */
void broad_find_pairs(Broad *broad, const void *things, int count, size_t size, Vec wrap);
void broad_free(Broad *broad);

#endif
