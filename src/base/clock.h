/* Time, in microseconds from some fixed moment. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>
#include <unistd.h>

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

/* Another in each process, and each time. */
static inline uint64_t clock_seed(void)
{
    return (uint64_t)clock_now() << 20 ^ (uint64_t)getpid();
}

#endif
