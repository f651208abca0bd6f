/* One member of a room: what it has received, its own copy of the round, and what it has to send.
 * It uses no socket and reads no clock. Its caller adds to `input` and sends `output`. */
#ifndef ROOM_MEMBER_H
#define ROOM_MEMBER_H

#include "base/clock.h"
#include "round.h"
#include "session/session.h"

/* What one step has brought. */
typedef enum News {
    NEWS_NONE, /* there is nothing more until more bytes come */
    NEWS_CHOICE,
    NEWS_STATE,
    NEWS_ROUND, /* a new session is in the place of any earlier one, which has been freed */
    NEWS_TICK,
    NEWS_END,
    NEWS_ROLL_CALL, /* to be answered within a second, if somebody is still at the terminal */
    NEWS_FAREWELL,  /* it is out of the room, and reads nothing more */
} News;

/* Starts zeroed. */
typedef struct Member {
    Buffer input, output;
    int input_used;
    Farewell farewell; /* without text while it is in the room */

    RoomState state; /* without people until it has been admitted */
    int place;
    RoomChoice choice;

    /* The session is of the latest round that it has seen. The caller may open and close it. The
     * names in its roster say who holds each seat, and whether the bot is standing in. */
    Session *session;
    RoundStart round;
    RoundEnd end;
    TurnClock clock;
    Input inputs[SEAT_LIMIT]; /* of the latest tick */
    unsigned seats_with_bot;  /* a bit for each person's seat that the bot is standing in for */
    TickBatch ticks;          /* the message that is being played */
    int ticks_used;           /* in bytes */

    MemberStatus status, status_told;
    InputPlan plan, plan_told;
    bool was_plan_played; /* in the latest tick; if not, it still stands */
    bool is_plan_due;
    RoomChoice wanted_choice; /* without a game unless it is still to be sent */
    Micros next_send_at;      /* status and a choice wait until then */
} Member;

/* Begins a new connection. The member keeps its session, and its status but for `wants_seat`. */
void member_greet(Member *member, const Hello *hello);
void member_free(Member *member);

/* Takes one message or one tick from the input. */
News member_step(Member *member, FrameSource frames);

static inline bool member_is_admitted(const Member *member)
{
    return member->state.count > 0;
}

static inline bool member_is_owner(const Member *member)
{
    return member_is_admitted(member) && member->state.owner == member->place;
}

static inline bool member_is_in_round(const Member *member)
{
    return member->session && member->end == END_NOT_YET;
}

static inline bool member_has_seat(const Member *member)
{
    return member_is_in_round(member) && member->round.own_seat != NO_SEAT;
}

/* Whether the member is still playing through the ticks from before it came. */
static inline bool member_is_catching_up(const Member *member)
{
    return member_is_in_round(member) && member->session->run->ticks < member->round.ticks_so_far;
}

/* Sets the input of the member's seat for the next tick, and for those after it. */
void member_plan(Member *member, Input now, Input then);

/* The room obeys these only from its owner, except for an order to leave. member_choose takes the
 * choice over. */
void member_choose(Member *member, const RoomChoice *choice);
void member_order(Member *member, Order order);

void member_answer_roll_call(Member *member);

/* Adds to the output whatever has changed, at a rate that the room allows. Returns when it will
 * have more to add, or NEVER. */
Micros member_write_changes(Member *member, Micros now);

#endif
