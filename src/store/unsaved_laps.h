/* Best laps that could not be saved. They are kept for as long as the program runs, so that the
 * player still has a ghost to race. */
#ifndef STORE_UNSAVED_LAPS_H
#define STORE_UNSAVED_LAPS_H

#include "ghosts.h"

typedef struct UnsavedLap {
    char name[GHOST_NAME_SIZE];
    Lap lap;
} UnsavedLap;

/* Starts zeroed. */
typedef struct UnsavedLaps {
    UnsavedLap *items;
    int count, capacity;
} UnsavedLaps;

/* Keeps a copy of the lap. */
void unsaved_laps_keep(UnsavedLaps *laps, const char *name, const Lap *lap);

/* Replaces `lap` with the kept lap of that name, if that is faster or `lap` is empty. */
void unsaved_laps_recall(const UnsavedLaps *laps, const char *name, Lap *lap);
void unsaved_laps_free(UnsavedLaps *laps);

#endif
