#include "entries.h"

#include "sessions.h"
#include "test.h"

#include <fcntl.h>
#include <sys/stat.h>

Buffer entry_bytes(const RunPlan *plan, int seconds, int false_points, int earlier)
{
    Error error;
    Buffer bytes = {0};
    Run *run = run_start(plan, &error);
    EXPECT(run, "%s", error.text);
    Session *session = session_of(run);
    session->bests = NULL;
    session->header.key.rules_version -= earlier;
    ck_assert(session_open_file(session, scratch_write_text("made", "").text));
    play_session(session, SECONDS(seconds) + 9);
    session->run->statuses[0].score += false_points;
    ck_assert(file_read(finish_session(session, true).text, ENTRY_SIZE_LIMIT, &bytes, &error));
    return bytes;
}

Path entry_plant(const Buffer *bytes, const char *guest, int64_t posted_at)
{
    static int count;
    Recording recording;
    Buffer copy = {0};
    buffer_add(&copy, bytes->bytes, (size_t)bytes->size);
    EXPECT(recording_parse(&recording, copy, &(Error){0}), "no recording");
    Path name;
    TEXT_SET(name.text, "board-test/%s%s%s%d.arcade", guest, guest[0] ? "." : "",
             entry_file_stem(&recording.header.key).text, count++);
    recording_free(&recording);
    const Path path = scratch_write(name.text, bytes->bytes, (size_t)bytes->size);
    const struct timespec moment = {.tv_sec = (time_t)posted_at};
    EXPECT(utimensat(AT_FDCWD, path.text, (struct timespec[]){moment, moment}, 0) == 0, "no time");
    return path;
}

Path entry_plant_run(const RunPlan *plan, int seconds, const char *guest, int64_t posted_at)
{
    Buffer bytes = entry_bytes(plan, seconds, 0, 0);
    const Path path = entry_plant(&bytes, guest, posted_at);
    buffer_free(&bytes);
    return path;
}

void board_read_for(Board *board, BoardNeed need)
{
    board_free(board);
    board_set_need(board, &need);
    while (board->phase != BOARD_COMPLETE)
        board_step(board);
}

Path place_sample(const char *sample, const char *name)
{
    Buffer text = {0};
    ck_assert(file_read(path_within("tests/samples", sample).text, 1 << 20, &text, &(Error){0}));
    const Path path = scratch_write(name, text.bytes, (size_t)text.size);
    buffer_free(&text);
    return path;
}
