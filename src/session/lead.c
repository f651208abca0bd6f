#include "lead.h"

#include <arcade/game.h>
#include <stdlib.h>

enum { SLACK_MS = 12, TICKS_PER_STEP = 20 };

Lead lead_for_delay(int milliseconds)
{
    return (Lead){.ticks = int_min((int)divide_rounded(SECONDS((int64_t)milliseconds), 1000),
                                   LEAD_TICK_LIMIT)};
}

Lead lead_for_measured_delay(int milliseconds)
{
    return lead_for_delay(milliseconds < LEAST_LEAD_MS ? 0 : milliseconds);
}

/* It moves only once it would be wrong for any delay within the slack, and has been for a while. */
void lead_follow(Lead *lead, int measured_milliseconds)
{
    const int least = lead_for_measured_delay(measured_milliseconds - SLACK_MS / 2).ticks;
    const int most = lead_for_measured_delay(measured_milliseconds + SLACK_MS / 2).ticks;
    const int way = int_sign(int_clamp(lead->ticks, least, most) - lead->ticks);
    lead->ticks_off = way == int_sign(lead->ticks_off) ? lead->ticks_off + way : way;
    if (abs(lead->ticks_off) == TICKS_PER_STEP)
        *lead = (Lead){.ticks = lead->ticks + way};
}
