#include "sender.h"

#include "multiplexer.h"
#include "tty.h"

#include <string.h>

#define ASK_FOR_ACKNOWLEDGEMENT "\033[5n"

static void send_output(Sender *sender, int bytes)
{
    const Query query = pacer_send(&sender->pacer, bytes, clock_now());
    if (query != QUERY_NONE)
        buffer_add_text(&sender->output, ASK_FOR_ACKNOWLEDGEMENT);
    sender->bytes_counted += sender->output.size;
    tty_write(&sender->output, query == QUERY_FENCE);
}

void sender_probe(Sender *sender)
{
    send_output(sender, 0);
}

void sender_start(Sender *sender, int bytes_per_second)
{
    Budget budget = {.bytes_per_second = bytes_per_second};
    if (bytes_per_second == 0 && multiplexer_hides_link())
        budget = (Budget){.bytes_per_second = BLIND_BYTES_PER_SECOND, .is_guess = true};
    pacer_start(&sender->pacer, budget, clock_now());
    sender->detail = detail_new(budget.bytes_per_second, clock_now());
    sender->held_since = NEVER;
    sender_probe(sender);
}

void sender_watch(Sender *sender, Micros now)
{
    if (pacer_wants_probe(&sender->pacer, now))
        sender_probe(sender);
    if (pacer_is_abandoned(&sender->pacer, now))
        tty_give_up();
    sender->stalled = pacer_is_stalled(&sender->pacer, now);
}

bool sender_has_delivered(Sender *sender, Micros now)
{
    if (sender->arrival == ARRIVAL_SENT && pacer_admits(&sender->pacer, now))
        sender->arrival = ARRIVAL_DONE;
    return sender->arrival == ARRIVAL_DONE;
}

/* Waiting for the first replies says nothing about the link's rate. */
bool sender_admits(Sender *sender, Micros now)
{
    if (pacer_admits(&sender->pacer, now))
        return true;
    if (pacer_capacity(&sender->pacer, now) > 0)
        sender->held_since = earlier(sender->held_since, now);
    return false;
}

bool sender_send_frame(Sender *sender, bool is_whole)
{
    const Micros now = clock_now();
    const Micros waited = now - earlier(sender->held_since, now);
    const bool is_new_screen = sender->arrival == ARRIVAL_UNSENT;
    sender->held_since = NEVER;
    if (is_new_screen && is_whole)
        sender->arrival = ARRIVAL_SENT;
    if (sender->output.size == 0)
        return false;

    /* To place a frame in a narrow pane, tmux sends about an eighth more than it was given. */
    int bytes = sender->output.size + (int)strlen(ASK_FOR_ACKNOWLEDGEMENT);
    if (sender->is_in_narrow_pane && sender->pacer.budget.is_guess)
        bytes += bytes / 8;
    sender->frames_counted++;
    send_output(sender, bytes);
    if (is_new_screen)
        pacer_waive(&sender->pacer, bytes, now);
    return detail_note_frame(&sender->detail, bytes, waited, pacer_capacity(&sender->pacer, now),
                             now);
}
