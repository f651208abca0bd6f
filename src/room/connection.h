/* The room's end of one connection: its bytes, its limits, and how far it has been told of the
 * match. Nothing is queued for a member who is behind. More is written for it only once its output
 * is empty, so a slow one costs the room no memory. */
#ifndef ROOM_CONNECTION_H
#define ROOM_CONNECTION_H

#include "match.h"

/* A member may use so much allowance a second, and twice that in a burst. A plan costs PLAN_COST
 * and any other message MESSAGE_COST, with 1 more for every 4 KiB. */
enum { ALLOWANCE_PER_SECOND = 400, PLAN_COST = 1, MESSAGE_COST = 10 };

typedef struct Connection {
    bool is_open;
    bool is_closing; /* it gets what is in `output` if it takes that at once, and nothing more */
    unsigned uid;
    bool is_of_kiosk; /* its account has guests, who are each a person of their own */
    int place;        /* NOBODY until it has been admitted */
    Buffer input, output;
    Micros opened_at;
    Hello hello;          /* that is waiting for a roll call */
    Micros admit_at;      /* when that is over; NEVER if it is not waiting */
    Micros called_at;     /* when it was sent a roll call that it has not answered, or NEVER */
    Micros blocked_since; /* NEVER while it takes what it is sent */
    Micros spent_until;   /* the time by which it will have earned what it has used */

    int state_told, choice_told, round_told, seat_told, ticks_told;
    bool is_end_told;
    bool wants_last_round;
} Connection;

Connection connection_new(unsigned uid, bool is_of_kiosk, Micros now);

/* Leaves the connection zeroed. */
void connection_free(Connection *connection);

/* Charges for a message of this size. False if that is more than it is allowed. */
bool connection_charge(Connection *connection, MessageKind kind, int size, Micros now);

/* When the connection will have kept the room waiting for too long. */
Micros connection_deadline(const Connection *connection);

/* Adds to the output, once that is empty, some of what the member has not been told. */
void connection_tell(Connection *connection, const Match *match);

/* Removes the bytes that have been sent from the output, and notes whether the socket is full. */
void connection_note_sent(Connection *connection, int count, Micros now);

#endif
