#include "laps.h"

#include "play_kind.h"

#include <inttypes.h>
#include <stdlib.h>

#define SPLIT_REACH FIXED(16) /* a ghost that never came this near went another way */

/* Each version of the rules has its own ghost, and so have a time trial and each combination of
 * --set. If `overrides` is NULL, the name is that of a plain race's ghost. */
static void name_ghost(char *name, const TableKey *key, int rules_version,
                       const Overrides *overrides)
{
    text_format(name, GHOST_NAME_SIZE, "%s-%08" PRIx32, key->game, key->fingerprint);
    if (rules_version > 1)
        text_append(name, GHOST_NAME_SIZE, "-rules%d", rules_version);
    if (overrides && play_kind_of(key) == PLAY_TIME_TRIAL)
        text_append(name, GHOST_NAME_SIZE, "-trial");
    Hash hash = {0};
    for (int i = 0; overrides && i < overrides->count; i++)
        hash_text(&hash, overrides->texts[i]);
    if (hash.value != 0)
        text_append(name, GHOST_NAME_SIZE, "-%016" PRIx64, hash.value);
}

static void borrow_ghost(LapTracker *laps, const TableKey *key, int rules_version, Error *error)
{
    char name[GHOST_NAME_SIZE];
    name_ghost(name, key, rules_version, NULL);
    ghost_load(&laps->best, name, error);
    laps->best_is_borrowed = true;
}

/* A retuning may have edited the level. Its earlier tables then tell what its ghost is called. */
void laps_load(LapTracker *laps, const RunHeader *header, const Scores *scores,
               const UnsavedLaps *unsaved, Error *error)
{
    const TableKey *key = &header->key;
    name_ghost(laps->name, key, key->rules_version, &header->overrides);
    const bool is_readable = ghost_load(&laps->best, laps->name, error);
    unsaved_laps_recall(unsaved, laps->name, &laps->best);
    if (!is_readable)
        return;
    for (int version = key->rules_version; laps->best.ticks == 0 && version > 0; version--)
        borrow_ghost(laps, key, version, error);
    for (TableKey older = *key; laps->best.ticks == 0 && scores_find_earlier(scores, key, &older);)
        borrow_ghost(laps, &older, older.rules_version, error);
}

static const Lap *shown_lap(const LapTracker *laps)
{
    return laps->rival ? &laps->rival->lap : &laps->best;
}

static void end_lap(LapTracker *laps)
{
    const int best = laps->best.ticks;
    const int ticks = laps->current.ticks;
    laps->ghost.has_split = false;
    laps->ghost.has_gap = shown_lap(laps)->ticks > 0;
    laps->ghost.gap = hundredths_of(ticks) - hundredths_of(shown_lap(laps)->ticks);
    if (ticks < LAP_TICK_LIMIT && (best == 0 || laps->best_is_borrowed || ticks < best)) {
        const Lap beaten = laps->best;
        laps->best = laps->current;
        laps->current = beaten;
        laps->best_is_new = true;
        laps->best_is_borrowed = false;
    }
    laps->current.ticks = 0;
}

/* The ghost's time here is that of its nearest pose which points about the same way. Where a road
 * crosses itself, a nearer one may point across. */
static void take_split(LapTracker *laps, RaceStatus status)
{
    int64_t least = INT64_MAX;
    laps->ghost.has_split = false;
    for (int i = 0; i < shown_lap(laps)->ticks; i++) {
        const Pose *pose = &shown_lap(laps)->poses[i];
        const Point apart = point_subtract(cell_of(pose->at), cell_of(status.pose.at));
        if (abs(apart.x) > FIELD_WIDTH || abs(apart.y) > FIELD_HEIGHT ||
            abs(angle_between(pose->heading, status.pose.heading)) > DEGREES(70))
            continue;
        const Vec offset = vec_subtract(pose->at, status.pose.at);
        if (vec_dot(offset, offset) < least && vec_within(offset, SPLIT_REACH)) {
            least = vec_dot(offset, offset);
            laps->ghost.has_split = true;
            laps->ghost.split = hundredths_of(status.lap_ticks) - hundredths_of(i + 1);
        }
    }
}

void laps_follow(LapTracker *laps, RaceStatus status)
{
    const bool has_lapped = status.laps_done > laps->laps_done;
    laps->laps_done = status.laps_done;
    if ((has_lapped || status.lap_ticks > 0) && laps->current.ticks < LAP_TICK_LIMIT)
        lap_add(&laps->current, status.pose);
    if (has_lapped)
        end_lap(laps);
    else if (status.splits > laps->splits)
        take_split(laps, status);
    laps->splits = status.splits;
}

Ghost laps_ghost_at(const LapTracker *laps, RaceStatus status)
{
    Ghost ghost = laps->ghost;
    ghost.shown = status.lap_ticks > 0 && status.lap_ticks <= shown_lap(laps)->ticks;
    ghost.name = laps->rival ? laps->rival->name : NULL;
    if (ghost.shown)
        ghost.pose = shown_lap(laps)->poses[status.lap_ticks - 1];
    return ghost;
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
