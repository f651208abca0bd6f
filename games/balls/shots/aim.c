
#include "aim.h"

enum {
    GAP_TICKS = 4, /* a hold goes on through a gap this short, such as a late repeat leaves */
    TOP_SPEED_TICKS = 56, /* a held turn gathers speed for this long */
    ACROSS_TICKS = 2,     /* for each cell or level that a held key moves */
    UPRIGHT_TICKS = 5,
};

static void follow_hold(Hold *hold, int direction)
{
    if (direction == 0) {
        hold->idle_ticks = int_min(hold->idle_ticks + 1, GAP_TICKS + 1);
        return;
    }
    const bool bridges_gap = hold->idle_ticks <= GAP_TICKS && hold->ticks > 0;
    const bool goes_on = direction == hold->direction && (hold->idle_ticks == 0 || bridges_gap);
    *hold = (Hold){direction, goes_on ? hold->ticks + 1 : 0, 0};
}

/* The speed rises from 15 stops a second to 120. */
static int stops_turned_by(int ticks)
{
    const int rising = int_min(ticks, TOP_SPEED_TICKS);
    return (16 * rising + rising * rising) / 64 + 2 * (ticks - rising);
}

AimKeys aim_read(Aim *aim, Input input)
{
    follow_hold(&aim->across, input.x);
    follow_hold(&aim->upright, input.y);
    const int held = aim->across.ticks;
    const AimKeys keys = {
        .turn = input.x * (held == 0 ? 1 : stops_turned_by(held) - stops_turned_by(held - 1)),
        .step = {held % ACROSS_TICKS == 0 ? input.x : 0,
                 aim->upright.ticks % UPRIGHT_TICKS == 0 ? input.y : 0},
        .acts = input.act && !aim->was_acting,
        .jumps = input.second && !aim->was_jumping,
        .spins = input.third,
    };
    const bool is_idle =
        input.x == 0 && input.y == 0 && !input.act && !input.second && !input.third;
    aim->idle_ticks = is_idle ? aim->idle_ticks + 1 : 0;
    aim->was_acting = input.act;
    aim->was_jumping = input.second;
    return keys;
}

void aim_move(Aim *aim, const Stops *stops, AimKeys keys)
{
    if (keys.jumps)
        aim->stop = stops_next_jump(stops, aim->stop);
    aim->stop = int_wrap(aim->stop + keys.turn, stops->count);
    if (keys.spins)
        aim->spin = (aim->spin + 1) % SPIN_COUNT;
    aim->power = int_clamp(aim->power - keys.step.y, 1, POWER_LEVELS);
}
