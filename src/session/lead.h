/* How many ticks the picture is drawn ahead of the run. It follows the link's delay slowly, so that
 * jitter does not make the picture stutter. */
#ifndef SESSION_LEAD_H
#define SESSION_LEAD_H

enum {
    LEAD_TICK_LIMIT = 15, /* a longer guess is too often wrong */
    LEAST_LEAD_MS = 45    /* of a measured delay; a shorter one is not felt */
};

/* Starts zeroed. */
typedef struct Lead {
    int ticks;
    int ticks_off; /* for which it has been too short, or if negative too long */
} Lead;

/* For a delay that is given, and for the start of play, when nothing has moved yet. */
Lead lead_for_delay(int milliseconds);
Lead lead_for_measured_delay(int milliseconds);

/* To be called once a tick. It changes by one tick at a time. */
void lead_follow(Lead *lead, int measured_milliseconds);

#endif
