#include "archive.h"

#include "games.h"
#include "store/scores_file.h"

#include <string.h>
#include <unistd.h>

enum { LATEST_RUNS_KEPT = 20 };

/* A race counts once it is finished; anything else as soon as it has scored. */
static bool counts(const RunHeader *header, const Checkpoint *result)
{
    const Game *game = game_named(header->key.game);
    if (header->overrides.count > 0 || !game)
        return false;
    return game->timed ? result->time > 0 : result->score > 0;
}

bool enter_score(Scores *scores, const RunHeader *header, const Checkpoint *result, int *place,
                 Error *error)
{
    Score score = {header->key, result->score, result->time, result->outcome,
                   .medal = result->medal};
    TEXT_SET(score.date, "%s", header->date);
    TEXT_SET(score.name, "%s", header->name);
    TEXT_SET(score.run, "%s", header->run);
    *place = 0;
    if (!counts(header, result))
        return true;
    const bool saved = scores_append(&score, error) && scores_read(scores, error);
    if (!saved) {
        scores_insert(scores, &score);
        scores->has_unsaved = true;
    }
    const ScoreTable table = scores_table(scores, &score.key);
    for (int i = 0; i < table.count; i++)
        if (strcmp(table.top[i].run, score.run) == 0)
            *place = i + 1;
    return saved;
}

bool settle_run(Scores *scores, LockedRun *taken, Error *error)
{
    const Recording *recording = &taken->recording;
    const Checkpoint result =
        recording->count > 0 ? recording->chunks[recording->count - 1].after : (Checkpoint){0};
    int place = 0;
    Path copy;
    const bool ready = enter_score(scores, &recording->header, &result, &place, error) &&
                       run_cut_to_sound(taken, &copy, error);
    Recorder recorder;
    recorder_go_on(&recorder, taken->descriptor, taken->path.text, 0);
    taken->descriptor = -1;
    return recorder_close(&recorder, ready, error) && ready;
}

/* An old run that was never resumed has its score entered first, unless somebody holds it. */
static void settle_if_open(Scores *scores, const Path *path)
{
    LockedRun taken;
    Error ignored;
    if (run_state(path) != RUN_OPEN || !run_lock(&taken, path, false, &ignored))
        return;
    settle_run(scores, &taken, &ignored);
    run_unlock(&taken);
}

void prune_runs(Scores *scores)
{
    Folder runs = runs_list();
    Path path;
    Error ignored;
    const int old = runs.count - LATEST_RUNS_KEPT;
    for (int i = 0; i < old && run_path(&path, runs.names[i], &ignored); i++)
        settle_if_open(scores, &path);

    /* Unless the tables are those of the file, there is no telling which runs it needs. */
    const bool can_tell = old > 0 && !scores->has_unsaved && scores_read(scores, &ignored);
    for (int i = 0; i < old && can_tell && run_path(&path, runs.names[i], &ignored); i++)
        if (!scores_have_as_best(scores, runs.names[i]) && run_state(&path) == RUN_ENDED)
            unlink(path.text);
    folder_free(&runs);
}
