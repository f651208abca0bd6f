/* Mask against mask, for the x86-64 processors that have AVX2. */
#include "overlap.h"
#include "overlap_window.h"

#ifdef OVERLAP_HAS_AVX2
#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi2")))

typedef __m256i FourRows;

TARGET static inline FourRows load(const uint64_t *words)
{
    return _mm256_loadu_si256((const FourRows *)words);
}

/* Here a shift by a whole word gives zero. */
TARGET static inline FourRows shared(const Window *window, ptrdiff_t row)
{
    const int shift = (int)window->shift;
    const FourRows left = _mm256_srl_epi64(load(window->left + row), _mm_cvtsi32_si128(shift));
    const FourRows right =
        _mm256_sll_epi64(load(window->right + row), _mm_cvtsi32_si128(STRIPE_WIDTH - shift));
    return (left | right) & load(window->b + row);
}

TARGET static inline bool any_set(FourRows rows)
{
    return !_mm256_testz_si256(rows, rows);
}

TARGET static inline Point first_set(FourRows rows)
{
    const int row = __builtin_ctz((unsigned)_mm256_movemask_pd((__m256d)(rows != 0)));

    /* The row's two halves are brought to the front, which is quicker than a trip through memory.
     */
    const __m128i halves = _mm_set_epi32(0, 0, 2 * row + 1, 2 * row);
    const FourRows front = _mm256_permutevar8x32_epi32(rows, _mm256_castsi128_si256(halves));
    return (Point){__builtin_ctzll((uint64_t)front[0]), row};
}

TARGET static inline int count_set(FourRows rows)
{
    return __builtin_popcountll((uint64_t)rows[0]) + __builtin_popcountll((uint64_t)rows[1]) +
           __builtin_popcountll((uint64_t)rows[2]) + __builtin_popcountll((uint64_t)rows[3]);
}

#include "overlap_search.h"

TARGET bool overlap_avx2(const Mask *a, const Mask *b, Point offset, Point *first)
{
    return search_overlap(a, b, offset, first);
}

TARGET int overlap_area_avx2(const Mask *a, const Mask *b, Point offset)
{
    return search_area(a, b, offset);
}
#endif
