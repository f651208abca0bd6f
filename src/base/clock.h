/* Time, in microseconds from some fixed moment. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t Micros;

#define MILLISECONDS(count) ((Micros)(count)*1000)
#define ONE_SECOND MILLISECONDS(1000)
#define NEVER INT64_MAX

static inline Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * ONE_SECOND + now.tv_nsec / 1000;
}

static inline Micros earlier(Micros a, Micros b)
{
    return a < b ? a : b;
}

static inline Micros later(Micros a, Micros b)
{
    return a > b ? a : b;
}

/* The time until a deadline as poll() takes it, rounded up. */
static inline int poll_timeout(Micros deadline)
{
    if (deadline == NEVER)
        return -1;
    return (int)earlier(later(0, deadline - clock_now() + 999) / 1000, INT32_MAX);
}

#endif
