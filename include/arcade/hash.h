/* A running hash of named fields, never of raw memory, so that it depends on neither struct layout
 * nor byte order. Recordings and score tables hold these values: the mixing must not change. */
#ifndef ARCADE_HASH_H
#define ARCADE_HASH_H

#include <arcade/geometry.h>

/* Starts as `Hash hash = {0}`. */
typedef struct Hash {
    uint64_t value;
} Hash;

void hash_word(Hash *hash, uint64_t word);
void hash_int(Hash *hash, int64_t value);
void hash_ints(Hash *hash, const int *values, int count);
void hash_point(Hash *hash, Point point);
void hash_vec(Hash *hash, Vec vec);
void hash_text(Hash *hash, const char *text);

/* Several numbers in one call: HASH_INTS(hash, game->score, game->lives). */
#define HASH_INTS(hash, ...) \
    hash_ints((hash), (const int[]){__VA_ARGS__}, LENGTH(((const int[]){__VA_ARGS__})))

#endif
