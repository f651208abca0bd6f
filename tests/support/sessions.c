#include "sessions.h"

#include "runs.h"
#include "session/games.h"
#include "session/resume.h"
#include "test.h"
#include "ui/recorded_picture.h"

static RecordedPicture picture;

PersonalBests *test_bests(void)
{
    static PersonalBests bests;
    return &bests;
}

Session *session_of(Run *run)
{
    recorded_picture_free(&picture);
    return session_new(run, test_bests(), "tester");
}

void play_session(Session *session, int ticks)
{
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 0, false);
    for (int i = 0; i < ticks && !run_is_over(session->run); i++)
        session_tick(session, auto_player_inputs(&bot, session->run),
                     recorded_picture_source(&picture));
}

Path finish_session(Session *session, bool end)
{
    const Path path = session->recorder.path;
    session_close(session, end);
    ck_assert_str_eq(session->trouble.text, "");
    session_free(session);
    return path;
}

Path record(const char *game, const char *level, int ticks, bool end, int later)
{
    Session *session = session_of(run_of_level(game_named(game), level, 1));
    session->header.key.rules_version += later;
    session_open(session);
    play_session(session, ticks);
    return finish_session(session, end);
}

Path place_open_sample(void)
{
    Recording sample;
    ck_assert(recording_load(&sample, "tests/samples/recording-1-open.arcade", &(Error){0}));
    Path name;
    TEXT_SET(name.text, ".local/state/arcade/runs/%s.arcade", sample.header.run);
    const Path path = scratch_write(name.text, sample.bytes.bytes, (size_t)sample.bytes.size);
    recording_free(&sample);
    return path;
}

Session *resume(const Path *path, Error *error)
{
    Resumption resumption;
    bool is_sound = resume_begin(&resumption, path, test_bests(), error);
    while (is_sound && !resume_is_caught_up(&resumption))
        is_sound = resume_step(&resumption, error);
    return is_sound ? resume_finish(&resumption, error) : NULL;
}
