/* Watching an entry of the board, racing its ghost, and playing what it was made on. */
#ifndef SCREENS_HALL_ENTRIES_H
#define SCREENS_HALL_ENTRIES_H

#include "screens/app.h"

bool entry_can_be_raced(const TableKey *key);
void entry_watch(App *app, const EntryFile *file);
void entry_race(App *app, const TableKey *key, const EntryFile *file);

/* Begins a run for a table, alone. */
void entry_play(App *app, const TableKey *key);

/* "Race", "Watch" or "Play", and doing that. */
const char *headline_verb(const Headline *headline);
void headline_follow(App *app, const Headline *headline);

#endif
