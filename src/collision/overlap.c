/* Chooses, as the program runs, the fastest way that the processor has to compare two masks. */
#include "overlap.h"

bool mask_overlap(const Mask *a, const Mask *b, Point offset, Point *first)
{
#ifdef OVERLAP_HAS_AVX2
    if (overlap_can_use_avx2())
        return overlap_avx2(a, b, offset, first);
#endif
    return overlap_portable(a, b, offset, first);
}

int mask_overlap_area(const Mask *a, const Mask *b, Point offset)
{
#ifdef OVERLAP_HAS_AVX2
    if (overlap_can_use_avx2())
        return overlap_area_avx2(a, b, offset);
#endif
    return overlap_area_portable(a, b, offset);
}
