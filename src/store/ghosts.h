/* A best lap, kept as positions so that it outlives a change of rules. */
#ifndef STORE_GHOSTS_H
#define STORE_GHOSTS_H

#include <arcade/game.h>

enum { LAP_TICK_LIMIT = SECONDS(1200), GHOST_NAME_SIZE = 200 };

/* A pose for each tick. Starts zeroed. */
typedef struct Lap {
    Pose *poses;
    int ticks, capacity;
} Lap;

void lap_add(Lap *lap, Pose pose);
void lap_free(Lap *lap);

/* A missing or cut-off file gives an empty lap. Only a newer or unreadable file is a failure. */
bool ghost_parse(Lap *lap, char *text, size_t size, Error *error);
bool ghost_load(Lap *lap, const char *name, Error *error);

/* Saves the lap, unless the file by now has one that is at least as fast. */
bool ghost_save(const Lap *lap, const char *name, Error *error);

#endif
