/* The rough shape of a track: a way over a lattice, which turns only by right angles. */
#ifndef RACER_LATTICE_H
#define RACER_LATTICE_H

#include <arcade/private.h>
#include <arcade/random.h>

enum { LATTICE_SIDE_LIMIT = 8, LATTICE_NODE_LIMIT = LATTICE_SIDE_LIMIT * LATTICE_SIDE_LIMIT };

typedef struct LatticeWay {
    Point turns[LATTICE_NODE_LIMIT]; /* with its ends, if it has any */
    int count;
} LatticeWay;

/* `nodes` is the lattice's size. A loop with a `crossing` is a figure of eight through that node;
 * {0, 0} gives a plain one. It encloses up to `squares` of the lattice. */
ARCADE_PRIVATE LatticeWay lattice_loop(Random *random, Point nodes, Point crossing, int squares);

/* A way of up to so many steps, which sets off to the right from the bottom left. */
ARCADE_PRIVATE LatticeWay lattice_walk(Random *random, Point nodes, int steps);

#endif
