/* Decides when a frame may be sent, so that the picture is never late.
 *
 * The kernel cannot see an SSH backlog: sshd drains the pty at once and queues a megabyte. The
 * terminal can. Each frame ends with a status query, and the reply acknowledges it. From the
 * replies the pacer learns the round trip, the rate and the jitter, works out how much is still
 * queued for the link, and holds frames back while that is too much. It does no I/O and reads no
 * clock. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "base/clock.h"

#include <stdbool.h>

enum {
    PACER_QUEUE_SIZE = 256,
    BLIND_BYTES_PER_SECOND = 6000, /* what is sent over a link of which nothing can be learnt */
};

/* A limit on top of what the replies allow. */
typedef struct Budget {
    int bytes_per_second; /* 0 for none */
    bool is_guess;        /* the link is hidden behind something that answers for it */
} Budget;

/* What to ask the terminal at the end of a message. Acknowledgements are all alike, so a lost one
 * would put the count out for good. A fence is a second, different query: its reply settles
 * everything sent up to it. */
typedef enum Query { QUERY_NONE, QUERY_ACKNOWLEDGEMENT, QUERY_FENCE } Query;

/* A frame, or a probe: a query by itself, which counts as no bytes. */
typedef struct SentMessage {
    Micros sent_at;
    int bytes;
    int under_way; /* bytes unanswered once it was sent, its own among them */
    Micros since;  /* when the link can first have begun on those */
    bool fenced;
} SentMessage;

typedef struct Pacer {
    SentMessage queue[PACER_QUEUE_SIZE];
    int64_t sent, settled; /* counts of messages; those between are unanswered */
    int under_way;         /* bytes */

    bool answering;
    bool knows_round_trip, knows_rate;
    bool unaccounted; /* frames sent without a query may still be under way */
    Micros started_at, heard_at;
    Micros round_trip;    /* with nothing queued */
    Micros usual_wait;    /* what a reply takes beyond that, on average */
    Micros remeasure_at;  /* or NEVER */
    int bytes_per_second; /* that the link has been seen to carry */

    Micros jitter;      /* how far the delay moves by itself */
    Micros bunch_began; /* when the first of the replies that are arriving together was asked for */
    Micros last_asked_at; /* and the latest of them */

    bool fence_follows; /* the message just acknowledged had one, whose reply is still to come */
    Micros fenced_at;
    Micros probed_at, probe_patience; /* while nothing is heard, probes come ever more rarely */

    Budget budget;
    Micros budget_at; /* when the budget will have covered all that was sent */
    Micros waived_at; /* when the bytes left off the budget stop counting against more */
} Pacer;

void pacer_start(Pacer *pacer, Budget budget, Micros now);

/* The bytes a second that the pacer keeps to; 0 if it goes by the replies alone. */
int pacer_budget(const Pacer *pacer);

/* The bytes a second that can be sent, as far as is known; 0 before anything is. */
int pacer_capacity(const Pacer *pacer, Micros now);

/* Whether a frame may go now. */
bool pacer_admits(const Pacer *pacer, Micros now);

/* The most to send at once, as a larger frame would itself be late; 0 for no limit. */
int pacer_frame_limit(const Pacer *pacer);

/* Notes a message, and says how to end it. */
Query pacer_send(Pacer *pacer, int bytes, Micros now);

/* Takes the frame just sent, a whole new screen, off a budget that is only a guess. Most hidden
 * links are far faster than the guess, and should not wait for it. Only so much is waived. */
void pacer_waive(Pacer *pacer, int bytes, Micros now);

bool pacer_wants_probe(const Pacer *pacer, Micros now);

void pacer_hear_acknowledgement(Pacer *pacer, Micros now);
void pacer_hear_fence(Pacer *pacer, Micros now);

/* Whether a terminal that used to answer is overdue with a reply. */
bool pacer_is_stalled(const Pacer *pacer, Micros now);

/* Whether the terminal has been overdue for so long that it must be gone. */
bool pacer_is_abandoned(const Pacer *pacer, Micros now);

/* The next time at which one of the answers above may change without a reply. */
Micros pacer_deadline(const Pacer *pacer, bool frame_waits, Micros now);

/* How long a reply to a query sent now may fairly take; 0 if none is to be expected. */
Micros pacer_patience(const Pacer *pacer, Micros now);

#endif
