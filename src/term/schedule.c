#include "schedule.h"

#include <arcade/game.h>

#define TICK (ONE_SECOND / TICKS_PER_SECOND)

enum { USUAL_FRAMES_PER_SECOND = 30 };

void schedule_run(Schedule *schedule, bool running, Micros now)
{
    if (running && !schedule->running) {
        schedule->began = now;
        schedule->ticks = 0;
    }
    schedule->running = running;
}

void schedule_note_key(Schedule *schedule)
{
    schedule->key_unanswered = schedule->frames_per_second == 0;
}

Micros schedule_tick_due(const Schedule *schedule)
{
    if (!schedule->running)
        return NEVER;
    const Micros due = schedule->began + schedule->ticks * ONE_SECOND / TICKS_PER_SECOND;
    return schedule->key_unanswered ? due - TICK : due;
}

void schedule_count_tick(Schedule *schedule, bool has_played_keys)
{
    schedule->ticks++;
    if (!has_played_keys)
        return;
    if (schedule->key_unanswered)
        schedule->frame_due = 0;
    schedule->key_unanswered = false;
}

/* A frame follows a tick, so one that is due within half a tick does not wait for the next. */
bool schedule_frame_is_due(const Schedule *schedule, Micros now)
{
    return !(schedule->running || schedule->is_led) || now + TICK / 2 >= schedule->frame_due;
}

Micros schedule_frame_overdue(const Schedule *schedule)
{
    return schedule->is_led ? schedule->frame_due + TICK : NEVER;
}

void schedule_count_frame(Schedule *schedule, Micros now)
{
    const int asked = schedule->frames_per_second;
    const Micros interval = ONE_SECOND / (asked > 0 ? asked : USUAL_FRAMES_PER_SECOND);
    const bool has_fallen_behind = now > schedule->frame_due + TICK;
    const Micros due = (has_fallen_behind ? now : schedule->frame_due) + interval;
    schedule->frame_due = earlier(due, now + interval + TICK / 2);
}
