#include "unsaved_laps.h"

#include <arcade/memory.h>
#include <stdlib.h>
#include <string.h>

static void lap_copy(Lap *to, const Lap *from)
{
    to->ticks = 0;
    for (int i = 0; i < from->ticks; i++)
        lap_add(to, from->poses[i]);
}

/* The index of the lap of that name, or `laps->count` if there is none. */
static int find_unsaved(const UnsavedLaps *laps, const char *name)
{
    int index = 0;
    while (index < laps->count && strcmp(laps->items[index].name, name) != 0)
        index++;
    return index;
}

void unsaved_laps_keep(UnsavedLaps *laps, const char *name, const Lap *lap)
{
    const int index = find_unsaved(laps, name);
    if (index == laps->count) {
        laps->items = reserve(laps->items, &laps->capacity, ++laps->count, sizeof *laps->items);
        laps->items[index].lap = (Lap){0};
        TEXT_SET(laps->items[index].name, "%s", name);
    }
    lap_copy(&laps->items[index].lap, lap);
}

void unsaved_laps_recall(const UnsavedLaps *laps, const char *name, Lap *lap)
{
    const int index = find_unsaved(laps, name);
    if (index < laps->count && (lap->ticks == 0 || laps->items[index].lap.ticks < lap->ticks))
        lap_copy(lap, &laps->items[index].lap);
}

void unsaved_laps_free(UnsavedLaps *laps)
{
    for (int i = 0; i < laps->count; i++)
        lap_free(&laps->items[i].lap);
    free(laps->items);
    *laps = (UnsavedLaps){0};
}
