/* Preloaded into the arcade, this moves the time of day on by TEST_TIME_SHIFT seconds. */
#include <stdlib.h>
#include <time.h>

time_t time(time_t *copy) /* NOLINT: the C library gives the parameter a reserved name */
{
    struct timespec now;
    const char *shift = getenv("TEST_TIME_SHIFT");
    clock_gettime(CLOCK_REALTIME, &now);
    const time_t moment = now.tv_sec + (shift ? strtol(shift, NULL, 10) : 0);
    if (copy)
        *copy = moment;
    return moment;
}
