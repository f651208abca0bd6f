#include "detail.h"

#include <arcade/fixed.h>

#define PRESSURE_LIMIT MILLISECONDS(600)
#define SETTLING_TIME MILLISECONDS(1500) /* after a change, which is itself a large frame */
#define FIRST_VERDICT_TIME MILLISECONDS(8000)
#define LEAST_CALM MILLISECONDS(10000)
#define MOST_CALM MILLISECONDS(640000)

enum {
    PRESSURE_LEAK = 6,            /* pressure falls by a second in this many */
    LEAST_PICTURE_BUDGET = 1000,  /* bytes a second, as are the next two */
    AMPLE_PICTURE_BUDGET = 20000, /* for decoration on one screen */
    BOUNDLESS_PICTURE_BUDGET = 1000000,
};

Detail detail_new(int budget, Micros now)
{
    return (Detail){.picture_budget = budget,
                    .budget = budget,
                    .began = now,
                    .capacity_then = budget,
                    .pressure_at = now,
                    .changed_at = now - SETTLING_TIME,
                    .grew_at = now - MOST_CALM,
                    .calm_since = now,
                    .calm_needed = LEAST_CALM};
}

/* Shrinks the picture: first to what the link can carry, and if that was not enough, by a third at
 * a time. */
static void shrink(Detail *detail, int capacity, Micros now)
{
    const bool grew_too_soon = now < detail->grew_at + detail->calm_needed;
    if (grew_too_soon)
        detail->calm_needed = earlier(2 * detail->calm_needed, MOST_CALM);
    const int less = detail->tight ? detail->picture_budget * 2 / 3 : detail->picture_budget;
    detail->picture_budget = int_max(
        LEAST_PICTURE_BUDGET, detail->picture_budget > 0 ? int_min(less, capacity) : capacity);
    detail->capacity_then = capacity;
    detail->tight = true;
}

static void grow(Detail *detail, int capacity, Micros now)
{
    const int64_t used = detail->calm_bytes * ONE_SECOND / (now - detail->calm_since);
    if (detail->picture_budget > 0 && capacity > detail->capacity_then * 3 / 2) {
        detail->picture_budget =
            int_max(detail->picture_budget, int_min(capacity, 3 * detail->picture_budget));
        if (detail->picture_budget >= BOUNDLESS_PICTURE_BUDGET)
            detail->picture_budget = 0;
    }
    if (detail->picture_budget == 0 || detail->picture_budget >= AMPLE_PICTURE_BUDGET ||
        2 * used < capacity)
        detail->tight = false;
}

/* The time that frames wait is summed, and the sum decays. So one large frame does not make a link
 * count as tight, but steady waiting soon does. */
static void add_pressure(Detail *detail, Micros waited, Micros now)
{
    detail->pressure = later(0, detail->pressure - (now - detail->pressure_at) / PRESSURE_LEAK);
    detail->pressure_at = now;
    if (now >= detail->changed_at + SETTLING_TIME)
        detail->pressure += earlier(waited, PRESSURE_LIMIT / 2);
}

bool detail_note_frame(Detail *detail, int bytes, Micros waited, int capacity, Micros now)
{
    const Detail before = *detail;
    add_pressure(detail, waited, now);
    detail->calm_bytes += bytes;
    const bool is_pressed = detail->pressure > PRESSURE_LIMIT;

    /* The first replies can make a link with jitter seem slow. That verdict is undone at once. */
    const bool was_misjudged = detail->tight && now < detail->began + FIRST_VERDICT_TIME &&
                               capacity > 2 * detail->capacity_then;
    if (was_misjudged) {
        *detail = detail_new(detail->budget, now);
        detail->began = now - FIRST_VERDICT_TIME;
        return true;
    }
    if (!is_pressed && now < detail->calm_since + detail->calm_needed)
        return false;

    if (is_pressed)
        shrink(detail, capacity, now);
    else
        grow(detail, capacity, now);
    detail->pressure = detail->calm_bytes = 0;
    detail->calm_since = now;
    if (detail->tight == before.tight && detail->picture_budget == before.picture_budget)
        return false;
    detail->changed_at = now;
    if (!is_pressed)
        detail->grew_at = now;
    return true;
}
