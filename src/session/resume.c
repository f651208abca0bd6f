#include "resume.h"

#include "archive.h"
#include "replay.h"

/* A run whose end could not be written is over even so, if its score is in. */
static bool is_open(const Scores *scores, const char *run, Path *path)
{
    return run_path(path, run, &(Error){0}) && run_state(path) != RUN_ENDED &&
           !scores_have_run(scores, run);
}

Interrupted find_interrupted(const Scores *scores)
{
    Interrupted found = {0};
    Folder runs = runs_list();
    for (int i = runs.count - 1; i >= 0 && (!found.is_found || found.is_live); i--) {
        Path path;
        if (!is_open(scores, runs.names[i], &path))
            continue;
        const bool is_live = run_is_live(&path);
        if (is_live && found.is_found)
            continue;
        Recording recording;

        /* Ending another arcade's run would be for nothing if it cannot go on here. */
        if (recording_load(&recording, path.text, &found.unreadable) &&
            (!is_live || replay_has_rules(&recording.header, &found.unreadable))) {
            found.is_found = true;
            found.path = path;
            found.header = recording.header;
            found.ticks = recording.ticks;
            found.is_live = is_live;
        }
        recording_free(&recording);
    }
    folder_free(&runs);
    return found;
}

/* So that restarting reads the player's file again, if it is the one in the menu. */
static void find_source_again(Run *run)
{
    Catalogue catalogue = catalogue_load(run->plan.game);
    const int index = catalogue_find(&catalogue, run->plan.source.name);
    if (index >= 0 && catalogue.listings[index].fingerprint == run->level.fingerprint)
        run->plan.source = catalogue.listings[index].source;
    catalogue_free(&catalogue);
}

static void follow_laps(void *keeper)
{
    keeper_follow_laps(keeper);
}

typedef enum CatchingUp { CAUGHT_UP, DIFFERS, GIVEN_UP } CatchingUp;

static CatchingUp catch_up(Run *run, const Recording *recording, Keeper *keeper, Progress progress,
                           Error *error)
{
    keeper->header = recording->header;
    keeper_load_ghost(keeper);
    for (int i = 0; i < recording->count; i++) {
        if (!replay_chunk(run, recording, i, follow_laps, keeper, error))
            return DIFFERS;
        if (progress.note && !progress.note(progress.context, run->ticks, recording->ticks))
            return GIVEN_UP;
    }
    return CAUGHT_UP;
}

static void describe_loss(const Recording *recording, const Path *copy, Error *error)
{
    const int lost = recording_ticks_after_fault(recording) + TICKS_PER_SECOND;
    error_set(error, (Place){0, 0},
              "The recording was damaged, so the run goes on from %s, about %d s back.%s%s",
              phrase_clock(recording->ticks / TICKS_PER_SECOND).text,
              (int)divide_rounded(lost, TICKS_PER_SECOND),
              copy->text[0] ? " The damaged file is kept as " : "", copy->text);
}

/* Hands the file over to the keeper. */
static bool go_on(LockedRun *taken, Run *run, Keeper *keeper, Error *error)
{
    Path copy;
    if (!run_cut_to_sound(taken, &copy, error))
        return false;
    error->text[0] = '\0';
    if (taken->recording.sound_size < taken->recording.bytes.size)
        describe_loss(&taken->recording, &copy, error);
    find_source_again(run);
    keeper->active = true;
    recorder_go_on(&keeper->recorder, taken->descriptor, taken->path.text, run->ticks);
    taken->descriptor = -1;
    return true;
}

Run *resume_run(const Path *path, Records *records, Keeper *keeper, Progress progress, Error *error)
{
    LockedRun taken;
    if (!run_lock(&taken, path, true, error))
        return NULL;
    if (taken.recording.ended) {
        run_unlock(&taken);
        error_set(error, (Place){0, 0}, "that run has just come to its end");
        return NULL;
    }

    Error cause;
    CatchingUp result = DIFFERS;
    Run *run = replay_start(&taken.recording, &cause);
    if (run) {
        keeper_init(keeper, run, records, "");
        result = catch_up(run, &taken.recording, keeper, progress, &cause);
    }
    if (result == GIVEN_UP)
        error_set(error, (Place){0, 0}, "not resumed; the run is still there");
    if (result == DIFFERS && settle_run(&records->scores, &taken, error))
        error_set(error, (Place){0, 0}, "cannot go on, so the score so far is entered: %s",
                  cause.text);
    if (run && (result != CAUGHT_UP || !go_on(&taken, run, keeper, error))) {
        keeper_free(keeper);
        run_free(run);
        run = NULL;
    }
    run_unlock(&taken);
    return run;
}
