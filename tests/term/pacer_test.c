/* The pacer and the choice of detail against a simulated clock and link, a millisecond at a time.
 */
#include "support/test.h"
#include "term/detail.h"
#include "term/pacer.h"

enum { REPLY_LIMIT = 1 << 15 };

typedef struct Wire {
    int rate, delay_ms, jitter_ms, loss_percent; /* bytes a second; each way; at most; of replies */
    int frame_bytes;
    int wander_ms; /* added each way, at most; drawn anew four times a second */
    bool mute;
    uint64_t seed;
    Micros dead_until;

    Pacer pacer;
    Detail detail;
    Random random;
    Micros now, free_at, frame_due, held_since;
    int unsent; /* of a frame that goes in parts */
    struct {
        Micros at;
        bool fence;
    } replies[REPLY_LIMIT];
    int replies_sent, replies_heard;
} Wire;

typedef struct Figures {
    int frames_per_second, bytes_per_second;
    int age_p95_ms, oldest_ms;
    int changes;       /* of detail */
    Micros stalled_at; /* 0 if never */
} Figures;

static void add_reply(Wire *wire, Micros at, bool fence)
{
    if (wire->mute || random_below(&wire->random, 100) < wire->loss_percent)
        return;
    wire->replies[wire->replies_sent].at = at;
    wire->replies[wire->replies_sent++].fence = fence;
}

static Micros one_way(const Wire *wire, Micros at)
{
    Random slot = {(uint64_t)(at / MILLISECONDS(250)) + wire->seed};
    return MILLISECONDS(wire->delay_ms + random_below(&slot, wire->wander_ms + 1));
}

/* Returns the message's age when it arrives. */
static Micros transmit(Wire *wire, int bytes)
{
    const Query query = pacer_send(&wire->pacer, bytes, wire->now);
    wire->free_at =
        later(later(wire->free_at, wire->now), wire->dead_until) + bytes * ONE_SECOND / wire->rate;
    const Micros arrival = wire->free_at + one_way(wire, wire->now);
    const Micros back = arrival + one_way(wire, arrival) +
                        MILLISECONDS(random_below(&wire->random, wire->jitter_ms + 1));
    if (query != QUERY_NONE)
        add_reply(wire, back, false);
    if (query == QUERY_FENCE)
        add_reply(wire, back, true);
    return arrival - wire->now;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* The first frame is a whole screen. Returns the age of what was sent, in milliseconds. */
static int send_frame(Wire *wire, Figures *figures)
{
    if (wire->unsent == 0)
        wire->unsent = wire->frame_due == 0 ? 4000 : wire->frame_bytes;
    const int limit = pacer_frame_limit(&wire->pacer);
    const int bytes = limit > 0 ? int_min(limit, wire->unsent) : wire->unsent;
    const int age_ms = (int)(transmit(wire, bytes) / 1000);
    wire->unsent -= bytes;
    figures->changes +=
        detail_note_frame(&wire->detail, bytes, wire->now - earlier(wire->held_since, wire->now),
                          pacer_capacity(&wire->pacer, wire->now), wire->now);
    wire->held_since = NEVER;
    wire->frame_due = later(wire->frame_due + ONE_SECOND / 30, wire->now + ONE_SECOND / 60);
    return age_ms;
}

/* Offers 30 frames a second. */
static Figures play(Wire *wire, int seconds)
{
    int ages[30 * 60 + 1];
    int frames = 0;
    Figures figures = {0};
    for (const Micros end = wire->now + seconds * ONE_SECOND; wire->now < end; wire->now += 1000) {
        while (wire->replies_heard < wire->replies_sent &&
               wire->replies[wire->replies_heard].at <= wire->now)
            (wire->replies[wire->replies_heard++].fence
                 ? pacer_hear_fence
                 : pacer_hear_acknowledgement)(&wire->pacer, wire->now);
        if (pacer_wants_probe(&wire->pacer, wire->now))
            transmit(wire, 0);
        if (!figures.stalled_at && pacer_is_stalled(&wire->pacer, wire->now))
            figures.stalled_at = wire->now;
        if (wire->now >= wire->frame_due && pacer_admits(&wire->pacer, wire->now))
            ages[frames++] = send_frame(wire, &figures);
        else if (wire->now >= wire->frame_due && pacer_capacity(&wire->pacer, wire->now) > 0)
            wire->held_since = earlier(wire->held_since, wire->now);
    }
    qsort(ages, (size_t)frames, sizeof *ages, compare_ints);
    figures.frames_per_second = frames / seconds;
    figures.bytes_per_second = frames * wire->frame_bytes / seconds;
    figures.age_p95_ms = frames > 0 ? ages[frames * 95 / 100] : 0;
    figures.oldest_ms = frames > 0 ? ages[frames - 1] : 0;
    return figures;
}

static Wire *plug_in(Wire like, int budget)
{
    static Wire wire;
    wire = like;
    wire.held_since = NEVER;
    wire.detail = detail_new(budget, 0);
    pacer_start(&wire.pacer, (Budget){budget, false}, 0);
    return &wire;
}

static Wire *connect(Wire like, int budget)
{
    Wire *wire = plug_in(like, budget);
    ck_assert_int_eq(play(wire, 6).stalled_at, 0);
    return wire;
}

static const struct {
    int rate, delay_ms, jitter_ms, loss_percent, frame_bytes;
    int least_frames, most_age_ms;
    bool tight;
} links[] = {
    {10000000, 0, 0, 0, 400, 29, 5, false},     {1000000, 100, 0, 0, 400, 29, 110, false},
    {1000000, 200, 0, 0, 400, 29, 210, false},  {1000000, 100, 60, 0, 400, 27, 110, false},
    {1000000, 100, 20, 2, 400, 24, 110, false}, {7000, 100, 0, 0, 100, 29, 150, false},
    {7000, 100, 0, 0, 400, 16, 350, true},      {7000, 100, 40, 2, 400, 13, 420, true},
    {1000, 100, 0, 0, 100, 8, 500, true},       {1000, 100, 0, 0, 600, 1, 700, true},
};

/* Where replies are lost, a minute's figures spread. On the slow link the frames are 15.8 a second,
 * give or take 1, and the age 324 ms, give or take 33. So the bounds lie three deviations out, and
 * one minute in ten may miss them. */
TEST_EACH(the_picture_is_never_late, LENGTH(links))
{
    enum { SEEDS = 20, MINUTES = 3 };
    const bool is_lossy = links[each].loss_percent > 0;
    int misses = 0;
    for (int seed = 0; seed < (links[each].jitter_ms > 0 ? SEEDS : 1); seed++) {
        Wire *wire = plug_in((Wire){.rate = links[each].rate,
                                    links[each].delay_ms,
                                    links[each].jitter_ms,
                                    links[each].loss_percent,
                                    links[each].frame_bytes,
                                    .random = {(uint64_t)seed}},
                             0);
        ck_assert(play(wire, 6).stalled_at == 0 || is_lossy);
        for (int minute = 0; minute < MINUTES; minute++) {
            const Figures figures = play(wire, 60);
            misses += figures.frames_per_second < links[each].least_frames ||
                      figures.age_p95_ms > links[each].most_age_ms;
            ck_assert(is_lossy ||
                      (figures.stalled_at == 0 && wire->detail.tight == links[each].tight));
        }
    }
    ck_assert_int_le(misses, is_lossy ? SEEDS * MINUTES / 10 : 0);
}

TEST(the_window_follows_a_link_that_changes)
{
    Wire *wire = connect((Wire){.rate = 1000000, .delay_ms = 20, .frame_bytes = 400}, 0);
    wire->rate = 4000;
    play(wire, 3);
    ck_assert_int_le(play(wire, 20).age_p95_ms, 350);
    wire->rate = 1000000;
    wire->delay_ms = 220;
    play(wire, 15);
    ck_assert_int_ge(play(wire, 20).frames_per_second, 28);
}

TEST_EACH(a_delay_that_wanders_is_not_taken_for_a_queue, 20)
{
    Wire *wire = connect((Wire){.rate = 100000,
                                .delay_ms = 40,
                                .frame_bytes = each % 2 ? 120 : 700,
                                .wander_ms = 150,
                                .seed = 1000 * (uint64_t)each},
                         0);
    for (int window = 0; window < 6; window++) {
        ck_assert(!wire->detail.tight);
        const Figures figures = play(wire, 10);
        ck_assert_int_ge(figures.frames_per_second, 26);
        ck_assert_int_eq(figures.stalled_at, 0);
    }
}

TEST_EACH(nor_does_it_hide_a_queue_for_long, 5)
{
    Wire *wire = connect((Wire){.rate = 7000,
                                .delay_ms = 40,
                                .frame_bytes = 400,
                                .wander_ms = 150,
                                .seed = 1000 * (uint64_t)each},
                         0);
    const Figures figures = play(wire, 60);
    ck_assert_int_ge(figures.frames_per_second, 13);
    ck_assert_int_le(figures.age_p95_ms, 700);
}

TEST(not_even_the_first_screen_is_late_on_a_crawling_link)
{
    for (int delay_ms = 0; delay_ms <= 250; delay_ms += 25) {
        Wire *wire = plug_in((Wire){.rate = 1000, .delay_ms = delay_ms, .frame_bytes = 480}, 0);
        ck_assert_int_le(play(wire, 20).oldest_ms, 600 + delay_ms);
    }
}

/* The first query follows the bytes that set the terminal up, 50 here, so its reply is later than
 * that of a query by itself. A small frame can then be answered as soon, though the link is no
 * faster. */
TEST(a_small_frame_does_not_make_a_crawling_link_look_fast)
{
    for (int bytes = 5; bytes <= 305; bytes += 20) {
        Wire *wire = plug_in((Wire){.rate = 1000, .delay_ms = 130, .frame_bytes = bytes}, 0);
        wire->free_at = MILLISECONDS(50);
        play(wire, 10);
        ck_assert_int_le(pacer_capacity(&wire->pacer, wire->now), 1400);
    }
}

TEST(a_first_answer_that_comes_late_does_not_pass_for_the_round_trip)
{
    Wire *wire = plug_in(
        (Wire){.rate = 1000, .delay_ms = 100, .frame_bytes = 480, .dead_until = 3 * ONE_SECOND}, 0);
    play(wire, 30);
    ck_assert_int_le(wire->pacer.round_trip, MILLISECONDS(210));
    ck_assert_int_le(play(wire, 30).age_p95_ms, 700);
}

TEST(the_picture_shrinks_at_once_stays_so_and_grows_with_the_link)
{
    Wire *wire = plug_in((Wire){.rate = 7000, .delay_ms = 100, .frame_bytes = 1500}, 0);
    play(wire, 2);
    ck_assert(wire->detail.tight && abs(wire->detail.picture_budget - 7000) < 1500);
    wire->frame_bytes = 200;
    for (int minute = 0; minute < 5; minute++)
        ck_assert_int_eq(play(wire, 60).changes, 0);
    wire->rate = 1000000;
    ck_assert_int_le(play(wire, 10).changes, 1);
    play(wire, 20);
    ck_assert(!wire->detail.tight && wire->detail.picture_budget > 14000);
}

TEST(decoration_that_does_not_fit_is_tried_ever_more_rarely)
{
    Wire *wire = connect((Wire){.rate = 7000, .delay_ms = 100, .frame_bytes = 600}, 0);
    int changes = 0;
    for (int second = 0; second < 600; second++) {
        wire->frame_bytes = wire->detail.tight ? 60 : 600;
        changes += play(wire, 1).changes;
    }
    ck_assert(changes >= 4 && changes <= 12);
}

TEST(a_terminal_that_is_silent_for_ten_minutes_is_given_up)
{
    Wire *wire = connect((Wire){.rate = 1000000, .delay_ms = 10, .frame_bytes = 200}, 0);
    wire->mute = true;
    for (int minute = 1; minute <= 11; minute++) {
        play(wire, 59);
        ck_assert_int_eq(pacer_is_abandoned(&wire->pacer, wire->now), minute == 11);
        ck_assert_int_le(pacer_deadline(&wire->pacer, false, wire->now), 607 * ONE_SECOND);
    }
}

TEST(a_stall_is_noticed_in_time_and_passes)
{
    Wire *wire = connect((Wire){.rate = 1000000, .delay_ms = 10, .frame_bytes = 200}, 0);
    const Micros began = wire->now;
    wire->dead_until = began + 5 * ONE_SECOND;
    const Micros noticed = play(wire, 6).stalled_at - began;
    ck_assert(noticed > MILLISECONDS(550) && noticed < MILLISECONDS(750));
    const Figures after = play(wire, 5);
    ck_assert_int_eq(after.stalled_at, 0);
    ck_assert_int_ge(after.frames_per_second, 28);
}

TEST_EACH(replies_that_are_lost_for_good_do_not_stop_the_picture, 4)
{
    Wire *wire = connect((Wire){.rate = 1000000, .delay_ms = 50, .frame_bytes = 200}, 0);
    wire->mute = true;
    ck_assert_int_ne(play(wire, 1 + each).stalled_at, 0);
    wire->mute = false;
    play(wire, 4 + each);
    ck_assert_int_ge(play(wire, 5).frames_per_second, 28);
}

TEST(a_mute_terminal_and_a_given_bandwidth_keep_to_a_budget)
{
    Figures figures = play(connect((Wire){.rate = 7000, .frame_bytes = 400, .mute = true}, 0), 60);
    ck_assert_int_le(abs(figures.bytes_per_second - BLIND_BYTES_PER_SECOND), 100);
    ck_assert_int_le(figures.age_p95_ms, 200);
    ck_assert_int_eq(figures.stalled_at, 0);
    figures = play(connect((Wire){.rate = 1000000, .frame_bytes = 400}, 2000), 60);
    ck_assert_int_le(abs(figures.bytes_per_second - 2000), 50);
}
