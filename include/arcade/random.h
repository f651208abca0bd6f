/* Seeded random numbers, the same on every machine. */
#ifndef ARCADE_RANDOM_H
#define ARCADE_RANDOM_H

#include <arcade/geometry.h>
#include <arcade/names.h>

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

/* True so many times in a hundred. */
bool random_chance(Random *random, int percent);

/* 1 or -1. */
int random_sign(Random *random);

/* An index, as likely as its weight. Some weight is positive. */
int random_weighted(Random *random, const int *weights, int count);

/* The same in one call: RANDOM_WEIGHTED(random, 3, 1) is 0 three times in four. */
#define RANDOM_WEIGHTED(random, ...) \
    random_weighted((random), (const int[]){__VA_ARGS__}, LENGTH(((const int[]){__VA_ARGS__})))

const char *random_name(Random *random, NameList names);

/* A vector of this length that points anywhere. */
Vec random_direction(Random *random, Fixed length);

/* A position inside these cells. */
Vec random_position(Random *random, Rect cells);

/* A number in [0, limit) that depends on the cell alone, for scattering stars and grass. */
int random_for_cell(Point cell, int limit);

/* From 0 to 1. It is by chance at whole places and changes smoothly between them, for hills and
 * pools. */
Fixed random_smooth(Vec at);

#endif
