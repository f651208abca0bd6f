#include "support/test.h"
#include "term/schedule.h"

#include <arcade/game.h>

TEST_EACH(a_key_is_answered_at_once_and_the_speed_stays_the_same, 2)
{
    const int key_gap_ms = each ? 37 : 1;
    Schedule schedule = {0};
    schedule_run(&schedule, true, 0);
    for (int ms = 1; ms <= 10000; ms++) {
        const Micros now = MILLISECONDS(ms);
        const bool is_pressed = ms % key_gap_ms == 0;
        if (is_pressed)
            schedule_note_key(&schedule);
        while (now >= schedule_tick_due(&schedule))
            schedule_count_tick(&schedule, true);
        if (is_pressed && key_gap_ms > 17)
            EXPECT(!schedule.key_unanswered && schedule_frame_is_due(&schedule, now), "%d ms", ms);
        if (schedule_frame_is_due(&schedule, now))
            schedule_count_frame(&schedule, now);
        EXPECT(llabs(schedule.ticks - 1 - ms * TICKS_PER_SECOND / 1000) <= 1, "%d ms", ms);
    }
}

TEST(a_tick_that_was_on_its_way_does_not_take_the_frame_that_answers_a_key)
{
    Schedule schedule = {.is_led = true};
    schedule_count_frame(&schedule, MILLISECONDS(1000));
    schedule_note_key(&schedule);

    schedule_count_tick(&schedule, false);
    EXPECT(!schedule_frame_is_due(&schedule, MILLISECONDS(1001)), "the key is not yet played");
    schedule_count_tick(&schedule, true);
    EXPECT(schedule_frame_is_due(&schedule, MILLISECONDS(1017)), "the key has been played");
}
