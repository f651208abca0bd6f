/* How long each seat has kept the others waiting. The room and its members follow the same run, so
 * their clocks agree without a message. */
#ifndef ROOM_TURN_CLOCK_H
#define ROOM_TURN_CLOCK_H

#include "session/run.h"

enum { TURN_TICK_LIMIT = SECONDS(30) };

/* Starts zeroed. */
typedef struct TurnClock {
    int turns[SEAT_LIMIT], ticks[SEAT_LIMIT];
} TurnClock;

/* To be called after every tick. A seat that plays alone keeps nobody waiting. */
static inline void turn_clock_follow(TurnClock *clock, const Run *run)
{
    if (run_seats(run) == 1)
        return;
    for (int seat = 0; seat < run_seats(run); seat++) {
        const int turn = run->statuses[seat].turn;
        clock->ticks[seat] = turn != 0 && turn == clock->turns[seat] ? clock->ticks[seat] + 1 : 0;
        clock->turns[seat] = turn;
    }
}

/* Once a seat's time has run out, the bot finishes its turn. */
static inline bool turn_clock_has_run_out(const TurnClock *clock, int seat)
{
    return clock->ticks[seat] >= TURN_TICK_LIMIT;
}

#endif
