#include "pacer.h"

#include <arcade/fixed.h>

#define QUEUE_ALLOWED MILLISECONDS(100) /* the delay that we are willing to cause */
#define QUEUE_NOTICED MILLISECONDS(50)  /* a delay that is more than noise */
#define QUEUE_ALARMING MILLISECONDS(250)
#define STALL_AFTER MILLISECONDS(600)
#define MUTE_AFTER MILLISECONDS(2000)
#define FENCE_INTERVAL MILLISECONDS(2000)
#define REMEASURE_AFTER MILLISECONDS(6000)
#define BUDGET_BURST MILLISECONDS(100)
#define PRESSURE_LIMIT MILLISECONDS(600)
#define LEAN_FOR MILLISECONDS(20000)

enum {
    FIRST_GUESS_BYTES_PER_SECOND = 800,
    LEAST_BYTES_PER_SECOND = 200,
    CRAWLING_BYTES_PER_SECOND = 2500,
    LEAST_FRAME_LIMIT = 450,
};

void pacer_start(Pacer *pacer, int budget, Micros now)
{
    *pacer = (Pacer){
        .started_at = now,
        .prompt_at = now,
        .bytes_per_second = FIRST_GUESS_BYTES_PER_SECOND,
        .budget = budget,
        .held_since = NEVER,
    };
}

static bool is_idle(const Pacer *pacer)
{
    return pacer->settled == pacer->sent;
}

static const Message *oldest(const Pacer *pacer)
{
    return &pacer->queue[pacer->settled % PACER_QUEUE_SIZE];
}

static void settle_oldest(Pacer *pacer)
{
    pacer->under_way -= oldest(pacer)->bytes;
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
    return pacer->budget > 0 || pacer->answering ? pacer->budget : BLIND_BYTES_PER_SECOND;
}

static Micros budget_opens_at(const Pacer *pacer)
{
    return pacer_budget(pacer) > 0 ? pacer->budget_at - BUDGET_BURST : 0;
}

static bool window_is_open(const Pacer *pacer, Micros now)
{
    if (!pacer->answering || is_idle(pacer))
        return true;
    const Micros window = pacer->round_trip + QUEUE_ALLOWED;
    return pacer->measured && time_to_carry(pacer->under_way, pacer->bytes_per_second) <= window &&
           now < oldest(pacer)->sent_at + pacer->round_trip + QUEUE_ALARMING;
}

/* Waiting builds pressure, which leaks away at a sixth of that pace. So one large frame does not
 * make a link tight, but steady waiting soon does. */
static void note_wait(Pacer *pacer, Micros now)
{
    const Micros waited = earlier(now - earlier(pacer->held_since, now), PRESSURE_LIMIT / 2);
    pacer->pressure = later(0, pacer->pressure - (now - pacer->pressure_at) / 6) + waited;
    pacer->pressure_at = now;
    pacer->held_since = NEVER;
    if (pacer->pressure > PRESSURE_LIMIT) {
        pacer->pressure = PRESSURE_LIMIT;
        pacer->lean_until = now + LEAN_FOR;
    }
}

bool pacer_admits(Pacer *pacer, Micros now)
{
    const bool admitted = now >= budget_opens_at(pacer) && window_is_open(pacer, now);
    if (admitted)
        note_wait(pacer, now);
    else
        pacer->held_since = earlier(pacer->held_since, now);
    return admitted;
}

int pacer_frame_limit(const Pacer *pacer)
{
    if (!pacer->answering || pacer->bytes_per_second > CRAWLING_BYTES_PER_SECOND)
        return 0;
    return int_max(LEAST_FRAME_LIMIT, pacer->bytes_per_second / 2);
}

/* Not while the oldest message has one. Were that one's replies lost, the new ones would pass for
 * them, and show nothing. */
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
    pacer->queue[pacer->sent++ % PACER_QUEUE_SIZE] =
        (Message){now, bytes, pacer->under_way, since, fenced};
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

/* Silence may only mean a lost reply, which a fence clears up before it looks like a stall. */
static Micros probe_at(const Pacer *pacer)
{
    const Micros again =
        pacer->heard_at < pacer->probed_at ? pacer->probed_at + pacer->probe_patience : 0;
    return later(overdue_at(pacer, QUEUE_ALARMING), again);
}

bool pacer_wants_probe(const Pacer *pacer, Micros now)
{
    /* The first probe may have travelled in one packet with the first screen. And if every reply is
     * slow, perhaps the route has grown longer. A probe on an empty link tells.
     */
    const bool doubt = is_idle(pacer) && pacer->answering &&
                       (!pacer->measured || pacer->heard_at > pacer->prompt_at + REMEASURE_AFTER);
    return pacer->sent == 0 || doubt || now >= probe_at(pacer);
}

static void learn_from(Pacer *pacer, const Message *message, Micros now)
{
    const Micros took = later(1, now - message->sent_at);
    if (message->under_way == 0 || took < pacer->round_trip)
        pacer->round_trip = took;
    if (message->under_way == 0 && pacer->settled > 0) {
        pacer->measured = !pacer->unaccounted;
        pacer->unaccounted = false;
    }
    const Micros queued = took - pacer->round_trip;
    if (queued < QUEUE_NOTICED)
        pacer->prompt_at = now;
    if (message->bytes == 0)
        return;

    /* A prompt reply only shows that the link can do this much; a slow one, that it can do no
     * more. */
    const int seen = (int)earlier(message->under_way * ONE_SECOND / later(1, now - message->since),
                                  INT32_MAX / 4);
    if (seen > pacer->bytes_per_second || queued > QUEUE_ALARMING)
        pacer->bytes_per_second = seen;
    else if (queued > QUEUE_NOTICED)
        pacer->bytes_per_second = (3 * pacer->bytes_per_second + seen) / 4;
    pacer->bytes_per_second = int_max(pacer->bytes_per_second, LEAST_BYTES_PER_SECOND);
}

void pacer_hear_acknowledgement(Pacer *pacer, Micros now)
{
    pacer->answering = true;
    pacer->heard_at = now;
    pacer->fence_follows = !is_idle(pacer) && oldest(pacer)->fenced;
    if (is_idle(pacer))
        return;
    learn_from(pacer, oldest(pacer), now);
    settle_oldest(pacer);
}

/* Out of turn, it shows that acknowledgements were lost, and settles all up to the latest fence
 * that can have been answered by now. */
void pacer_hear_fence(Pacer *pacer, Micros now)
{
    int64_t end = pacer->fence_follows ? pacer->settled : pacer->sent;
    for (; end > pacer->settled; end--) {
        const Message *message = &pacer->queue[(end - 1) % PACER_QUEUE_SIZE];
        if (message->fenced && message->sent_at + pacer->round_trip / 2 <= now)
            break;
    }
    while (pacer->settled < end)
        settle_oldest(pacer);
    pacer->fence_follows = false;
    pacer->heard_at = now;
}

/* On a long link, a probe's reply needs more time than is left of the usual wait. */
static Micros stall_at(const Pacer *pacer)
{
    return overdue_at(pacer,
                      later(STALL_AFTER, QUEUE_ALARMING + pacer->round_trip + QUEUE_ALLOWED));
}

bool pacer_is_stalled(const Pacer *pacer, Micros now)
{
    return now >= stall_at(pacer);
}

bool pacer_is_tight(const Pacer *pacer, Micros now)
{
    return now < pacer->lean_until;
}

Micros pacer_deadline(const Pacer *pacer, bool frame_waits, Micros now)
{
    Micros deadline = probe_at(pacer);
    if (stall_at(pacer) > now)
        deadline = earlier(deadline, stall_at(pacer));
    if (frame_waits && budget_opens_at(pacer) > now)
        deadline = earlier(deadline, budget_opens_at(pacer));
    return deadline;
}

Micros pacer_patience(const Pacer *pacer, Micros now)
{
    if (!pacer->answering)
        return later(0, pacer->started_at + MUTE_AFTER - now);
    return MUTE_AFTER +
           earlier(time_to_carry(pacer->under_way, pacer->bytes_per_second), 3 * ONE_SECOND);
}
