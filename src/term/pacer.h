/* Decides when a frame may be sent, so that the picture is never late.
 *
 * The kernel cannot see an SSH backlog: sshd drains the pty at once and queues a megabyte. The
 * terminal can. Each frame ends with a status query, and the reply acknowledges it. From the
 * replies the pacer learns the round trip and the rate, and keeps no more under way than the link
 * will carry without a queue. It does no I/O and reads no clock. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "clock.h"

#include <stdbool.h>

enum {
    PACER_QUEUE_SIZE = 256,
    BLIND_BYTES_PER_SECOND = 6000, /* what is sent over a link of which nothing can be learnt */
};

/* What to ask the terminal at the end of a message. Acknowledgements are all alike, so a lost one
 * would put the count out for good. A fence is a second, different query: its reply settles
 * everything sent up to it. */
typedef enum Query { QUERY_NONE, QUERY_ACKNOWLEDGEMENT, QUERY_FENCE } Query;

typedef struct Message {
    Micros sent_at;
    int bytes;
    int under_way; /* bytes unanswered once it was sent, its own among them */
    Micros since;  /* when the link can first have begun on those */
    bool fenced;
} Message;

typedef struct Pacer {
    Message queue[PACER_QUEUE_SIZE];
    int64_t sent, settled; /* counts of messages; those between are unanswered */
    int under_way;         /* bytes */

    bool answering;
    bool measured;    /* a probe has had the link to itself */
    bool unaccounted; /* frames sent without a query may still be under way */
    Micros started_at, heard_at;
    Micros round_trip;    /* with nothing queued */
    Micros prompt_at;     /* when a reply last came about that quickly */
    int bytes_per_second; /* that the link has been seen to carry */
    bool fence_follows;   /* the message just acknowledged had one, so its reply is no news */
    Micros fenced_at;
    Micros probed_at, probe_patience; /* while nothing is heard, probes come ever more rarely */

    int budget;       /* bytes a second; 0 to go by the replies alone */
    Micros budget_at; /* when all that was sent is paid for */

    Micros held_since, pressure, pressure_at, lean_until;
} Pacer;

void pacer_start(Pacer *pacer, int budget, Micros now);

/* The bytes a second that it keeps to; 0 if it goes by the replies alone. */
int pacer_budget(const Pacer *pacer);

/* Whether a frame that is ready may go now. Frames that may not count toward a tight link. */
bool pacer_admits(Pacer *pacer, Micros now);

/* On a link so slow that one large frame would itself be late, the most to send at once; else 0. */
int pacer_frame_limit(const Pacer *pacer);

/* Notes a message, and says how to end it. A probe is a message of no bytes. */
Query pacer_send(Pacer *pacer, int bytes, Micros now);
bool pacer_wants_probe(const Pacer *pacer, Micros now);

void pacer_hear_acknowledgement(Pacer *pacer, Micros now);
void pacer_hear_fence(Pacer *pacer, Micros now);

/* A terminal that used to answer is overdue. */
bool pacer_is_stalled(const Pacer *pacer, Micros now);

/* The link cannot keep up, and decoration should go. */
bool pacer_is_tight(const Pacer *pacer, Micros now);

/* The next time after `now` at which one of the answers above changes without a reply. */
Micros pacer_deadline(const Pacer *pacer, bool frame_waits, Micros now);

/* How long a reply to a query sent now may fairly take; 0 if none is to be expected. */
Micros pacer_patience(const Pacer *pacer, Micros now);

#endif
