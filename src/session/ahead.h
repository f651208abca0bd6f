/* Running ahead: a copy of a run, played on by the link's round trip with guessed inputs, for the
 * picture alone. A key that is pressed on seeing it then arrives at the tick that was seen. */
#ifndef SESSION_AHEAD_H
#define SESSION_AHEAD_H

#include "lead.h"
#include "run.h"
#include "store/settings.h"

#include <arcade/copying.h>

/* What the players at this keyboard are expected to do in the ticks to come. */
typedef struct Guess {
    int ticks; /* up to LEAD_TICK_LIMIT */
    int first_seat, players;
    Input inputs[LEAD_TICK_LIMIT][LOCAL_PLAYER_LIMIT];
    const Controls *auto_fire; /* NULL while it is off */
} Guess;

enum { AHEAD_RING_TICKS = LEAD_TICK_LIMIT + 1 };

/* Starts zeroed, and serves one run. */
typedef struct Ahead {
    Copy copy;
    const Copying *copying;
    int copy_ticks; /* as the run counts them */

    /* The copy is kept for as long as the run does what the copy was given, and is then only played
     * on. That takes one tick for each of the run's, whatever the lead. */
    Input given[AHEAD_RING_TICKS][SEAT_LIMIT];
    int confirmed_ticks;

    Input latest[SEAT_LIMIT], before_latest[SEAT_LIMIT]; /* of the run */
    Run shown;
    Vec camera_leads[SEAT_LIMIT]; /* from the run's focus to that of the picture */
} Ahead;

/* False for a game that cannot be copied, a toy, and between the levels of a tour. */
bool ahead_is_possible(const Run *run);

/* To be called after each tick of the run, with the inputs that it played. */
void ahead_note_tick(Ahead *ahead, const Run *run, const Input *inputs);

/* The run to draw, which is good until the next call, or the run's next tick. It shows no death or
 * result that has yet to happen, and only the places in its statuses differ from the run's. */
const Run *ahead_play(Ahead *ahead, const Run *run, const Guess *guess);

/* Leaves it zeroed. */
void ahead_free(Ahead *ahead);

#endif
