/* Undoing and redoing the changes of a text. */
#ifndef EDIT_HISTORY_H
#define EDIT_HISTORY_H

#include <arcade/memory.h>
#include <stdbool.h>

/* Past so many bytes of changes, the oldest are forgotten. */
enum { HISTORY_SIZE_LIMIT = 16 << 20 };

typedef struct Change {
    int offset;
    Buffer removed, inserted;
} Change;

/* Starts zeroed. */
typedef struct History {
    Change *changes;
    int count, capacity;
    int done; /* those from here on have been undone */
    int size;
} History;

/* Adds one step, unless the texts are the same. Returns whether they differ. */
bool history_note(History *history, const Buffer *before, const Buffer *after);

/* Undoes a step for -1, and redoes one for 1. False if there is none. */
bool history_step(History *history, Buffer *text, int step);
void history_free(History *history);

#endif
