/* The bit mixer that both random numbers and hashes use. */
#ifndef BASE_MIX_H
#define BASE_MIX_H

#include <stdint.h>

/* The constants are those of SplitMix64 (Steele, Lea and Flood; Vigna). */
#define MIX_STRIDE UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

#endif
