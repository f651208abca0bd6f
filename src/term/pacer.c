#include "pacer.h"

#include <arcade/fixed.h>

#define QUEUE_ALLOWED MILLISECONDS(60)   /* the delay that we are willing to cause */
#define QUEUE_NOTICED MILLISECONDS(100)  /* a delay that shows the rate to be overestimated */
#define QUEUE_ALARMING MILLISECONDS(250) /* a delay at which nothing more is sent */
#define FIRST_GUESS_JITTER MILLISECONDS(100)
#define JITTER_KNOWN_AFTER MILLISECONDS(5000)
#define JITTER_LIMIT MILLISECONDS(150)
#define JITTER_MEMORY MILLISECONDS(90000)
#define STALL_AFTER MILLISECONDS(600)
#define ABANDONED_AFTER (600 * ONE_SECOND)
#define FIRST_REPLY_WAIT MILLISECONDS(600) /* a mute terminal gets no frame for this long */
#define MUTE_AFTER MILLISECONDS(2000)
#define FENCE_INTERVAL MILLISECONDS(2000)
#define REMEASURE_AFTER MILLISECONDS(1500)
#define BUDGET_BURST MILLISECONDS(100)
#define LONGEST_FRAME MILLISECONDS(200) /* on the link */
#define WAIVER_MEMORY MILLISECONDS(10000)
#define WAIVER_COST_LIMIT MILLISECONDS(5000)

enum {
    FIRST_GUESS_BYTES_PER_SECOND = 800,
    LEAST_BYTES_PER_SECOND = 200,
    MOST_BYTES_PER_SECOND = 100000000,
    WAIVED_BYTES_PER_SECOND = 1000,
    LEAST_FRAME_LIMIT = 450,
    LEAST_TIMED_BYTES = 150,
    REPLIES_AVERAGED = 48,
};

void pacer_start(Pacer *pacer, Budget budget, Micros now)
{
    *pacer = (Pacer){
        .started_at = now,
        .remeasure_at = NEVER,
        .bytes_per_second = FIRST_GUESS_BYTES_PER_SECOND,
        .budget = budget,
    };
}

static bool is_idle(const Pacer *pacer)
{
    return pacer->settled == pacer->sent;
}

static const SentMessage *oldest(const Pacer *pacer)
{
    return &pacer->queue[pacer->settled % PACER_QUEUE_SIZE];
}

static void settle_oldest(Pacer *pacer)
{
    pacer->under_way -= oldest(pacer)->bytes;
    pacer->last_asked_at = oldest(pacer)->sent_at;
    pacer->settled++;
}

static Micros time_to_carry(int bytes, int bytes_per_second)
{
    return bytes * ONE_SECOND / bytes_per_second;
}

/* When the next reply is overdue by `grace`. */
static Micros overdue_at(const Pacer *pacer, Micros grace)
{
    if (!pacer->answering || is_idle(pacer))
        return NEVER;
    return later(oldest(pacer)->sent_at + pacer->round_trip, pacer->heard_at) +
           time_to_carry(oldest(pacer)->bytes, pacer->bytes_per_second) + grace;
}

int pacer_budget(const Pacer *pacer)
{
    const int given = pacer->budget.bytes_per_second;
    return given > 0 || pacer->answering ? given : BLIND_BYTES_PER_SECOND;
}

int pacer_capacity(const Pacer *pacer, Micros now)
{
    if (!pacer->answering && now < pacer->started_at + FIRST_REPLY_WAIT)
        return pacer->budget.bytes_per_second;
    const int budget = pacer_budget(pacer);
    if (!pacer->knows_rate)
        return budget;
    return budget > 0 ? int_min(budget, pacer->bytes_per_second) : pacer->bytes_per_second;
}

/* When the link will have carried all that is unanswered. It finished the last message to be
 * answered a round trip before that reply came, and it had not finished the next one a round trip
 * ago, or we would have heard. */
static Micros link_free_at(const Pacer *pacer, Micros now)
{
    Micros free_at = pacer->heard_at - pacer->round_trip;
    for (int64_t i = pacer->settled; i < pacer->sent; i++) {
        const SentMessage *message = &pacer->queue[i % PACER_QUEUE_SIZE];
        free_at = later(free_at, message->sent_at) +
                  time_to_carry(message->bytes, pacer->bytes_per_second);
        free_at = later(free_at, now - pacer->round_trip);
    }
    return free_at;
}

/* The delay beyond the round trip that a reply may have without a queue being to blame. */
static Micros excused_delay(const Pacer *pacer)
{
    const bool is_early = pacer->heard_at < pacer->started_at + JITTER_KNOWN_AFTER;
    return later(pacer->jitter, is_early ? FIRST_GUESS_JITTER : 0) * 5 / 2;
}

/* The earliest time at which the link may have room for a frame, or NEVER until a reply comes. */
static Micros link_opens_at(const Pacer *pacer, Micros now)
{
    if (!pacer->answering)
        return pacer->started_at + FIRST_REPLY_WAIT;
    if (is_idle(pacer))
        return 0;
    if (!pacer->knows_round_trip || !pacer->knows_rate ||
        now >= overdue_at(pacer, QUEUE_ALARMING + excused_delay(pacer)))
        return NEVER;
    const Micros expected = link_free_at(pacer, now) - QUEUE_ALLOWED;
    return expected > now && now >= overdue_at(pacer, 0) ? NEVER : expected;
}

static Micros opens_at(const Pacer *pacer, Micros now)
{
    const Micros budget_opens_at = pacer_budget(pacer) > 0 ? pacer->budget_at - BUDGET_BURST : 0;
    return later(budget_opens_at, link_opens_at(pacer, now));
}

bool pacer_admits(const Pacer *pacer, Micros now)
{
    return now >= opens_at(pacer, now);
}

int pacer_frame_limit(const Pacer *pacer)
{
    if (!pacer->answering)
        return 0;
    return int_max(LEAST_FRAME_LIMIT, (int)(pacer->bytes_per_second * LONGEST_FRAME / ONE_SECOND));
}

/* A probe carries a fence, and so does a frame every two seconds. None is added while the oldest
 * unanswered message has one: if that message's replies were lost, the replies to the new fence
 * would be taken for them, and the loss would go unnoticed. */
static bool needs_fence(const Pacer *pacer, int bytes, Micros now)
{
    return (is_idle(pacer) || !oldest(pacer)->fenced) &&
           (bytes == 0 || now > pacer->fenced_at + FENCE_INTERVAL);
}

Query pacer_send(Pacer *pacer, int bytes, Micros now)
{
    if (pacer_budget(pacer) > 0)
        pacer->budget_at = later(pacer->budget_at, now) + time_to_carry(bytes, pacer_budget(pacer));
    if (!pacer->answering && now > pacer->started_at + MUTE_AFTER) {
        pacer->unaccounted = true;
        return QUERY_NONE;
    }

    if (pacer->sent - pacer->settled == PACER_QUEUE_SIZE)
        settle_oldest(pacer);
    const Micros since = is_idle(pacer) ? now : later(pacer->heard_at, oldest(pacer)->sent_at);
    const bool fenced = needs_fence(pacer, bytes, now);
    pacer->under_way += bytes;
    pacer->queue[pacer->sent++ % PACER_QUEUE_SIZE] = (SentMessage){.sent_at = now,
                                                                   .bytes = bytes,
                                                                   .under_way = pacer->under_way,
                                                                   .since = since,
                                                                   .fenced = fenced};
    if (bytes == 0) {
        const bool unheard = pacer->heard_at < pacer->probed_at;
        pacer->probe_patience =
            unheard ? 2 * pacer->probe_patience : QUEUE_ALARMING + pacer->round_trip;
        pacer->probed_at = now;
    }
    if (fenced)
        pacer->fenced_at = now;
    return fenced ? QUERY_FENCE : QUERY_ACKNOWLEDGEMENT;
}

void pacer_waive(Pacer *pacer, int bytes, Micros now)
{
    const bool is_guess =
        pacer->budget.is_guess || (pacer->budget.bytes_per_second == 0 && !pacer->answering);
    if (!is_guess || pacer->waived_at > now + WAIVER_MEMORY)
        return;
    pacer->budget_at -= time_to_carry(bytes, pacer_budget(pacer));
    pacer->waived_at = later(pacer->waived_at, now) +
                       earlier(time_to_carry(bytes, WAIVED_BYTES_PER_SECOND), WAIVER_COST_LIMIT);
}

/* When to send a probe because a reply is overdue. The reply may just have been lost, and the
 * probe's fence finds that out before the silence is taken for a stalled link. */
static Micros probe_at(const Pacer *pacer)
{
    const Micros again =
        pacer->heard_at < pacer->probed_at ? pacer->probed_at + pacer->probe_patience : 0;
    return later(overdue_at(pacer, QUEUE_ALARMING), again);
}

/* A probe on an empty link measures the round trip. */
bool pacer_wants_probe(const Pacer *pacer, Micros now)
{
    return pacer->sent == 0 || (pacer->answering && !pacer->knows_round_trip && is_idle(pacer)) ||
           now >= probe_at(pacer);
}

static void learn_round_trip(Pacer *pacer, const SentMessage *message, Micros now)
{
    const Micros took = later(1, now - message->sent_at);
    const bool had_link_alone = message->under_way == 0;
    const bool is_longer = took > pacer->round_trip + excused_delay(pacer) || pacer->settled == 0;
    if (took < pacer->round_trip || (had_link_alone && is_longer))
        pacer->round_trip = took;
    if (now >= pacer->remeasure_at)
        pacer->knows_round_trip = false;
    if (!had_link_alone)
        return;

    /* A first reply that came after frames had gone may have been held up with them. */
    pacer->knows_round_trip = !pacer->unaccounted && (pacer->settled > 0 || pacer->sent == 1);
    pacer->unaccounted = false;
    pacer->remeasure_at = NEVER;
}

/* A queue spaces replies out, as the link carries one message after another. Replies that arrive
 * together, though they were asked for one by one, show instead that the delay itself has fallen,
 * and by how much. */
static void learn_jitter(Pacer *pacer, const SentMessage *message, Micros now)
{
    const Micros gap = now - pacer->heard_at;
    const bool is_bunched = 4 * gap < message->sent_at - pacer->last_asked_at &&
                            2 * gap < time_to_carry(message->bytes, pacer->bytes_per_second);
    if (!is_bunched)
        pacer->bunch_began = message->sent_at;
    pacer->jitter -= pacer->jitter * earlier(gap, JITTER_MEMORY) / JITTER_MEMORY;
    pacer->jitter =
        later(pacer->jitter, earlier(message->sent_at - pacer->bunch_began, JITTER_LIMIT));
}

/* One reply that was long held up says little of the next. */
static void learn_usual_wait(Pacer *pacer, const SentMessage *message, Micros now)
{
    const Micros wait = earlier(now - message->sent_at - pacer->round_trip, JITTER_LIMIT);
    pacer->usual_wait += (wait - pacer->usual_wait) / REPLIES_AVERAGED;
}

static int rate_of(int bytes, Micros time)
{
    const int64_t rate = bytes * ONE_SECOND / later(1, time);
    return rate > MOST_BYTES_PER_SECOND ? MOST_BYTES_PER_SECOND
                                        : int_max(LEAST_BYTES_PER_SECOND, (int)rate);
}

/* Any reply gives a lower bound on the link's rate, so it may raise the estimate. The estimate is
 * lowered only by a reply that a queue has held up.
 *
 * The first probe follows some 50 bytes that set the terminal up, so the round trip may include
 * their time. A frame that is not much larger would seem to take no time beyond it. */
static void learn_rate(Pacer *pacer, const SentMessage *message, Micros now)
{
    const Micros beyond_round_trip = now - message->sent_at - pacer->round_trip;
    const Micros queued =
        beyond_round_trip - time_to_carry(message->bytes, pacer->bytes_per_second);
    if (message->bytes == 0)
        return;

    const Micros timing_error = MILLISECONDS(2) + pacer->round_trip / 20;
    const int of_all = rate_of(message->under_way, now - message->since);
    const int of_own = rate_of(message->bytes, beyond_round_trip + timing_error);
    const bool trusts_round_trip = pacer->knows_round_trip && message->bytes >= LEAST_TIMED_BYTES &&
                                   beyond_round_trip > -timing_error / 2;
    const int seen = trusts_round_trip ? int_max(of_all, of_own) : of_all;
    if (seen > pacer->bytes_per_second || !pacer->knows_rate) {
        pacer->bytes_per_second = seen;
    } else if (queued > QUEUE_NOTICED + excused_delay(pacer)) {
        /* The delay may instead mean that the round trip has grown, so measure that again. */
        pacer->remeasure_at = earlier(pacer->remeasure_at, now + REMEASURE_AFTER);
        pacer->bytes_per_second = (pacer->bytes_per_second + seen) / 2;
    }
    pacer->knows_rate = true;
}

void pacer_hear_acknowledgement(Pacer *pacer, Micros now)
{
    pacer->fence_follows = !is_idle(pacer) && oldest(pacer)->fenced;
    if (!is_idle(pacer)) {
        const SentMessage *message = oldest(pacer);
        learn_jitter(pacer, message, now);
        learn_rate(pacer, message, now);
        learn_round_trip(pacer, message, now);
        learn_usual_wait(pacer, message, now);
        settle_oldest(pacer);
    }
    pacer->answering = true;
    pacer->heard_at = now;
}

/* A fence's reply that does not follow its own acknowledgement shows that acknowledgements were
 * lost. Every message up to the latest fence that can have been answered by now is then settled. */
void pacer_hear_fence(Pacer *pacer, Micros now)
{
    int64_t end = pacer->fence_follows ? pacer->settled : pacer->sent;
    for (; end > pacer->settled; end--) {
        const SentMessage *message = &pacer->queue[(end - 1) % PACER_QUEUE_SIZE];
        if (message->fenced && message->sent_at + pacer->round_trip / 2 <= now)
            break;
    }
    while (pacer->settled < end)
        settle_oldest(pacer);
    pacer->bunch_began = pacer->last_asked_at;
    pacer->fence_follows = false;
    pacer->heard_at = now;
}

/* On a long link, a probe's reply needs more time than is left of the usual wait. */
static Micros stall_at(const Pacer *pacer)
{
    return overdue_at(pacer,
                      later(STALL_AFTER, QUEUE_ALARMING + pacer->round_trip + QUEUE_NOTICED));
}

bool pacer_is_stalled(const Pacer *pacer, Micros now)
{
    return now >= stall_at(pacer);
}

bool pacer_is_abandoned(const Pacer *pacer, Micros now)
{
    return now >= overdue_at(pacer, ABANDONED_AFTER);
}

Micros pacer_deadline(const Pacer *pacer, bool frame_waits, Micros now)
{
    Micros deadline = earlier(probe_at(pacer), overdue_at(pacer, ABANDONED_AFTER));
    if (stall_at(pacer) > now)
        deadline = earlier(deadline, stall_at(pacer));
    if (frame_waits)
        deadline = earlier(deadline, opens_at(pacer, now));
    return deadline;
}

Micros pacer_patience(const Pacer *pacer, Micros now)
{
    if (!pacer->answering)
        return later(0, pacer->started_at + MUTE_AFTER - now);
    return MUTE_AFTER +
           earlier(time_to_carry(pacer->under_way, pacer->bytes_per_second), 3 * ONE_SECOND);
}
