/* Writes a recording, a second at a time. What cannot be written is kept, and goes out with the
 * next second that can. Until then the file is whole as far as it goes. */
#ifndef STORE_RECORDER_H
#define STORE_RECORDER_H

#include "recording.h"

typedef struct Recorder {
    int descriptor; /* -1 when it is not recording */
    Path path;
    int seats, ticks;
    bool has_header; /* in the file */
    Buffer backlog;  /* chunks that could not be written yet */
    Buffer inputs;   /* since the last chunk */
    FrameEncoder encoder;
    int chunks_since_whole_frame;
    int frame_gap;   /* ticks between frames */
    int bytes_ahead; /* of the budget */
} Recorder;

/* How a run stands after a tick. */
typedef struct Checkpoint {
    uint64_t hash;
    SeatResult results[SEAT_LIMIT];
} Checkpoint;

/* Takes over an open file that is empty. */
bool recorder_begin(Recorder *recorder, int descriptor, const char *path, const RunHeader *header,
                    const Buffer *level, Error *error);

/* As recorder_begin, but opens the file itself. It replaces an earlier recording, and nothing else.
 */
bool recorder_begin_at(Recorder *recorder, const char *path, const RunHeader *header,
                       const Buffer *level, Error *error);

/* Takes over the open file of a recording, which has been cut back to its intact part. */
void recorder_continue(Recorder *recorder, int descriptor, const char *path,
                       const Recording *so_far);

static inline bool recorder_is_on(const Recorder *recorder)
{
    return recorder->descriptor >= 0;
}

/* Whether the file has every second that has been flushed. */
static inline bool recorder_is_up_to_date(const Recorder *recorder)
{
    return recorder_is_on(recorder) && recorder->backlog.size == 0;
}

/* Keeps the text of a stage of a journey, which goes out with the next second. */
void recorder_add_stage(Recorder *recorder, int index, const Buffer *text);

/* Whether the picture after the next tick is wanted. */
bool recorder_wants_frame(const Recorder *recorder);

/* An input for each seat; `frame` may be NULL. True when a second is full, and should be flushed.
 */
bool recorder_tick(Recorder *recorder, const Input *inputs, const Canvas *frame);
bool recorder_flush(Recorder *recorder, const Checkpoint *now, Error *error);

/* With `end`, the run is marked as over; without, it can be resumed. Flush first. */
bool recorder_close(Recorder *recorder, bool end, Error *error);

#endif
