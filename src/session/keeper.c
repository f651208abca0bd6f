#include "keeper.h"

#include "archive.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

void records_free(Records *records)
{
    scores_free(&records->scores);
    unsaved_laps_free(&records->laps);
}

TableKey table_key_of(const Run *run)
{
    TableKey key = {.fingerprint = run->level.fingerprint, .difficulty = run->plan.difficulty};
    TEXT_SET(key.game, "%s", run->plan.game->name);
    TEXT_SET(key.level, "%s", run->plan.source.name);
    return key;
}

void keeper_init(Keeper *keeper, const Run *run, Records *records, const char *name)
{
    const RunPlan *plan = &run->plan;
    *keeper = (Keeper){
        .run = run,
        .records = records,
        .header = {table_key_of(run), plan->game->rules_version, plan->seed,
                   .overrides = plan->overrides},
        .recorder.descriptor = -1,
        .scene.run = run,
    };
    TEXT_SET(keeper->header.name, "%s", name);
}

/* A lap under --set is no lap of the level as it stands, so it has a ghost of its own. Until there
 * is one, the level's will do. */
void keeper_load_ghost(Keeper *keeper)
{
    const RunHeader *header = &keeper->header;
    if (!keeper->run->plan.game->timed)
        return;
    char plain[sizeof keeper->ghost_name];
    TEXT_SET(plain, "%s-%08" PRIx32, header->key.game, header->key.fingerprint);
    Hash overrides = {0};
    for (int i = 0; i < header->overrides.count; i++)
        hash_text(&overrides, header->overrides.texts[i]);
    TEXT_SET(keeper->ghost_name, overrides.value ? "%s-%016" PRIx64 : "%s", plain, overrides.value);
    if (ghost_load(&keeper->best_lap, keeper->ghost_name, &keeper->trouble) &&
        keeper->best_lap.ticks == 0)
        ghost_load(&keeper->best_lap, plain, &keeper->trouble);
    unsaved_laps_recall(&keeper->records->laps, keeper->ghost_name, &keeper->best_lap);
}

static bool begin(Keeper *keeper, int descriptor, const char *path)
{
    keeper->active = true;
    return descriptor >= 0 && recorder_begin(&keeper->recorder, descriptor, path, &keeper->header,
                                             &keeper->run->text, &keeper->trouble);
}

void keeper_begin(Keeper *keeper)
{
    Path path = {""};
    recent_note(keeper->header.key.game, keeper->header.key.level);
    if (keeper->run->level.kind == LEVEL_TOY)
        return;
    run_header_stamp(&keeper->header);
    const int descriptor = run_path(&path, keeper->header.run, &keeper->trouble)
                               ? run_create(&path, &keeper->trouble)
                               : -1;
    if (!begin(keeper, descriptor, path.text) && descriptor >= 0)
        unlink(path.text);
}

bool keeper_begin_file(Keeper *keeper, const char *path)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    return descriptor < 0 ? file_fail(path, &keeper->trouble) : begin(keeper, descriptor, path);
}

static void end_lap(Keeper *keeper)
{
    const int best = keeper->best_lap.ticks;
    const int ticks = keeper->lap.ticks;
    keeper->ghost.has_gap = best > 0;
    keeper->ghost.gap = hundredths_of(ticks) - hundredths_of(best);
    if (ticks < LAP_TICK_LIMIT && (best == 0 || ticks < best)) {
        const Lap beaten = keeper->best_lap;
        keeper->best_lap = keeper->lap;
        keeper->lap = beaten;
        keeper->has_new_best_lap = true;
    }
    keeper->lap.ticks = 0;
}

void keeper_follow_laps(Keeper *keeper)
{
    const Status *status = &keeper->run->status;
    const bool lapped = status->laps_done > keeper->laps_done;
    keeper->laps_done = status->laps_done;
    if ((lapped || status->lap_ticks > 0) && keeper->lap.ticks < LAP_TICK_LIMIT)
        lap_add(&keeper->lap, status->pose);
    if (lapped)
        end_lap(keeper);
    keeper->ghost.shown = status->lap_ticks > 0 && status->lap_ticks <= keeper->best_lap.ticks;
    if (keeper->ghost.shown)
        keeper->ghost.pose = keeper->best_lap.poses[status->lap_ticks - 1];
}

void keeper_flush(Keeper *keeper)
{
    const Checkpoint now = run_checkpoint(keeper->run);
    recorder_flush(&keeper->recorder, &now, &keeper->trouble);
}

void keeper_tick(Keeper *keeper, Input input)
{
    keeper_follow_laps(keeper);
    const bool filmed = recorder_wants_frame(&keeper->recorder);
    keeper->scene.view.ghost = keeper->ghost;
    if (filmed)
        scene_draw_plain(&keeper->scene, &keeper->frame);
    if (recorder_tick(&keeper->recorder, input, filmed ? &keeper->frame : NULL))
        keeper_flush(keeper);
}

/* Not at the end of the lap, where waiting for the disk would hold up a frame. If the program is
 * killed before this, resuming the run finds the lap again. */
static void save_best_lap(Keeper *keeper)
{
    if (keeper->has_new_best_lap && keeper->ghost_name[0] &&
        !ghost_save(&keeper->best_lap, keeper->ghost_name, &keeper->trouble))
        unsaved_laps_keep(&keeper->records->laps, keeper->ghost_name, &keeper->best_lap);
}

/* The score goes in before the end is written, so that a crash between the two loses nothing. */
bool keeper_close(Keeper *keeper, bool end)
{
    if (!keeper->active)
        return false;
    keeper->active = false;
    keeper_flush(keeper);
    save_best_lap(keeper);
    const Checkpoint result = run_checkpoint(keeper->run);
    const bool is_archived = keeper->header.run[0] != '\0';
    const bool can_resume = !end && keeper->recorder.descriptor >= 0;
    if (!can_resume && is_archived)
        enter_score(&keeper->records->scores, &keeper->header, &result, &keeper->place,
                    &keeper->trouble);
    recorder_close(&keeper->recorder, end, &keeper->trouble);
    if (is_archived)
        prune_runs(&keeper->records->scores);
    return can_resume;
}

void keeper_free(Keeper *keeper)
{
    canvas_free(&keeper->frame);
    lap_free(&keeper->best_lap);
    lap_free(&keeper->lap);
}
