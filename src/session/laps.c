#include "laps.h"

#include <inttypes.h>

/* Each version of the rules has its own ghost, and so has each combination of --set. */
static void name_ghost(char *name, const TableKey *key, int rules_version,
                       const Overrides *overrides)
{
    text_format(name, GHOST_NAME_SIZE, "%s-%08" PRIx32, key->game, key->fingerprint);
    if (rules_version > 1)
        text_append(name, GHOST_NAME_SIZE, "-rules%d", rules_version);
    Hash hash = {0};
    for (int i = 0; overrides && i < overrides->count; i++)
        hash_text(&hash, overrides->texts[i]);
    if (hash.value != 0)
        text_append(name, GHOST_NAME_SIZE, "-%016" PRIx64, hash.value);
}

void laps_load(LapTracker *laps, const RunHeader *header, const UnsavedLaps *unsaved, Error *error)
{
    const TableKey *key = &header->key;
    name_ghost(laps->name, key, key->rules_version, &header->overrides);
    const bool is_readable = ghost_load(&laps->best, laps->name, error);
    unsaved_laps_recall(unsaved, laps->name, &laps->best);

    for (int version = key->rules_version; is_readable && laps->best.ticks == 0 && version > 0;
         version--) {
        char name[GHOST_NAME_SIZE];
        name_ghost(name, key, version, NULL);
        ghost_load(&laps->best, name, error);
        laps->best_is_borrowed = true;
    }
}

static void end_lap(LapTracker *laps)
{
    const int best = laps->best.ticks;
    const int ticks = laps->current.ticks;
    laps->ghost.has_gap = best > 0;
    laps->ghost.gap = hundredths_of(ticks) - hundredths_of(best);
    if (ticks < LAP_TICK_LIMIT && (best == 0 || laps->best_is_borrowed || ticks < best)) {
        const Lap beaten = laps->best;
        laps->best = laps->current;
        laps->current = beaten;
        laps->best_is_new = true;
        laps->best_is_borrowed = false;
    }
    laps->current.ticks = 0;
}

void laps_follow(LapTracker *laps, const Status *status)
{
    const bool has_lapped = status->laps_done > laps->laps_done;
    laps->laps_done = status->laps_done;
    if ((has_lapped || status->lap_ticks > 0) && laps->current.ticks < LAP_TICK_LIMIT)
        lap_add(&laps->current, status->pose);
    if (has_lapped)
        end_lap(laps);
    laps->ghost.shown = status->lap_ticks > 0 && status->lap_ticks <= laps->best.ticks;
    if (laps->ghost.shown)
        laps->ghost.pose = laps->best.poses[status->lap_ticks - 1];
}

void laps_save(const LapTracker *laps, UnsavedLaps *unsaved, Error *error)
{
    if (laps->best_is_new && laps->name[0] && !ghost_save(&laps->best, laps->name, error))
        unsaved_laps_keep(unsaved, laps->name, &laps->best);
}

void laps_free(LapTracker *laps)
{
    lap_free(&laps->best);
    lap_free(&laps->current);
}
