/* What `arcade check` warns of: things in a level that plays, which its author may not have meant.
 */
#ifndef ARCADE_DOUBTS_H
#define ARCADE_DOUBTS_H

#include <arcade/error.h>

enum { DOUBT_LIMIT = 8 };

typedef struct Doubts {
    Error items[DOUBT_LIMIT];
    int count;
} Doubts;

/* Takes what error_set does. Once the list is full, the last doubt is replaced. */
#define DOUBT(doubts, place, ...) error_set(doubts_next(doubts), (place), __VA_ARGS__)

static inline Error *doubts_next(Doubts *doubts)
{
    if (doubts->count < DOUBT_LIMIT)
        doubts->count++;
    return &doubts->items[doubts->count - 1];
}

#endif
