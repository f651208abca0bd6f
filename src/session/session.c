#include "session.h"

#include "archive.h"
#include "rules.h"
#include "store/recent.h"
#include "store/scores_file.h"

#include <stdlib.h>

void personal_bests_free(PersonalBests *bests)
{
    scores_free(&bests->scores);
    unsaved_laps_free(&bests->laps);
    lap_free(&bests->rival.lap);
}

static bool has_ghost(const Session *session)
{
    return session->run->plan.game->race && run_seats(session->run) == 1 && !session->run->tour;
}

Session *session_new(Run *run, PersonalBests *bests, const char *name)
{
    const RunPlan *plan = &run->plan;
    Session *session = allocate(1, sizeof *session);
    session->run = run;
    session->bests = bests;
    session->recorder.descriptor = -1;
    session->header = (RunHeader){
        .key = run_table_key(run),
        .journey = plan->journey,
        .hash_version = plan->game->hash_version,
        .sprites = rules_sprite_fingerprint(plan->game, sprites_of(plan->game)),
        .seed = plan->seed,
        .overrides = plan->overrides,
        .roster = plan->roster,
    };
    TEXT_SET(session->header.name, "%s", name);
    if (bests && has_ghost(session))
        laps_load(&session->laps, &session->header, &bests->scores, &bests->laps,
                  &session->trouble);
    if (bests && bests->rival.lap.ticks > 0 && bests->rival.fingerprint == run->level.fingerprint)
        session->laps.rival = &bests->rival;
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    laps_free(&session->laps);
    run_free(session->run);
    free(session);
}

void session_open(Session *session)
{
    RunHeader *header = &session->header;
    const Phrase latest = recent_level(header->key.game);
    const bool is_listed =
        !session->run->tour && level_word_of(table_name(&header->key)).grade == 0;
    if (!header->in_room.room[0] && !play_is_fixed(session->run->plan.kind))
        recent_note(header->key.game, is_listed ? table_name(&header->key) : latest.text);
    if (session->run->level.kind == LEVEL_TOY)
        return;
    session->is_open = true;
    runs_stamp(header);
    Path path;
    const int descriptor = runs_path(&path, header->run, &session->trouble)
                               ? runs_create(&path, &session->trouble)
                               : -1;
    if (descriptor >= 0)
        recorder_begin(&session->recorder, descriptor, path.text, header, &session->run->text,
                       &session->trouble);
}

bool session_open_file(Session *session, const char *path)
{
    session->is_open = true;
    return recorder_begin_at(&session->recorder, path, &session->header, &session->run->text,
                             &session->trouble);
}

/* A level's medal counts at once, whatever becomes of the tour. */
static void enter_medal_in_tour(Session *session, const TourLevel *level)
{
    const RunPlan *plan = &session->run->plan;
    const RunHeader *header = &session->header;
    Score score = {.key = table_key_for(PLAY_IN_TOUR, plan->game, level->source.name,
                                        session->run->level.fingerprint, plan->difficulty),
                   .outcome = session->run->tour->was_won ? OUTCOME_WON : OUTCOME_LOST,
                   .medal = level->medal,
                   .run = "none"};
    TEXT_SET(score.date, "%s", header->date);
    TEXT_SET(score.name, "%s", header->name);
    if (session->bests && header->run[0] && archive_ranks(header) &&
        score.medal > scores_table(&session->bests->scores, &score.key).medal)
        scores_enter(&session->bests->scores, &score, &session->trouble);
}

void session_tick_unrecorded(Session *session, const Input *inputs)
{
    const Tour *tour = session->run->tour;
    const TourLevel *level = tour && tour->phase == TOUR_PLAYING ? tour_level(tour) : NULL;
    run_tick(session->run, inputs);
    if (level && tour->phase != TOUR_PLAYING && !tour->table.is_journey)
        enter_medal_in_tour(session, level);
    if (has_ghost(session))
        laps_follow(&session->laps, run_race_status(session->run, 0));
}

void session_tick(Session *session, const Input *inputs, FrameSource frames)
{
    session_tick_unrecorded(session, inputs);
    const Run *run = session->run;
    if (run->tour && run->tour->table.is_journey && run->level_ticks == 0)
        recorder_add_stage(&session->recorder, tour_stage_index(run->tour), &run->text);
    const Canvas *frame =
        recorder_wants_frame(&session->recorder) ? frames.draw(frames.context, session) : NULL;
    if (recorder_tick(&session->recorder, inputs, frame))
        session_flush(session);
}

Ghost session_ghost(const Session *session, const Run *shown)
{
    return laps_ghost_at(&session->laps, run_race_status(shown, 0));
}

void session_flush(Session *session)
{
    const Checkpoint now = run_checkpoint(session->run);
    recorder_flush(&session->recorder, &now, &session->trouble);
}

void session_hold(const Session *session)
{
    if (recorder_is_on(&session->recorder))
        runs_hold(session->recorder.descriptor);
}

void session_mark_stalled(const Session *session, bool is_stalled)
{
    if (recorder_is_on(&session->recorder))
        runs_mark_stalled(session->recorder.descriptor, is_stalled);
}

/* The best lap is saved here and not when it is driven, where waiting for the disk would hold up a
 * frame. If the program is killed first, resuming the run finds the lap again. The score goes in
 * before the recording's end is written, so that a crash between the two loses nothing. */
bool session_close(Session *session, bool end)
{
    if (!session->is_open)
        return false;
    session->is_open = false;

    const bool was_recorded = recorder_is_on(&session->recorder);
    session_flush(session);
    PersonalBests *bests = session->bests;
    Recorder *recorder = &session->recorder;
    const bool can_resume = !end && recorder_is_on(recorder) && recorder->has_header;
    if (bests)
        laps_save(&session->laps, &bests->laps, &session->trouble);
    if (bests && !can_resume)
        archive_enter_score(&bests->scores, &session->header,
                            run_checkpoint(session->run).results[0], &session->place,
                            &session->trouble);
    recorder_close(recorder, end, &session->trouble);
    const bool is_empty_round =
        end && session->header.in_room.room[0] && session->run->ticks < TICKS_PER_SECOND;
    if (was_recorded && session->header.run[0] && (is_empty_round || !recorder->has_header))
        file_remove(recorder->path.text);
    if (bests)
        archive_prune(&bests->scores);
    return can_resume;
}
