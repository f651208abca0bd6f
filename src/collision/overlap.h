/* Mask against mask is written for two sets of instructions, and overlap.c chooses between them.
 * These do as mask.h says. */
#ifndef COLLISION_OVERLAP_H
#define COLLISION_OVERLAP_H

#include "mask_layout.h"

bool overlap_portable(const Mask *a, const Mask *b, Point offset, Point *first);
int overlap_area_portable(const Mask *a, const Mask *b, Point offset);

#ifdef __x86_64__
#define OVERLAP_HAS_AVX2

static inline bool overlap_can_use_avx2(void)
{
    return __builtin_expect(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"), 1);
}

bool overlap_avx2(const Mask *a, const Mask *b, Point offset, Point *first);
int overlap_area_avx2(const Mask *a, const Mask *b, Point offset);
#endif

#endif
