#include "resume.h"

#include "archive.h"
#include "games.h"
#include "replay.h"
#include "rules.h"

#include <string.h>

/* A run whose end could not be written is over even so, if its score is in. */
static bool is_open(const Scores *scores, const char *run, Path *path)
{
    return runs_path(path, run, &(Error){0}) && recording_state(path->text) != RUN_ENDED &&
           !scores_have_run(scores, run);
}

static bool is_of_tour(const RunHeader *header, const KeptTour *tour)
{
    return table_keys_compare(&header->key, &tour->key) == 0 &&
           header->roster.count == tour->players && !header->in_room.room[0] &&
           (!tour->journey.text[0] || strcmp(tour->journey.text, header->journey.text) == 0);
}

/* A run that cannot go on under today's rules is ended by resuming it. That is not done to one
 * which another arcade is playing, or to a tour that a later arcade can go on with. */
static bool may_be_offered(const RunHeader *header, bool is_live, Error *error)
{
    const Game *game = game_named(header->key.game);
    const bool is_tour_of_later_arcade = play_kind_of(&header->key) == PLAY_TOUR &&
                                         (!game || header->key.rules_version > game->rules_version);
    return (!is_live && !is_tour_of_later_arcade) || rules_check(header, error);
}

/* `tour` may be NULL. */
static InterruptedRun find(const Scores *scores, const KeptTour *tour)
{
    InterruptedRun found = {0};
    Folder runs = runs_list();
    for (int i = runs.count - 1; i >= 0 && (!found.is_found || found.is_live); i--) {
        Path path;
        if (!is_open(scores, runs.names[i], &path))
            continue;
        const bool is_live = runs_is_live(&path);
        if (is_live && found.is_found)
            continue;
        Recording recording;

        if (recording_load(&recording, path.text, &found.unreadable) &&
            may_be_offered(&recording.header, is_live, &found.unreadable) &&
            (!tour || is_of_tour(&recording.header, tour))) {
            found.is_found = true;
            found.path = path;
            found.key = recording.header.key;
            found.ticks = recording.ticks;
            found.in_room = recording.header.in_room;
            found.is_live = is_live;
        }
        recording_free(&recording);
    }
    folder_free(&runs);
    return found;
}

InterruptedRun resume_find(const Scores *scores)
{
    return find(scores, NULL);
}

InterruptedRun resume_find_tour(const Scores *scores, KeptTour tour)
{
    return find(scores, &tour);
}

/* A resumed run has its level from the recording. If the menu still has that level, the run takes
 * its source, so that a restart reads the player's file again. */
static void find_source_again(Run *run)
{
    Catalogue catalogue = catalogue_load(run->plan.game);
    const int index = catalogue_find(&catalogue, run->plan.source.name);
    if (!run->tour && index >= 0 && catalogue.listings[index].fingerprint == run->level.fingerprint)
        run->plan.source = catalogue.listings[index].source;
    catalogue_free(&catalogue);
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

void resume_give_up(Resumption *resumption)
{
    session_free(resumption->session);
    runs_unlock(&resumption->locked);
}

/* Ends a run that cannot go on, for the cause that `error` holds. Always returns false. */
static bool end_with_score_so_far(Resumption *resumption, Error *error)
{
    const Error cause = *error;
    const bool is_ranked = archive_ranks(&resumption->locked.recording.header);
    if (archive_end_run(&resumption->bests->scores, &resumption->locked, error))
        error_set(error, (Place){0, 0}, "cannot go on%s: %s",
                  is_ranked ? ", so the score so far is entered" : "", cause.text);
    resume_give_up(resumption);
    return false;
}

bool resume_begin(Resumption *resumption, const Path *path, PersonalBests *bests, Error *error)
{
    *resumption = (Resumption){.bests = bests};
    if (!runs_lock(&resumption->locked, path, true, error))
        return false;
    if (resumption->locked.recording.ended) {
        resume_give_up(resumption);
        return fail(error, "that run has just come to its end");
    }
    resumption->session = replay_start(&resumption->locked.recording, bests, error);
    if (resumption->session)
        resumption->session->run->stages_from = &resumption->locked.recording;
    return resumption->session || end_with_score_so_far(resumption, error);
}

bool resume_step(Resumption *resumption, Error *error)
{
    const Chunk *chunk = &resumption->locked.recording.chunks[resumption->chunks_played++];
    return replay_chunk(resumption->session, chunk, error) ||
           end_with_score_so_far(resumption, error);
}

bool resume_is_caught_up(const Resumption *resumption)
{
    return resumption->chunks_played == resumption->locked.recording.count;
}

Session *resume_finish(Resumption *resumption, Error *error)
{
    LockedRun *locked = &resumption->locked;
    Session *session = resumption->session;
    Path copy;
    if (!runs_cut_to_intact(locked, &copy, error)) {
        resume_give_up(resumption);
        return NULL;
    }
    error->text[0] = '\0';
    if (locked->recording.intact_size < locked->recording.bytes.size)
        describe_loss(&locked->recording, &copy, error);
    find_source_again(session->run);
    session->run->stages_from = NULL;
    session->is_open = true;
    recorder_continue(&session->recorder, locked->descriptor, locked->path.text,
                      &locked->recording);
    locked->descriptor = -1;
    runs_unlock(locked);
    return session;
}
