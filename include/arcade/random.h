/* Seeded random numbers, the same on every machine. */
#ifndef ARCADE_RANDOM_H
#define ARCADE_RANDOM_H

#include <arcade/geometry.h>

/* Any value is a good seed: `Random random = {seed}`.
 *
 * Draw one number a statement. C leaves the order of a call's arguments and of an initialiser's
 * values open, and compilers differ. */
typedef struct Random {
    uint64_t state;
} Random;

uint32_t random_next(Random *random);

/* In [0, limit). `limit` is positive. */
int random_below(Random *random, int limit);

/* In [least, most]. */
int random_between(Random *random, int least, int most);

/* A vector of this length that points anywhere. */
Vec random_direction(Random *random, Fixed length);

/* A position inside these cells. */
Vec random_position(Random *random, Rect cells);

/* A number in [0, limit) that depends on the cell alone, for scattering stars and grass. */
int random_for_cell(Point cell, int limit);

#endif
