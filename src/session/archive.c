#include "archive.h"

#include "games.h"
#include "play_kind.h"
#include "store/recorder.h"
#include "store/scores_file.h"

#include <string.h>

enum { LATEST_RUNS_KEPT = 20, BRIEF_RUN_TICKS = SECONDS(10) };

/* Only a run by one player is ranked: outside a room, on a seed that they did not choose, and of
 * the level as it stands. A stored run of a daily challenge may have its twist as overrides. */
bool archive_ranks(const RunHeader *header)
{
    const PlayKind kind = play_kind_of(&header->key);
    return (header->overrides.count == 0 || kind == PLAY_DAILY) && kind != PLAY_IN_TOUR &&
           !header->is_seed_chosen && header->roster.count <= 1 && !header->in_room.room[0];
}

/* A race counts once it is finished, and anything else as soon as it has scored. A daily challenge
 * that is played to its end counts whatever came of it, as it keeps a streak going. */
bool archive_counts(const RunHeader *header, SeatResult result)
{
    const Game *game = game_named(header->key.game);
    if (!game || !archive_ranks(header))
        return false;
    if (play_kind_of(&header->key) == PLAY_DAILY && result.outcome != OUTCOME_PLAYING)
        return true;
    return game->race && play_kind_of(&header->key) != PLAY_TOUR ? result.time > 0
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
    const bool saved = scores_enter(scores, &score, error);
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
    return recording_state(path->text) == RUN_OPEN && runs_lock(locked, path, false, &(Error){0});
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
    if (is_of_room && old->seed == header->seed && old->in_room.round == header->in_room.round &&
        old->in_room.seat == header->in_room.seat &&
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

/* A run is pushed out only by later ones of its own kind, which is a set of these. So quick
 * restarts cost no real run, and finished runs cost none that is waiting to be resumed. */
enum { KIND_BRIEF = 1, KIND_OPEN = 2, KIND_OF_ROOM = 4, KIND_COUNT = 8, KIND_ALWAYS_KEPT = -1 };

static int kind_of(const Scores *scores, const char *run, const Path *path)
{
    Recording front;
    if (!recording_load_front(&front, path->text))
        return KIND_ALWAYS_KEPT;
    const bool is_of_room = front.header.in_room.room[0];
    const bool is_open = recording_state(path->text) == RUN_OPEN && !scores_have_run(scores, run);
    const bool is_brief = front.ticks < BRIEF_RUN_TICKS &&
                          recording_last_result(&front, 0).outcome == OUTCOME_PLAYING;
    const bool is_kept_tour =
        is_open && !is_of_room && play_kind_of(&front.header.key) == PLAY_TOUR;
    const bool is_ours = strcmp(front.header.run, run) == 0 && game_named(front.header.key.game);
    recording_free(&front);
    if (is_kept_tour || !is_ours)
        return KIND_ALWAYS_KEPT;
    return (is_brief ? KIND_BRIEF : 0) | (is_open ? KIND_OPEN : 0) |
           (is_of_room ? KIND_OF_ROOM : 0);
}

/* For a run that is not among the bests. If its score should be in the tables and is not, they are
 * not the tables that it was entered in. */
static bool is_known_to_be_unwanted(const Scores *scores, const char *run, const Path *path)
{
    Recording recording;
    if (scores_have_run(scores, run))
        return true;
    if (!recording_load(&recording, path->text, &(Error){0}))
        return false;
    const bool is_unranked =
        recording.ended && !archive_counts(&recording.header, recording_last_result(&recording, 0));
    recording_free(&recording);
    return is_unranked;
}

/* An open run is only ended here. Once its score is in, a later call sees whether it is a best. */
void archive_prune(Scores *scores)
{
    Path folder;
    if (scores->unsaved_count > 0 || !scores_read(scores, &(Error){0}) || !runs_folder(&folder))
        return;
    Folder runs = runs_list_in(folder.text);
    Folder bests = runs_list_bests(folder.text, scores);
    int counts[KIND_COUNT] = {0};
    for (int i = runs.count - 1;
         i >= 0 && runs.count > LATEST_RUNS_KEPT && scores->unsaved_count == 0; i--) {
        const char *run = runs.names[i];
        Path path;
        if (folder_has(&bests, run) || !runs_path(&path, run, &(Error){0}))
            continue;
        const int kind = kind_of(scores, run, &path);
        if (kind == KIND_ALWAYS_KEPT || ++counts[kind] <= LATEST_RUNS_KEPT)
            continue;
        if (kind & KIND_OPEN)
            archive_end_run_if_open(scores, &path);
        else if (is_known_to_be_unwanted(scores, run, &path))
            file_remove(path.text);
    }
    folder_free(&bests);
    folder_free(&runs);
}
