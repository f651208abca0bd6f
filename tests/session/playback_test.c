/* Watching a recording by its inputs, or by its picture. */
#include "session/games.h"
#include "session/playback.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"

static Playback open_recorded(int later_rules)
{
    Recording recording;
    Playback playback;
    ck_assert(recording_load(
        &recording, record("blobs", "ocean", SECONDS(200), true, later_rules).text, &(Error){0}));
    playback_open(&playback, &recording);
    return playback;
}

TEST(any_seek_brings_the_run_to_that_tick_step_by_step)
{
    Playback playback = open_recorded(0);
    const Recording *recording = &playback.recording;
    const int chunks[] = {recording->count - 1, 3, 40, 39, 0};
    for (int i = 0; i < LENGTH(chunks); i++) {
        const Chunk *chunk = &recording->chunks[chunks[i]];
        playback_seek(&playback, chunk->first_tick + chunk->ticks - 1);
        ck_assert(playback_is_behind(&playback));
        while (playback_is_behind(&playback))
            playback_step(&playback);
        ck_assert_uint_eq(run_hash(playback.session->run), chunk->hash);
    }
    playback_free(&playback);
}

TEST_EACH(other_rules_or_a_run_that_differs_leave_the_stored_picture, 2)
{
    Playback playback = open_recorded(each);
    playback.recording.chunks[2].hash++;
    ck_assert((playback.session == NULL) == (each == 1));
    playback_seek(&playback, SECONDS(5));
    while (playback_is_behind(&playback))
        playback_step(&playback);
    ck_assert_ptr_null(playback.session);
    ck_assert_uint_eq(playback.picture.cells[1].glyph, 'B');
    playback_free(&playback);
}

TEST(a_theme_is_no_part_of_a_levels_fingerprint_or_hash)
{
    Run *plain = run_of_text(game_named("blobs"), "rivals: 1", 1);
    Run *themed = run_of_text(game_named("blobs"), "rivals: 1\ntheme: reef", 1);
    ck_assert(plain->level.fingerprint == themed->level.fingerprint &&
              run_hash(plain) == run_hash(themed));
    run_free(plain);
    run_free(themed);
}
