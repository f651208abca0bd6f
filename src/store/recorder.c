#include "recorder.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum {
    CHUNKS_BETWEEN_WHOLE_FRAMES = 20,
    BYTES_PER_SECOND = 2900, /* which keeps a minute under 200 KB */
    LEAST_FRAME_GAP = 2,
    MOST_FRAME_GAP = 30,
    EXCESS_BYTES_PER_GAP = 1500, /* so many bytes over the budget put frames a tick further apart */
    COMPRESSION_LEVEL = 4,
};

static void add_chunk(Buffer *output, unsigned kind, const Buffer *content)
{
    const int start = output->size;
    buffer_add_byte(output, kind);
    put_number(output, (uint64_t)content->size, 4);
    buffer_add(output, content->bytes, (size_t)content->size);
    put_number(output, crc32(0, output->bytes + start, (uInt)(output->size - start)), 4);
}

static void add_deflated(Buffer *output, const Buffer *plain)
{
    uLongf size = compressBound((uLong)plain->size);
    put_number(output, (uint64_t)plain->size, 4);
    output->bytes = reserve(output->bytes, &output->capacity, output->size + (int)size + 1, 1);
    compress2(output->bytes + output->size, &size, plain->bytes, (uLong)plain->size,
              COMPRESSION_LEVEL);
    output->size += (int)size;
}

static void stop(Recorder *recorder)
{
    if (recorder_is_on(recorder))
        close(recorder->descriptor);
    recorder->descriptor = -1;
    buffer_free(&recorder->inputs);
    buffer_free(&recorder->backlog);
    frame_encoder_free(&recorder->encoder);
}

static bool write_backlog(Recorder *recorder, Error *error)
{
    if (!file_append(recorder->descriptor, recorder->path.text, &recorder->backlog, error))
        return false;
    recorder->has_header = true;
    buffer_free(&recorder->backlog);
    return true;
}

static void take_over(Recorder *recorder, int descriptor, const char *path, int seats)
{
    *recorder = (Recorder){.descriptor = descriptor, .seats = seats, .frame_gap = LEAST_FRAME_GAP};
    TEXT_SET(recorder->path.text, "%s", path);
}

void recorder_continue(Recorder *recorder, int descriptor, const char *path,
                       const Recording *so_far)
{
    take_over(recorder, descriptor, path, so_far->header.roster.count);
    recorder->ticks = so_far->ticks;
    recorder->has_header = true;
}

static void write_header(Buffer *text, const RunHeader *header)
{
    const TableKey *key = &header->key;
    buffer_format(text, "game: %s\nlevel: %s\nfingerprint: %08" PRIx32 "\ndifficulty: %s\n",
                  key->game, key->level, key->fingerprint, difficulty_names[key->difficulty]);
    buffer_format(text, "rules: %d\nhash: %d\nsprites: %08" PRIx32 "\n", key->rules_version,
                  header->hash_version, header->sprites);
    buffer_format(text, "seed: %" PRIu64 "\nname: %s\ndate: %s\nrun: %s\n", header->seed,
                  header->name, header->date, header->run);
    for (int i = 0; i < header->roster.count; i++) {
        const SeatIdentity *seat = &header->roster.seats[i];
        buffer_format(text, "seat: %d %c %s\n", (int)seat->colour, seat->mark, seat->name);
    }
    if (header->in_room.room[0])
        buffer_format(text, "room: %u %d %s\nround: %d\n", header->in_room.uid,
                      header->in_room.seat, header->in_room.room, header->in_room.round);
    if (header->journey.text[0])
        buffer_format(text, "word: %c%s\n", LEVEL_WORD_MARK, header->journey.text);
    if (header->is_seed_chosen)
        buffer_add_text(text, "chosen-seed: yes\n");
    for (int i = 0; i < header->overrides.count; i++)
        buffer_format(text, "set: %s\n", header->overrides.texts[i]);
}

bool recorder_begin(Recorder *recorder, int descriptor, const char *path, const RunHeader *header,
                    const Buffer *level, Error *error)
{
    Buffer content = {0};
    take_over(recorder, descriptor, path, header->roster.count);
    buffer_format(&recorder->backlog, RECORDING_LABEL "%d\n", RECORDING_VERSION);
    write_header(&content, header);
    add_chunk(&recorder->backlog, CHUNK_HEADER, &content);
    content.size = 0;
    add_deflated(&content, level);
    add_chunk(&recorder->backlog, CHUNK_LEVEL, &content);
    buffer_free(&content);
    return write_backlog(recorder, error);
}

bool recorder_begin_at(Recorder *recorder, const char *path, const RunHeader *header,
                       const Buffer *level, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
        recording_state(path) == RUN_FOREIGN)
        return fail(error, "%s is there already, and is not a recording; choose another name",
                    path);
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (descriptor < 0)
        return file_fail(path, error);
    return recorder_begin(recorder, descriptor, path, header, level, error);
}

void recorder_add_stage(Recorder *recorder, int index, const Buffer *text)
{
    if (!recorder_is_on(recorder))
        return;
    Buffer content = {0};
    put_number(&content, (uint64_t)index, 1);
    add_deflated(&content, text);
    add_chunk(&recorder->backlog, CHUNK_STAGE, &content);
    buffer_free(&content);
}

static int ticks_unwritten(const Recorder *recorder)
{
    return recorder->inputs.size / recorder->seats;
}

bool recorder_wants_frame(const Recorder *recorder)
{
    return recorder_is_on(recorder) && ticks_unwritten(recorder) % recorder->frame_gap == 0;
}

bool recorder_tick(Recorder *recorder, const Input *inputs, const Canvas *frame)
{
    if (!recorder_is_on(recorder))
        return false;
    if (frame)
        frame_encoder_add(&recorder->encoder, ticks_unwritten(recorder), frame);
    for (int seat = 0; seat < recorder->seats; seat++)
        buffer_add_byte(&recorder->inputs, input_to_byte(inputs[seat]));
    return ++recorder->ticks % TICKS_PER_SECOND == 0;
}

/* A busy picture, such as one that scrolls, gets fewer frames in place of more bytes. */
static void keep_to_budget(Recorder *recorder, int bytes)
{
    recorder->bytes_ahead = int_max(0, recorder->bytes_ahead + bytes - BYTES_PER_SECOND);
    recorder->frame_gap =
        int_min(LEAST_FRAME_GAP + recorder->bytes_ahead / EXCESS_BYTES_PER_GAP, MOST_FRAME_GAP);
}

bool recorder_flush(Recorder *recorder, const Checkpoint *now, Error *error)
{
    if (!recorder_is_on(recorder))
        return true;
    if (recorder->inputs.size == 0)
        return write_backlog(recorder, error);
    if (recorder->ticks > RECORDING_TICK_LIMIT) {
        recorder_close(recorder, true, error);
        return fail(error, "a recording ends after %d hours", RECORDING_TICK_LIMIT / SECONDS(3600));
    }
    Buffer content = {0};
    Buffer frames = {0};
    const int size_before = recorder->backlog.size;
    put_number(&content, (uint64_t)ticks_unwritten(recorder), 1);
    buffer_add(&content, recorder->inputs.bytes, (size_t)recorder->inputs.size);
    put_number(&content, now->hash, 8);
    for (const SeatResult *result = now->results; result < now->results + recorder->seats;
         result++) {
        put_number(&content, (uint64_t)result->score, 4);
        put_number(&content, (uint64_t)result->time, 4);
        put_number(&content, result->outcome, 1);
        put_number(&content, result->medal, 1);
    }
    put_number(&content, recorder->chunks_since_whole_frame == 0, 1);
    frame_encoder_flush(&recorder->encoder, &frames);
    add_deflated(&content, &frames);
    add_chunk(&recorder->backlog, CHUNK_TICKS, &content);
    buffer_free(&frames);
    buffer_free(&content);

    recorder->inputs.size = 0;
    recorder->chunks_since_whole_frame =
        (recorder->chunks_since_whole_frame + 1) % CHUNKS_BETWEEN_WHOLE_FRAMES;
    if (recorder->chunks_since_whole_frame == 0)
        frame_encoder_start_whole_frame(&recorder->encoder);
    keep_to_budget(recorder, recorder->backlog.size - size_before);
    return write_backlog(recorder, error);
}

bool recorder_close(Recorder *recorder, bool end, Error *error)
{
    bool written = true;
    if (end && recorder_is_on(recorder)) {
        add_chunk(&recorder->backlog, CHUNK_END, &(Buffer){0});
        written = write_backlog(recorder, error);
    }
    stop(recorder);
    return written;
}
