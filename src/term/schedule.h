/* When the next tick and the next frame are due. It does no I/O and reads no clock. */
#ifndef TERM_SCHEDULE_H
#define TERM_SCHEDULE_H

#include "base/clock.h"

#include <stdbool.h>

/* Starts zeroed but for the first field. */
typedef struct Schedule {
    int frames_per_second; /* 0 for the usual rate, and a frame more in answer to each key */

    bool running;
    bool is_led; /* the ticks come from elsewhere, and only the frames are scheduled here */
    Micros began;
    int64_t ticks; /* since then */
    Micros frame_due;
    bool key_unanswered;
} Schedule;

/* Starts or stops the ticks. Time that passes while they are stopped is not made up for. */
void schedule_run(Schedule *schedule, bool running, Micros now);

/* The next tick and its frame come at once, to answer the key. The tick is only moved forward, by
 * less than its own length, so the game's speed stays the same. */
void schedule_note_key(Schedule *schedule);

/* NEVER while the ticks are stopped. */
Micros schedule_tick_due(const Schedule *schedule);

/* A tick from elsewhere may have been on its way when a key was pressed. It has not played the key,
 * so the frame that answers the key is kept for the tick that does. */
void schedule_count_tick(Schedule *schedule, bool has_played_keys);

bool schedule_frame_is_due(const Schedule *schedule, Micros now);

/* When a frame should stop waiting for a tick from elsewhere; NEVER unless `is_led`. */
Micros schedule_frame_overdue(const Schedule *schedule);
void schedule_count_frame(Schedule *schedule, Micros now);

#endif
