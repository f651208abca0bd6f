/* Follows the laps of a timed run: it keeps the best one, and replays it as a ghost. */
#ifndef SESSION_LAPS_H
#define SESSION_LAPS_H

#include "store/recording.h"
#include "store/unsaved_laps.h"

#include <arcade/race.h>

/* Somebody's best lap, to be raced in place of the player's own. Starts zeroed. */
typedef struct RivalLap {
    Lap lap;
    uint32_t fingerprint; /* of its track */
    char name[PLAYER_NAME_SIZE];
} RivalLap;

/* Starts zeroed. */
typedef struct LapTracker {
    char name[GHOST_NAME_SIZE]; /* of the ghost's file; empty if laps are not kept */
    Lap best, current;
    const RivalLap *rival; /* NULL for none */
    bool best_is_borrowed; /* from other rules or settings, so any lap replaces it */
    bool best_is_new;
    int laps_done, splits;
    Ghost ghost; /* its gaps; laps_ghost_at adds the rest */
} LapTracker;

void laps_load(LapTracker *laps, const RunHeader *header, const Scores *scores,
               const UnsavedLaps *unsaved, Error *error);

/* To be called after every tick. */
void laps_follow(LapTracker *laps, RaceStatus status);

Ghost laps_ghost_at(const LapTracker *laps, RaceStatus status);

/* A new best lap that cannot be saved goes into `unsaved`. */
void laps_save(const LapTracker *laps, UnsavedLaps *unsaved, Error *error);
void laps_free(LapTracker *laps);

#endif
