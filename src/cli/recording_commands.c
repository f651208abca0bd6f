/* The commands about recordings that need no terminal: runs, export and verify. */
#include "commands.h"

#include "asciicast.h"
#include "print.h"
#include "session/replay.h"
#include "session/run_list.h"

#include <stdio.h>

int command_runs(const Request *request, Error *error)
{
    (void)request;
    (void)error;
    RunList list = run_list_load();
    for (RunListing *run = list.runs; run < list.runs + list.count; run++) {
        text_clean(run->path.text);
        printf("%s\t%s\t%s\t%s\t%s\n", run->path.text, run->key.game, run->key.level,
               run->result.text, run->date);
    }
    run_list_free(&list);
    return EXIT_DONE;
}

int command_export(const Request *request, Error *error)
{
    Recording recording;
    if (!load_named_recording(&recording, request->words[0], error))
        return EXIT_BAD_FILE;
    if (!recording.ended)
        fprintf(stderr, "arcade: it is exported as far as it goes: %s\n", recording.fault.text);
    asciicast_print(&recording);
    recording_free(&recording);
    return EXIT_DONE;
}

static bool check_picture(const Recording *recording, Error *error)
{
    Cell cells[FRAME_CELLS];
    Buffer frames = {0};
    bool is_intact = true;
    for (int i = 0; i < recording->count && is_intact; i++) {
        const Chunk *chunk = &recording->chunks[i];
        const bool is_inflated = chunk_picture(chunk, &frames);
        FrameDecoder decoder = frame_decoder_open(&frames);
        if (!is_inflated || !frame_decoder_play(&decoder, TICKS_PER_SECOND, cells))
            is_intact = fail(error, "the picture is damaged after tick %d", chunk->first_tick);
    }
    buffer_free(&frames);
    return is_intact;
}

int command_verify(const Request *request, Error *error)
{
    Recording recording;
    Session *session = NULL;
    if (load_named_recording(&recording, request->words[0], error)) {
        *error = recording.fault;
        if (recording.ended && check_picture(&recording, error))
            session = replay_whole(&recording, error);
        if (!session)
            error_name_file(error, request->words[0]);
        recording_free(&recording);
    }
    if (!session)
        return EXIT_BAD_FILE;
    print_summary(session->run, false);
    session_free(session);
    return EXIT_DONE;
}
