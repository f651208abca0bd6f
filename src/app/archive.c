#include "archive.h"

#include "games.h"

#include <string.h>
#include <unistd.h>

enum { LATEST_RUNS_KEPT = 20 };

/* A race counts once it is finished; anything else as soon as it has scored. */
static bool counts(const Heading *heading, const Checkpoint *result)
{
    const Game *game = game_named(heading->key.game);
    if (heading->overrides.count > 0 || !game)
        return false;
    return game->timed ? result->time > 0 : result->score > 0;
}

bool enter_score(const Heading *heading, const Checkpoint *result, int *place, Error *error)
{
    Score score = {heading->key, result->score, result->time, result->outcome,
                   .medal = result->medal};
    TEXT_SET(score.date, "%s", heading->date);
    TEXT_SET(score.name, "%s", heading->name);
    TEXT_SET(score.run, "%s", heading->run);
    *place = 0;
    if (!counts(heading, result))
        return true;
    Scores scores;
    if (!scores_add(&score, error) || !scores_load(&scores, error))
        return false;
    const ScoreTable table = scores_table(&scores, &score.key);
    for (int i = 0; i < table.count; i++)
        if (strcmp(table.top[i].run, score.run) == 0)
            *place = i + 1;
    scores_free(&scores);
    return true;
}

/* Reads a run under its lock. Closing any descriptor of a file gives up a process's lock on it, so
 * the file is read through the one that holds it. */
static int take_and_read(const Path *path, bool insist, Recording *recording, Error *error)
{
    Buffer bytes = {0};
    *recording = (Recording){0};
    const int descriptor = run_take(path, insist, error);
    if (descriptor < 0)
        return -1;
    if (file_read_open(descriptor, RECORDING_SIZE_LIMIT, &bytes, error) &&
        recording_parse(recording, bytes, error))
        return descriptor;
    error_name_file(error, path->text);
    close(descriptor);
    return -1;
}

static bool drop_torn_end(int descriptor, const Path *path, const Recording *recording,
                          Error *error)
{
    return ftruncate(descriptor, recording->sound_size) == 0 || file_fail(path->text, error);
}

/* Ends a run that will not be played on, with the score that it had. Closes the descriptor. */
static bool settle(int descriptor, const Path *path, const Recording *recording, Error *error)
{
    const Checkpoint result =
        recording->count > 0 ? recording->seconds[recording->count - 1].after : (Checkpoint){0};
    int place = 0;
    Recorder recorder;
    recorder_go_on(&recorder, descriptor, path->text, 0);
    const bool ready = enter_score(&recording->heading, &result, &place, error) &&
                       drop_torn_end(descriptor, path, recording, error);
    return recorder_close(&recorder, ready, error) && ready;
}

static bool is_a_best(const Scores *scores, const char *run)
{
    for (int i = 0; i < scores->count; i++)
        if (strcmp(scores->scores[i].run, run) == 0)
            return scores_table(scores, &scores->scores[i].key).top == &scores->scores[i];
    return false;
}

/* An old run that was never resumed gets its score entered first. One that somebody holds is left.
 */
static void settle_if_open(const Path *path)
{
    Recording recording = {0};
    Error ignored;
    const int descriptor =
        run_state(path) == RUN_OPEN ? take_and_read(path, false, &recording, &ignored) : -1;
    if (descriptor >= 0)
        settle(descriptor, path, &recording, &ignored);
    recording_free(&recording);
}

void prune_runs(void)
{
    Folder runs = runs_list();
    Path path;
    Error ignored;
    Scores scores = {0};
    const int old = runs.count - LATEST_RUNS_KEPT;
    for (int i = 0; i < old && run_path(&path, runs.names[i], &ignored); i++)
        settle_if_open(&path);

    /* If the scores cannot be read, there is no telling which runs are the best. */
    const bool can_tell = old > 0 && scores_load(&scores, &ignored);
    for (int i = 0; i < old && can_tell && run_path(&path, runs.names[i], &ignored); i++)
        if (!is_a_best(&scores, runs.names[i]) && run_state(&path) == RUN_ENDED)
            unlink(path.text);
    scores_free(&scores);
    folder_free(&runs);
}

bool find_interrupted(Path *path, Heading *heading, int *ticks)
{
    Folder runs = runs_list();
    Error ignored;
    bool found = false;
    for (int i = runs.count - 1; i >= 0 && !found && run_path(path, runs.names[i], &ignored); i--) {
        Recording recording = {0};
        found = run_state(path) == RUN_OPEN && recording_load(&recording, path->text, &ignored);
        *heading = recording.heading;
        *ticks = recording.ticks;
        recording_free(&recording);
    }
    folder_free(&runs);
    return found;
}

static bool check_rules(const Heading *heading, const Game *game, Error *error)
{
    if (!game)
        return fail(error,
                    "recorded in '%s', a game that this arcade lacks; it can still be watched",
                    heading->key.game);
    if (heading->rules_version != game->rules_version)
        return fail(
            error,
            "recorded under other rules (version %d, and these are %d); it can still be watched",
            heading->rules_version, game->rules_version);
    return true;
}

static Run *restart(const Recording *recording, Error *error)
{
    const Heading *heading = &recording->heading;
    Plan plan = {game_named(heading->key.game), .seed = heading->seed, heading->key.difficulty,
                 heading->overrides};
    TEXT_SET(plan.source.name, "%s", heading->key.level);
    TEXT_SET(plan.source.path.text, "%s", heading->key.level);
    plan.source.text = (const char *)recording->level.bytes;
    return check_rules(heading, plan.game, error) ? run_start(&plan, error) : NULL;
}

static bool matches(const Run *run, const Second *second)
{
    const Checkpoint *then = &second->after;
    const Status *now = &run->status;
    return run->ticks == second->first_tick + second->inputs.left && run_hash(run) == then->hash &&
           now->score == then->score && now->time == then->time && now->outcome == then->outcome;
}

Run *replay(const Recording *recording, Keeper *keeper, Error *error)
{
    Run *run = restart(recording, error);
    if (run && keeper) {
        keeper_init(keeper, run, "");
        keeper->heading = recording->heading;
        keeper_load_ghost(keeper);
    }
    for (int i = 0; run && i < recording->count; i++) {
        const Second *second = &recording->seconds[i];
        for (int tick = 0; tick < second->inputs.left && !run_is_over(run); tick++) {
            run_tick(run, input_from_byte(second->inputs.next[tick]));
            if (keeper)
                keeper_follow_laps(keeper);
        }
        if (!matches(run, second)) {
            error_set(error, (Place){0, 0}, "the run differs from the recording at tick %d",
                      second->first_tick + second->inputs.left);
            run_free(run);
            run = NULL;
        }
    }
    return run;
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

/* Hands the descriptor to the keeper, or closes it. */
static Run *go_on(int descriptor, const Path *path, const Recording *recording, Keeper *keeper,
                  Error *error)
{
    if (recording->ended) {
        close(descriptor);
        error_set(error, (Place){0, 0}, "that run has just come to its end");
        return NULL;
    }
    Error cause;
    Run *run = replay(recording, keeper, &cause);
    if (!run) {
        if (settle(descriptor, path, recording, error))
            error_set(error, (Place){0, 0}, "cannot go on, so the score so far is entered: %s",
                      cause.text);
        return NULL;
    }
    find_source_again(run);
    keeper->active = true;
    recorder_go_on(&keeper->recorder, descriptor, path->text, recording->ticks);
    drop_torn_end(descriptor, path, recording, &keeper->trouble);
    return run;
}

Run *resume_run(const Path *path, Keeper *keeper, Error *error)
{
    Recording recording;
    *keeper = (Keeper){.recorder.descriptor = -1};
    const int descriptor = take_and_read(path, true, &recording, error);
    Run *run = descriptor >= 0 ? go_on(descriptor, path, &recording, keeper, error) : NULL;
    if (!run)
        keeper_free(keeper);
    recording_free(&recording);
    return run;
}
