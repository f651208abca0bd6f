#include "recording.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

/* A pause ends a chunk early, so there can be more of them than seconds. */
enum { HEADER_SIZE_LIMIT = 8192, CHUNK_LIMIT = 100000 };

/* So many bytes at the front of a file hold its header, any level that a guest can play, and
 * twenty seconds. */
enum { FRONT_SIZE = SHARED_LEVEL_SIZE_LIMIT + HEADER_SIZE_LIMIT + (64 << 10) };

enum { RESULT_SIZE = 10 }; /* in bytes, for one seat */

/* The search of a damaged file gives up after so many places that only look like a chunk, as each
 * costs a checksum. */
enum { FALSE_CHUNK_LIMIT = 1000 };

static bool inflate_into(Buffer *plain, Cursor packed, int limit)
{
    const uint64_t promised = take_number(&packed, 4);
    if (promised > (uint64_t)limit)
        return false;
    uLongf size = (uLongf)promised;
    plain->bytes = reserve(plain->bytes, &plain->capacity, (int)promised + 1, 1);
    const bool whole = uncompress(plain->bytes, &size, packed.next, (uLong)packed.left) == Z_OK &&
                       size == promised;
    plain->size = whole ? (int)size : 0;
    plain->bytes[plain->size] = '\0';
    return whole;
}

void chunk_inputs(const Chunk *chunk, int tick, Input *inputs)
{
    const int seats = chunk->inputs.left / chunk->ticks;
    for (int seat = 0; seat < seats; seat++)
        inputs[seat] = input_from_byte(chunk->inputs.next[tick * seats + seat]);
}

SeatResult chunk_result(const Chunk *chunk, int seat)
{
    Cursor bytes = chunk->results;
    take_bytes(&bytes, (uint64_t)seat * RESULT_SIZE);
    SeatResult result;
    result.score = (int)(take_number(&bytes, 4) & INT32_MAX);
    result.time = (int)(take_number(&bytes, 4) & INT32_MAX);
    result.outcome = (Outcome)take_number(&bytes, 1);
    result.medal = (Medal)take_number(&bytes, 1);
    return result;
}

SeatResult recording_last_result(const Recording *recording, int seat)
{
    if (recording->count == 0)
        return (SeatResult){0};
    return chunk_result(&recording->chunks[recording->count - 1], seat);
}

bool chunk_picture(const Chunk *chunk, Buffer *frames)
{
    return inflate_into(frames, chunk->picture, CHUNK_PICTURE_LIMIT);
}

bool recording_stage(const Recording *recording, int index, Buffer *text)
{
    return recording->stages[index].left > 0 &&
           inflate_into(text, recording->stages[index], SHARED_LEVEL_SIZE_LIMIT);
}

static bool take_chunk(Cursor *file, int *kind, Cursor *content, int tick, Error *error)
{
    const unsigned char *start = file->next;
    *kind = (int)take_number(file, 1);
    *content = take_bytes(file, take_number(file, 4));
    const uInt size = (uInt)(file->next - start);
    const uint64_t checksum = take_number(file, 4);
    if (file->overrun)
        return fail(error, "the end is missing: the recording is cut off after tick %d", tick);
    return checksum == crc32(0, start, size) || fail(error, "bad checksum after tick %d", tick);
}

static bool may_be_skipped(int kind)
{
    return kind >= 'a' && kind <= 'z';
}

static bool take_known_chunk(Cursor *file, int *kind, Cursor *content, int tick, Error *error)
{
    while (take_chunk(file, kind, content, tick, error))
        if (!may_be_skipped(*kind))
            return true;
    return false;
}

static bool read_header(RunHeader *header, Cursor *file, Error *error)
{
    const char *text = (const char *)file->next;
    if (strncmp(text, RECORDING_LABEL, strlen(RECORDING_LABEL)) != 0)
        return fail(error, "this is not an arcade recording");
    char *end = NULL;
    const long version = strtol(text + strlen(RECORDING_LABEL), &end, 10);
    if (version > RECORDING_VERSION)
        return fail(error, "from a newer arcade (format %ld); upgrade to open it", version);
    if (version < 1 || *end != '\n')
        return fail(error, "the first line is damaged");
    take_bytes(file, (uint64_t)(end + 1 - text));

    int kind = 0;
    Cursor content;
    if (!take_known_chunk(file, &kind, &content, 0, error))
        return false;
    if (kind != CHUNK_HEADER || content.left > HEADER_SIZE_LIMIT)
        return fail(error, "the header is damaged");
    run_header_parse(header, content);
    return true;
}

static bool read_front(Recording *recording, Cursor *file, Error *error)
{
    int kind = 0;
    Cursor content;
    if (!read_header(&recording->header, file, error) ||
        !take_known_chunk(file, &kind, &content, 0, error))
        return false;
    return (kind == CHUNK_LEVEL && inflate_into(&recording->level, content, DOCUMENT_SIZE_LIMIT)) ||
           fail(error, "the level is damaged, or larger than the limit of %d MiB",
                DOCUMENT_SIZE_LIMIT >> 20);
}

static bool read_ticks_chunk(Chunk *chunk, Cursor content, int seats)
{
    chunk->ticks = (int)take_number(&content, 1);
    chunk->inputs = take_bytes(&content, (uint64_t)chunk->ticks * (uint64_t)seats);
    chunk->hash = take_number(&content, 8);
    chunk->results = take_bytes(&content, (uint64_t)seats * RESULT_SIZE);
    chunk->whole = take_number(&content, 1) != 0;
    chunk->picture = content;
    for (int seat = 0; seat < seats; seat++) {
        const SeatResult result = chunk_result(chunk, seat);
        if (result.outcome > OUTCOME_LOST || result.medal > MEDAL_GOLD)
            return false;
    }
    return !content.overrun && chunk->ticks >= 1 && chunk->ticks <= TICKS_PER_SECOND;
}

static bool read_chunks(Recording *recording, Cursor *file, Error *error)
{
    for (uint64_t picture_size = 0;;) {
        int kind = 0;
        Cursor content;
        Chunk chunk = {.first_tick = recording->ticks};
        recording->intact_size = recording->bytes.size - file->left;
        if (!take_chunk(file, &kind, &content, recording->ticks, error))
            return false;
        if (kind == CHUNK_STAGE) {
            const uint64_t index = take_number(&content, 1);
            recording->stages[index % LENGTH(recording->stages)] = content;
        }
        if (may_be_skipped(kind))
            continue;
        if (kind == CHUNK_END)
            return file->left == 0 || fail(error, "there are bytes after the end");
        if (kind != CHUNK_TICKS ||
            !read_ticks_chunk(&chunk, content, recording->header.roster.count))
            return fail(error, "damaged after tick %d", recording->ticks);

        Cursor picture = chunk.picture;
        const uint64_t inflated = take_number(&picture, 4);
        picture_size += inflated;
        if (inflated > CHUNK_PICTURE_LIMIT || picture_size > RECORDING_PICTURE_LIMIT)
            return fail(error, "the picture after tick %d inflates past the limit",
                        recording->ticks);
        if (recording->count == CHUNK_LIMIT ||
            recording->ticks + chunk.ticks > RECORDING_TICK_LIMIT)
            return fail(error, "longer than the limit of %d hours",
                        RECORDING_TICK_LIMIT / SECONDS(3600));
        recording->chunks =
            reserve(recording->chunks, &recording->capacity, recording->count + 1, sizeof chunk);
        recording->chunks[recording->count++] = chunk;
        recording->ticks += chunk.ticks;
    }
}

int recording_ticks_after_fault(const Recording *recording)
{
    int ticks = 0;
    Cursor file = {recording->bytes.bytes, recording->bytes.size, false};
    take_bytes(&file, (uint64_t)recording->intact_size + 1);
    for (int tries = 0; file.left > 0 && !file.overrun && tries < FALSE_CHUNK_LIMIT;) {
        Cursor rest = file;
        Cursor length = file;
        const bool may_be_chunk = take_number(&length, 1) == CHUNK_TICKS &&
                                  take_number(&length, 4) <= CHUNK_PICTURE_LIMIT;
        int kind = 0;
        Cursor content;
        if (may_be_chunk && take_chunk(&rest, &kind, &content, 0, &(Error){0})) {
            ticks += (int)take_number(&content, 1);
            file = rest;
            continue;
        }
        if (may_be_chunk)
            tries++;
        take_bytes(&file, 1);
    }
    return ticks;
}

bool recording_parse(Recording *recording, Buffer bytes, Error *error)
{
    *recording = (Recording){.bytes = bytes};
    Cursor file = {bytes.bytes, bytes.size, false};
    if (!read_front(recording, &file, error)) {
        recording_free(recording);
        return false;
    }
    recording->ended = read_chunks(recording, &file, &recording->fault);
    return true;
}

bool recording_load(Recording *recording, const char *path, Error *error)
{
    Buffer bytes = {0};
    *recording = (Recording){0};
    if (!file_read(path, RECORDING_SIZE_LIMIT, &bytes, error))
        return false;
    if (recording_parse(recording, bytes, error))
        return true;
    error_name_file(error, path);
    return false;
}

bool recording_load_front(Recording *recording, const char *path)
{
    Buffer front = {allocate(FRONT_SIZE + 1, 1), 0, FRONT_SIZE + 1};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor >= 0) {
        front.size = int_max(0, (int)read(descriptor, front.bytes, FRONT_SIZE));
        close(descriptor);
    }
    return recording_parse(recording, front, &(Error){0});
}

static bool has_known_label(const char *front)
{
    for (int version = 1; version <= RECORDING_VERSION; version++) {
        char label[32];
        TEXT_SET(label, RECORDING_LABEL "%d\n", version);
        if (strncmp(front, label, strlen(label)) == 0)
            return true;
    }
    return false;
}

/* The chunk that ends a recording is its kind, a size of zero and a checksum of four bytes. */
static const unsigned char end_chunk_head[] = {CHUNK_END, 0, 0, 0, 0};
enum { END_CHUNK_SIZE = sizeof end_chunk_head + 4 };

RunState recording_state(const char *path)
{
    char front[32] = "";
    unsigned char tail[END_CHUNK_SIZE] = {0};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return RUN_FOREIGN;
    const bool known = read(descriptor, front, sizeof front - 1) > 0 && has_known_label(front) &&
                       lseek(descriptor, -(off_t)sizeof tail, SEEK_END) >= 0 &&
                       read(descriptor, tail, sizeof tail) > 0;
    close(descriptor);
    if (!known)
        return RUN_FOREIGN;
    return memcmp(tail, end_chunk_head, sizeof end_chunk_head) == 0 ? RUN_ENDED : RUN_OPEN;
}

/* The last second is the chunk whose size takes it just up to the end chunk. */
bool recording_parse_ends(Cursor front, Cursor tail, RunHeader *header, SeatResult *result)
{
    enum { FRAME_SIZE = 1 + 4 + 4 }; /* round a chunk's content */
    Error ignored;
    *header = (RunHeader){0};
    if (!read_header(header, &front, &ignored))
        return false;
    for (int size = 0; size + FRAME_SIZE + END_CHUNK_SIZE <= tail.left; size++) {
        const unsigned char *start = tail.next + tail.left - END_CHUNK_SIZE - FRAME_SIZE - size;
        if (start[0] != CHUNK_TICKS ||
            take_number(&(Cursor){start + 1, 4, false}, 4) != (uint64_t)size)
            continue;
        Chunk chunk;
        const bool is_read =
            read_ticks_chunk(&chunk, (Cursor){start + 5, size, false}, header->roster.count);
        *result = chunk_result(&chunk, 0);
        return is_read;
    }
    return false;
}

void recording_free(Recording *recording)
{
    buffer_free(&recording->bytes);
    buffer_free(&recording->level);
    free(recording->chunks);
    *recording = (Recording){0};
}
