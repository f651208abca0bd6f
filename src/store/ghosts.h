/* A best lap, kept as positions so that it outlives a change of rules. */
#ifndef STORE_GHOSTS_H
#define STORE_GHOSTS_H

#include "files.h"

#include <arcade/game.h>

enum { LAP_TICK_LIMIT = SECONDS(1200) };

/* A pose for each tick. Starts zeroed. */
typedef struct Lap {
    Pose *poses;
    int ticks, capacity;
} Lap;

void lap_add(Lap *lap, Pose pose);
void lap_free(Lap *lap);

/* A missing or cut-off file is an empty lap; they fail only on one that is newer or unreadable. */
bool ghost_parse(Lap *lap, char *text, size_t size, Error *error);
bool ghost_load(Lap *lap, const char *name, Error *error);

/* Unless a lap that is at least as fast is there by now. */
bool ghost_save(const Lap *lap, const char *name, Error *error);

#endif
