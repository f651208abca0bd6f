#include "playback.h"

#include "replay.h"

/* A damaged chunk is passed over, and the picture is right again from the next whole frame. */
static void open_chunk(Playback *playback, int index)
{
    playback->picture_chunk = index;
    chunk_picture(&playback->recording.chunks[index], &playback->frames);
    playback->decoder = frame_decoder_open(&playback->frames);
}

static void seek_picture(Playback *playback, int tick)
{
    const Recording *recording = &playback->recording;
    int target = tick < playback->tick ? 0 : int_max(0, playback->picture_chunk);
    while (target + 1 < recording->count && recording->chunks[target + 1].first_tick <= tick)
        target++;
    int start = target;
    while (start > 0 && !recording->chunks[start].whole)
        start--;
    if (tick < playback->tick || start > playback->picture_chunk)
        open_chunk(playback, start);
    while (playback->picture_chunk < target) {
        frame_decoder_play(&playback->decoder, TICKS_PER_SECOND, playback->picture.cells);
        open_chunk(playback, playback->picture_chunk + 1);
    }
    frame_decoder_play(&playback->decoder, tick - recording->chunks[target].first_tick,
                       playback->picture.cells);
}

static void start_session(Playback *playback)
{
    session_free(playback->session);
    playback->session = replay_start(&playback->recording, NULL, &(Error){0});
    if (playback->session)
        playback->session->run->stages_from = &playback->recording;
    playback->session_chunk = 0;
    playback->starts++;
}

/* The picture of a tick is of the run after it. */
bool playback_is_behind(const Playback *playback)
{
    return playback->session && playback->session->run->ticks <= playback->tick;
}

void playback_step(Playback *playback)
{
    const Chunk *chunk = &playback->recording.chunks[playback->session_chunk];
    while (chunk->first_tick + chunk->ticks <= playback->session->run->ticks)
        chunk = &playback->recording.chunks[++playback->session_chunk];
    if (!replay_tick(playback->session, chunk, &(Error){0})) {
        session_free(playback->session);
        playback->session = NULL;
    }
}

void playback_seek(Playback *playback, int tick)
{
    if (playback->recording.ticks == 0)
        return;
    tick = int_clamp(tick, 0, playback->recording.ticks - 1);
    seek_picture(playback, tick);
    playback->tick = tick;
    if (playback->session && playback->session->run->ticks > tick + 1)
        start_session(playback);
}

void playback_open(Playback *playback, const Recording *recording)
{
    *playback = (Playback){.recording = *recording, .picture_chunk = -1};
    canvas_reset(&playback->picture, FRAME_WIDTH, FRAME_HEIGHT);
    if (recording->ticks > 0)
        start_session(playback);
    playback_seek(playback, 0);
}

void playback_extend(Playback *playback, const Recording *recording)
{
    const bool was_empty = playback->recording.ticks == 0;
    recording_free(&playback->recording);
    playback->recording = *recording;
    if (was_empty && recording->ticks > 0)
        start_session(playback);
}

void playback_free(Playback *playback)
{
    session_free(playback->session);
    canvas_free(&playback->picture);
    buffer_free(&playback->frames);
    recording_free(&playback->recording);
}
