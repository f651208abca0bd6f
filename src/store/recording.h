/* A recording: a run's level, inputs, hashes and picture, written a second at a time. src/README.md
 * gives the format. Recordings get passed around, so nothing in one is trusted. */
#ifndef STORE_RECORDING_H
#define STORE_RECORDING_H

#include "frames.h"
#include "scores.h"

#define RECORDING_LABEL "arcade-recording "

enum {
    RECORDING_VERSION = 1,
    RECORDING_SIZE_LIMIT = 64 << 20,
    RECORDING_TICK_LIMIT = SECONDS(4 * 3600),
    CHUNK_PICTURE_LIMIT = 1 << 19, /* inflated */
    RECORDING_PICTURE_LIMIT = 1 << 29,
    OVERRIDE_LIMIT = 32,
    OVERRIDE_SIZE = 128,
};

enum { CHUNK_HEADER = 'H', CHUNK_LEVEL = 'L', CHUNK_TICKS = 'S', CHUNK_END = 'E' };

/* The values given with --set. */
typedef struct Overrides {
    char texts[OVERRIDE_LIMIT][OVERRIDE_SIZE];
    int count;
} Overrides;

typedef struct RunHeader {
    TableKey key;
    int rules_version;
    uint64_t seed;
    Overrides overrides;
    char name[PLAYER_NAME_SIZE], date[11], run[RUN_ID_SIZE];
} RunHeader;

/* How a run stands after a tick. */
typedef struct Checkpoint {
    uint64_t hash;
    int score, time;
    Outcome outcome;
    Medal medal;
} Checkpoint;

/* Up to 60 ticks. The cursors point into the recording's bytes. */
typedef struct Chunk {
    int first_tick;
    Cursor inputs; /* a byte a tick */
    Checkpoint after;
    bool whole; /* its first frame holds every cell, so playing can begin here */
    Cursor picture;
} Chunk;

typedef struct Recording {
    Buffer bytes;
    RunHeader header;
    Buffer level;
    Chunk *chunks;
    int count, capacity, ticks;
    int sound_size; /* the bytes up to the first fault */
    bool ended;     /* it has its end, and no fault */
    Error fault;    /* why not */
} Recording;

/* These fail only if not even the header and the level can be had. After a later fault the
 * recording goes as far as it is sound. The first takes the bytes over. Free it either way. */
bool recording_parse(Recording *recording, Buffer bytes, Error *error);
bool recording_load(Recording *recording, const char *path, Error *error);
void recording_free(Recording *recording);

/* The ticks in the sound chunks that follow the first fault, which cannot be reached. */
int recording_ticks_after_fault(const Recording *recording);

/* Inflates a second's frames, for frame_decoder_open. */
bool chunk_picture(const Chunk *chunk, Buffer *frames);

/* An input as a byte: two bits each for x + 1 and y + 1, then act and wheel. */
static inline unsigned input_to_byte(Input input)
{
    return (unsigned)(input.x + 1 + 4 * (input.y + 1) + 16 * input.act + 32 * input.wheel);
}

static inline Input input_from_byte(unsigned byte)
{
    return (Input){int_min(1, (int)(byte & 3) - 1), int_min(1, (int)(byte >> 2 & 3) - 1), byte & 16,
                   byte & 32};
}

/* recorder.c. After a failure to write, it does nothing more. */
typedef struct Recorder {
    int descriptor; /* -1 when it is not recording */
    Path path;
    int ticks;
    Buffer inputs;
    FrameEncoder encoder;
    int seconds_since_whole;
    int frame_gap;   /* ticks between frames */
    int bytes_ahead; /* of the budget */
} Recorder;

/* Both take over an open file: one that is empty, or one cut back to `ticks` whole ticks. */
bool recorder_begin(Recorder *recorder, int descriptor, const char *path, const RunHeader *header,
                    const Buffer *level, Error *error);
void recorder_go_on(Recorder *recorder, int descriptor, const char *path, int ticks);

/* Whether the picture after the next tick is wanted. */
bool recorder_wants_frame(const Recorder *recorder);

/* `frame` may be NULL. True when a second is full, and should be flushed. */
bool recorder_tick(Recorder *recorder, Input input, const Canvas *frame);
bool recorder_flush(Recorder *recorder, const Checkpoint *now, Error *error);

/* With `end`, the run is marked as over; without, it can be resumed. Flush first. */
bool recorder_close(Recorder *recorder, bool end, Error *error);

#endif
