/* A recording: a run's level, inputs, hashes and picture, written a second at a time. src/README.md
 * gives the format. Recordings get passed around, so nothing in one is trusted. */
#ifndef STORE_RECORDING_H
#define STORE_RECORDING_H

#include "frames.h"
#include "input_byte.h"
#include "room_files.h"
#include "scores.h"

#define RECORDING_LABEL "arcade-recording "

enum {
    RECORDING_VERSION = 2,
    RECORDING_SIZE_LIMIT = 64 << 20,
    RECORDING_TICK_LIMIT = SECONDS(4 * 3600),
    CHUNK_PICTURE_LIMIT = 1 << 19, /* inflated */
    RECORDING_PICTURE_LIMIT = 1 << 29,
    OVERRIDE_LIMIT = 32,
    OVERRIDE_SIZE = 128,
};

/* A chunk whose kind is a lower-case letter is skipped by a reader that does not know it. */
enum {
    CHUNK_HEADER = 'H',
    CHUNK_LEVEL = 'L',
    CHUNK_TICKS = 'S',
    CHUNK_END = 'E',
    CHUNK_STAGE = 'l'
};

/* The values given with --set. */
typedef struct Overrides {
    char texts[OVERRIDE_LIMIT][OVERRIDE_SIZE];
    int count;
} Overrides;

/* Where a run was played, if it was in a room. */
typedef struct RoomSeat {
    char room[ROOM_NAME_SIZE]; /* empty for any other run */
    unsigned uid;              /* that the room's process had */
    int seat;                  /* of the player whose recording it is */
    int round;                 /* 0 if the recording does not say */
} RoomSeat;

typedef struct RunHeader {
    TableKey key;
    JourneyWord journey;
    int hash_version;
    uint32_t sprites; /* the fingerprint of those that collide; 0 in a file of version 1 */
    uint64_t seed;
    bool is_seed_chosen; /* by the player, so the run is not ranked */
    Overrides overrides;
    Roster roster;
    RoomSeat in_room;
    char name[PLAYER_NAME_SIZE], date[DATE_SIZE], run[RUN_ID_SIZE];
} RunHeader;

/* Up to a second of the run. The cursors point into the recording's bytes. */
typedef struct Chunk {
    int first_tick, ticks;
    Cursor inputs; /* tick after tick, a byte a seat */
    uint64_t hash; /* after those ticks, as are the results */
    Cursor results;
    bool whole; /* its first frame holds every cell, so playing can begin here */
    Cursor picture;
} Chunk;

typedef struct Recording {
    Buffer bytes;
    RunHeader header;
    Buffer level;
    Cursor stages[2 * STAGE_LIMIT]; /* the packed texts of a journey, by either road */
    Chunk *chunks;
    int count, capacity, ticks;
    int intact_size;      /* the bytes up to the first fault */
    bool ended;           /* it has its end, and no fault */
    Error fault;          /* why not */
    bool is_from_another; /* set by its reader: its level is held to the limits of another user's */
} Recording;

/* These fail only if the header or the level cannot be read. After a later fault the recording goes
 * as far as it is intact. recording_parse takes the bytes over. */
bool recording_parse(Recording *recording, Buffer bytes, Error *error);
bool recording_load(Recording *recording, const char *path, Error *error);
void recording_free(Recording *recording);

/* Reads no more of the file than its front, which holds the header and at least some seconds. A
 * longer recording then looks cut off. */
bool recording_load_front(Recording *recording, const char *path);

/* The header and the last result, from the first and the last bytes of a recording that has ended.
 * False if those are too few. A NUL must follow the front. */
bool recording_parse_ends(Cursor front, Cursor tail, RunHeader *header, SeatResult *result);

/* Fills in a zeroed header from its chunk's content. */
void run_header_parse(RunHeader *header, Cursor content);

/* Whether a file is in a known format, and whether it has its end. Only its first and last bytes
 * are read. */
typedef enum RunState { RUN_FOREIGN, RUN_OPEN, RUN_ENDED } RunState;
RunState recording_state(const char *path);

/* A seat's result after the last intact chunk; zeroed if there is none. */
SeatResult recording_last_result(const Recording *recording, int seat);

/* The ticks in the intact chunks that follow the first fault, which cannot be reached. */
int recording_ticks_after_fault(const Recording *recording);

/* Fills in an input for each seat. `tick` counts from 0 within the chunk. */
void chunk_inputs(const Chunk *chunk, int tick, Input *inputs);
SeatResult chunk_result(const Chunk *chunk, int seat);

/* The text of a stage, which is only what the file says that it was. */
bool recording_stage(const Recording *recording, int index, Buffer *text);

/* Inflates a chunk's frames, for frame_decoder_open. */
bool chunk_picture(const Chunk *chunk, Buffer *frames);

#endif
