#include "archive.h"

#include "contest.h"
#include "games.h"
#include "store/recorder.h"
#include "store/scores_file.h"

#include <string.h>

enum { LATEST_RUNS_KEPT = 20 };

/* Only a run by one player, outside a room and of the level as it stands or as the day's challenge
 * has it, can count. A race counts once it is finished, and anything else as soon as it has scored.
 */
bool archive_counts(const RunHeader *header, SeatResult result)
{
    const Game *game = game_named(header->key.game);
    if ((header->overrides.count > 0 && contest_of(&header->key) != CONTEST_DAILY) ||
        header->roster.count > 1 || header->in_room.room[0] || !game)
        return false;
    return game->timed && contest_of(&header->key) != CONTEST_TOUR ? result.time > 0
                                                                   : result.score > 0;
}

bool archive_enter_score(Scores *scores, const RunHeader *header, SeatResult result, int *place,
                         Error *error)
{
    Score score = score_of_result(&header->key, result);
    TEXT_SET(score.date, "%s", header->date);
    TEXT_SET(score.name, "%s", header->name);
    TEXT_SET(score.run, "%s", header->run);
    *place = 0;
    if (!archive_counts(header, result))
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

bool archive_end_run(Scores *scores, LockedRun *locked, Error *error)
{
    const Recording *recording = &locked->recording;
    const SeatResult result = recording_last_result(recording, 0);
    int place = 0;
    Path copy;
    const bool ready = archive_enter_score(scores, &recording->header, result, &place, error) &&
                       runs_cut_to_intact(locked, &copy, error);
    Recorder recorder;
    recorder_continue(&recorder, locked->descriptor, locked->path.text, recording);
    locked->descriptor = -1;
    return recorder_close(&recorder, ready, error) && ready;
}

/* Fails if the run has ended, or if another process holds it. */
static bool lock_if_open(LockedRun *locked, const Path *path)
{
    return runs_state(path) == RUN_OPEN && runs_lock(locked, path, false, &(Error){0});
}

bool archive_end_run_if_open(Scores *scores, const Path *path)
{
    LockedRun locked;
    Error ignored;
    if (!lock_if_open(&locked, path))
        return false;
    const bool is_ended = archive_end_run(scores, &locked, &ignored);
    runs_unlock(&locked);
    return is_ended;
}

static void supersede_one(Scores *scores, const RunHeader *header, const Path *path)
{
    LockedRun locked;
    Error ignored;
    if (!lock_if_open(&locked, path))
        return;
    const RunHeader *old = &locked.recording.header;
    const bool is_of_room = strcmp(old->in_room.room, header->in_room.room) == 0;
    if (is_of_room && old->seed == header->seed && old->in_room.seat == header->in_room.seat &&
        old->key.fingerprint == header->key.fingerprint)
        file_remove(path->text);
    else if (is_of_room)
        archive_end_run(scores, &locked, &ignored);
    runs_unlock(&locked);
}

void archive_supersede(Scores *scores, const RunHeader *header)
{
    Folder runs = runs_list();
    Path path;
    for (int i = 0; i < runs.count; i++)
        if (runs_is_of_room(runs.names[i]) && strcmp(runs.names[i], header->run) != 0 &&
            runs_path(&path, runs.names[i], &(Error){0}))
            supersede_one(scores, header, &path);
    folder_free(&runs);
}

/* Moves the runs of one kind to the front of the list, and returns how many of them are old. */
static int choose_old_runs(Folder *runs, bool of_rooms)
{
    int count = 0;
    for (int i = 0; i < runs->count; i++)
        if (runs_is_of_room(runs->names[i]) == of_rooms) {
            char *const passed = runs->names[count];
            runs->names[count++] = runs->names[i];
            runs->names[i] = passed;
        }
    return count - LATEST_RUNS_KEPT;
}

static void prune_kind(Scores *scores, bool of_rooms)
{
    Folder runs = runs_list();
    Path path;
    Error ignored;
    const int old = choose_old_runs(&runs, of_rooms);
    for (int i = 0; i < old && runs_path(&path, runs.names[i], &ignored); i++)
        archive_end_run_if_open(scores, &path); /* so that its score is entered before it goes */

    /* Unless the tables are those of the file, there is no telling which runs it needs. */
    const bool can_tell = old > 0 && !scores->has_unsaved && scores_read(scores, &ignored);
    for (int i = 0; i < old && can_tell && runs_path(&path, runs.names[i], &ignored); i++)
        if (!scores_have_as_best(scores, runs.names[i]) && runs_state(&path) == RUN_ENDED)
            file_remove(path.text);
    folder_free(&runs);
}

void archive_prune(Scores *scores)
{
    prune_kind(scores, false);
    prune_kind(scores, true);
}
