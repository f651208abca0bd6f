/* A round as the room has it. The room stamps each tick's inputs and keeps them all, so that it can
 * send them to anyone from the start. It plays them too, and so takes no member's word for the
 * hashes, the turns or the result. */
#ifndef ROOM_ROUND_H
#define ROOM_ROUND_H

#include "message.h"
#include "turn_clock.h"

enum {
    ROUND_TICK_LIMIT = SECONDS(3600),
    DROP_IN_ROUND_TICKS = SECONDS(150), /* which bounds what a newcomer has to play through */
    SILENCE_TICK_LIMIT = SECONDS(1),    /* after which the bot has the seat */
};

typedef struct Round {
    Run *run; /* NULL before the first */
    Buffer inputs;
    uint64_t *hashes; /* after each whole second */
    int hash_capacity;
    InputPlan plans[SEAT_LIMIT];
    int ticks_to_play[SEAT_LIMIT],
        ticks_of_bot[SEAT_LIMIT]; /* in which the seat's input mattered */
    TurnClock clock;
    RoundEnd end;
} Round;

/* Takes the run over, and frees that of the round before. */
void round_begin(Round *round, Run *run);
void round_free(Round *round);

void round_take_plan(Round *round, int seat, InputPlan plan);

/* The bot keeps the seat until whoever has just taken it has caught up. */
void round_forget_plan(Round *round, int seat);

/* `is_attended` says for each seat whether somebody is at it. */
void round_tick(Round *round, const bool *is_attended);

/* Whether the bot has played more than a tenth of a seat's round. */
bool round_was_played_by_bot(const Round *round, int seat);

/* The ticks from this one on that go into one message. */
TickBatch round_ticks_from(const Round *round, int tick);

int round_tick_limit(const Run *run);

#endif
