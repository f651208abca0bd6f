/* Writing a recording. */
#include "recording.h"

#include <inttypes.h>
#include <unistd.h>
#include <zlib.h>

enum {
    SECONDS_BETWEEN_WHOLE_FRAMES = 20,
    BYTES_PER_SECOND = 2900, /* which keeps a minute under 200 KB */
    LEAST_FRAME_GAP = 2,
    MOST_FRAME_GAP = 30,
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
    compress2(output->bytes + output->size, &size, plain->bytes, (uLong)plain->size, 4);
    output->size += (int)size;
}

static void stop(Recorder *recorder)
{
    if (recorder->descriptor >= 0)
        close(recorder->descriptor);
    recorder->descriptor = -1;
    buffer_free(&recorder->inputs);
    frame_encoder_free(&recorder->encoder);
}

static bool write_out(Recorder *recorder, Buffer *output, Error *error)
{
    const bool written = file_append(recorder->descriptor, recorder->path.text, output, error);
    buffer_free(output);
    if (!written)
        stop(recorder);
    return written;
}

void recorder_go_on(Recorder *recorder, int descriptor, const char *path, int ticks)
{
    *recorder = (Recorder){.descriptor = descriptor, .ticks = ticks, .frame_gap = LEAST_FRAME_GAP};
    TEXT_SET(recorder->path.text, "%s", path);
}

bool recorder_begin(Recorder *recorder, int descriptor, const char *path, const RunHeader *header,
                    const Buffer *level, Error *error)
{
    Buffer output = {0};
    Buffer content = {0};
    recorder_go_on(recorder, descriptor, path, 0);
    buffer_format(&output, RECORDING_LABEL "%d\n", RECORDING_VERSION);
    buffer_format(&content, "game: %s\nlevel: %s\nfingerprint: %08" PRIx32 "\ndifficulty: %s\n",
                  header->key.game, header->key.level, header->key.fingerprint,
                  choice_name(DIFFICULTIES, (int)header->key.difficulty).text);
    buffer_format(&content, "rules: %d\nseed: %" PRIu64 "\nname: %s\ndate: %s\nrun: %s\n",
                  header->rules_version, header->seed, header->name, header->date, header->run);
    for (int i = 0; i < header->overrides.count; i++)
        buffer_format(&content, "set: %s\n", header->overrides.texts[i]);
    add_chunk(&output, CHUNK_HEADER, &content);
    content.size = 0;
    add_deflated(&content, level);
    add_chunk(&output, CHUNK_LEVEL, &content);
    buffer_free(&content);
    return write_out(recorder, &output, error);
}

bool recorder_wants_frame(const Recorder *recorder)
{
    return recorder->descriptor >= 0 && recorder->inputs.size % recorder->frame_gap == 0;
}

bool recorder_tick(Recorder *recorder, Input input, const Canvas *frame)
{
    if (recorder->descriptor < 0)
        return false;
    if (frame)
        frame_encoder_add(&recorder->encoder, recorder->inputs.size, frame);
    buffer_add_byte(&recorder->inputs, input_to_byte(input));
    return ++recorder->ticks % TICKS_PER_SECOND == 0;
}

/* A busy picture, such as one that scrolls, gets fewer frames in place of more bytes. */
static void keep_to_budget(Recorder *recorder, int bytes)
{
    recorder->bytes_ahead = int_max(0, recorder->bytes_ahead + bytes - BYTES_PER_SECOND);
    recorder->frame_gap = int_min(LEAST_FRAME_GAP + recorder->bytes_ahead / 1500, MOST_FRAME_GAP);
}

bool recorder_flush(Recorder *recorder, const Checkpoint *now, Error *error)
{
    if (recorder->descriptor < 0 || recorder->inputs.size == 0)
        return true;
    if (recorder->ticks > RECORDING_TICK_LIMIT) {
        recorder_close(recorder, true, error);
        return fail(error, "a recording ends after %d hours", RECORDING_TICK_LIMIT / SECONDS(3600));
    }
    Buffer content = {0};
    Buffer frames = {0};
    Buffer output = {0};
    put_number(&content, (uint64_t)recorder->inputs.size, 1);
    buffer_add(&content, recorder->inputs.bytes, (size_t)recorder->inputs.size);
    put_number(&content, now->hash, 8);
    put_number(&content, (uint64_t)now->score, 4);
    put_number(&content, (uint64_t)now->time, 4);
    put_number(&content, now->outcome, 1);
    put_number(&content, now->medal, 1);
    put_number(&content, recorder->seconds_since_whole == 0, 1);
    frame_encoder_flush(&recorder->encoder, &frames);
    add_deflated(&content, &frames);
    add_chunk(&output, CHUNK_TICKS, &content);
    buffer_free(&frames);
    buffer_free(&content);

    recorder->inputs.size = 0;
    recorder->seconds_since_whole =
        (recorder->seconds_since_whole + 1) % SECONDS_BETWEEN_WHOLE_FRAMES;
    if (recorder->seconds_since_whole == 0)
        frame_encoder_forget(&recorder->encoder);
    keep_to_budget(recorder, output.size);
    return write_out(recorder, &output, error);
}

bool recorder_close(Recorder *recorder, bool end, Error *error)
{
    bool written = true;
    if (end && recorder->descriptor >= 0) {
        Buffer output = {0};
        add_chunk(&output, CHUNK_END, &(Buffer){0});
        written = write_out(recorder, &output, error);
    }
    stop(recorder);
    return written;
}
