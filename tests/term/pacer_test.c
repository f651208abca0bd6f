/* The pacer against a simulated clock and link, a millisecond at a time. */
#include "support/test.h"
#include "term/pacer.h"

enum { REPLY_LIMIT = 1 << 14 };

typedef struct Wire {
    int rate, delay_ms, jitter_ms, loss_percent; /* bytes a second; each way; at most; of replies */
    int frame_bytes;
    bool mute;
    Micros dead_until;

    Pacer pacer;
    Random random;
    Micros now, free_at, frame_due;
    struct {
        Micros at;
        bool fence;
    } replies[REPLY_LIMIT];
    int replies_sent, replies_heard;
} Wire;

typedef struct Figures {
    int frames_per_second, bytes_per_second;
    int age_p95_ms;
    Micros stalled_at; /* 0 if never */
} Figures;

static void add_reply(Wire *wire, Micros at, bool fence)
{
    if (wire->mute || random_below(&wire->random, 100) < wire->loss_percent)
        return;
    wire->replies[wire->replies_sent].at = at;
    wire->replies[wire->replies_sent++].fence = fence;
}

/* Returns the message's age when it arrives. */
static Micros transmit(Wire *wire, int bytes)
{
    const Query query = pacer_send(&wire->pacer, bytes, wire->now);
    wire->free_at =
        later(later(wire->free_at, wire->now), wire->dead_until) + bytes * ONE_SECOND / wire->rate;
    const Micros arrival = wire->free_at + MILLISECONDS(wire->delay_ms);
    const Micros back =
        arrival + MILLISECONDS(wire->delay_ms + random_below(&wire->random, wire->jitter_ms + 1));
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
        if (wire->now >= wire->frame_due && pacer_admits(&wire->pacer, wire->now)) {
            const int bytes = wire->frame_due == 0 ? 4000 : wire->frame_bytes;
            ages[frames++] = (int)(transmit(wire, bytes) / 1000);
            wire->frame_due = later(wire->frame_due + ONE_SECOND / 30, wire->now + ONE_SECOND / 60);
        }
    }
    qsort(ages, (size_t)frames, sizeof *ages, compare_ints);
    figures.frames_per_second = frames / seconds;
    figures.bytes_per_second = frames * wire->frame_bytes / seconds;
    figures.age_p95_ms = frames > 0 ? ages[frames * 95 / 100] : 0;
    return figures;
}

static Wire *connect(Wire like, int budget)
{
    static Wire wire;
    wire = like;
    pacer_start(&wire.pacer, budget, 0);
    ck_assert_int_eq(play(&wire, 6).stalled_at, 0);
    return &wire;
}

static const struct {
    int rate, delay_ms, jitter_ms, loss_percent, frame_bytes;
    int least_frames, most_age_ms;
    bool tight;
} links[] = {
    {10000000, 0, 0, 0, 400, 29, 5, false},     {1000000, 100, 0, 0, 400, 29, 110, false},
    {1000000, 200, 0, 0, 400, 29, 210, false},  {1000000, 100, 60, 0, 400, 27, 110, false},
    {1000000, 100, 20, 2, 400, 24, 110, false}, {7000, 100, 0, 0, 100, 29, 150, false},
    {7000, 100, 0, 0, 400, 16, 350, true},      {7000, 100, 40, 2, 400, 14, 350, true},
    {1000, 100, 0, 0, 100, 8, 500, true},       {1000, 100, 0, 0, 600, 1, 1000, true},
};

TEST_EACH(the_picture_is_never_late, LENGTH(links))
{
    Wire *wire = connect((Wire){.rate = links[each].rate,
                                links[each].delay_ms,
                                links[each].jitter_ms,
                                links[each].loss_percent,
                                links[each].frame_bytes},
                         0);
    for (int minute = 0; minute < 3; minute++) {
        const Figures figures = play(wire, 60);
        ck_assert_int_ge(figures.frames_per_second, links[each].least_frames);
        ck_assert_int_le(figures.age_p95_ms, links[each].most_age_ms);
        if (links[each].loss_percent == 0) {
            ck_assert_int_eq(figures.stalled_at, 0);
            ck_assert_int_eq(pacer_is_tight(&wire->pacer, wire->now), links[each].tight);
        }
    }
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

TEST(a_first_answer_that_comes_late_does_not_pass_for_the_round_trip)
{
    static Wire wire = {
        .rate = 1000, .delay_ms = 100, .frame_bytes = 480, .dead_until = 3 * ONE_SECOND};
    pacer_start(&wire.pacer, 0, 0);
    play(&wire, 30);
    ck_assert_int_le(wire.pacer.round_trip, MILLISECONDS(210));
    ck_assert_int_le(play(&wire, 30).age_p95_ms, 700);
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
