/* Fixed-point numbers. The rules use no floating point, so a run gives the same result on every
 * machine and compiler. */
#ifndef ARCADE_FIXED_H
#define ARCADE_FIXED_H

#include <stdint.h>

/* 16 bits of whole number and 16 of fraction. */
typedef int32_t Fixed;

#define FIXED_ONE 65536
#define FIXED(whole) ((Fixed)((whole)*FIXED_ONE))
#define FIXED_RATIO(above, below) ((Fixed)((int64_t)(above)*FIXED_ONE / (below)))

/* The number of elements in an array. */
#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

_Static_assert(-3 >> 1 == -2, "a right shift must round toward minus infinity");

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

/* Where the bounds cross, `least` wins. */
static inline int int_clamp(int value, int least, int most)
{
    return int_max(least, int_min(value, most));
}

static inline int int_sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* The remainder in [0, period), also for a negative value. */
static inline int int_wrap(int value, int period)
{
    const int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

/* Rounds to the nearest, alike on both sides of zero. Truncation or flooring would drain most of
 * the energy from a box of bouncing balls. `below` is positive. */
static inline int64_t divide_rounded(int64_t above, int64_t below)
{
    return (above + (above < 0 ? -(below / 2) : below / 2)) / below;
}

static inline Fixed fixed_multiply(Fixed a, Fixed b)
{
    return (Fixed)divide_rounded((int64_t)a * b, FIXED_ONE);
}

/* `below` is positive. */
static inline Fixed fixed_divide(Fixed above, Fixed below)
{
    return (Fixed)divide_rounded((int64_t)above * FIXED_ONE, below);
}

static inline int fixed_floor(Fixed value)
{
    return value >> 16;
}

/* Moves `value` toward `goal` by at most `step`. */
static inline Fixed fixed_approach(Fixed value, Fixed goal, Fixed step)
{
    return int_clamp(goal, value - step, value + step);
}

/* The whole number nearest to the square root of a value that is not negative. */
int64_t square_root(int64_t value);

#endif
