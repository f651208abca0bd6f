/* The way out to the terminal: writes frames and probes when the pacer allows, and follows what
 * that shows about the link. */
#ifndef TERM_SENDER_H
#define TERM_SENDER_H

#include "detail.h"
#include "pacer.h"

#include <arcade/memory.h>

/* How far a new screen has got on its way to the player. */
typedef enum Arrival { ARRIVAL_UNSENT, ARRIVAL_SENT, ARRIVAL_DONE } Arrival;

/* Starts zeroed. */
typedef struct Sender {
    Buffer output; /* goes with the next frame or probe */
    Pacer pacer;
    Detail detail;
    Arrival arrival;
    Micros held_since; /* when the frame that is due began to wait for the link, or NEVER */
    bool stalled;
    bool is_in_narrow_pane; /* if it is in a multiplexer at all */
    int frames_counted, bytes_counted;
} Sender;

/* Forgets all about the link, and sends the first probe. `bytes_per_second` is 0 to choose. */
void sender_start(Sender *sender, int bytes_per_second);

void sender_probe(Sender *sender);

/* Probes, notices a stall or its end, and gives up on a terminal that is gone. */
void sender_watch(Sender *sender, Micros now);

/* Whether the link has carried the last new screen. */
bool sender_has_delivered(Sender *sender, Micros now);

/* For a frame that is due: whether it may go now. If not, it counts as waiting. */
bool sender_admits(Sender *sender, Micros now);

/* Sends the output as a frame, which may be only a part of its picture. True if the picture should
 * now be drawn with more detail or less. */
bool sender_send_frame(Sender *sender, bool is_whole);

#endif
