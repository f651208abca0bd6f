#include <arcade/hash.h>

#include "mix.h"

void hash_word(Hash *hash, uint64_t word)
{
    hash->value = mix((hash->value ^ word) + MIX_STRIDE);
}

void hash_int(Hash *hash, int64_t value)
{
    hash_word(hash, (uint64_t)value);
}

void hash_ints(Hash *hash, const int *values, int count)
{
    for (int i = 0; i < count; i++)
        hash_int(hash, values[i]);
}

void hash_point(Hash *hash, Point point)
{
    hash_int(hash, point.x);
    hash_int(hash, point.y);
}

void hash_vec(Hash *hash, Vec vec)
{
    hash_int(hash, vec.x);
    hash_int(hash, vec.y);
}

void hash_text(Hash *hash, const char *text)
{
    for (; *text; text++)
        hash_int(hash, (unsigned char)*text);
    hash_int(hash, 0);
}
