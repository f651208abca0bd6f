/* The part of a game that tells `arcade check` more than whether a level starts. */
#ifndef ARCADE_INSPECTION_H
#define ARCADE_INSPECTION_H

#include <arcade/game.h>

enum { DOUBT_LIMIT = 8 };

/* Things in a level that plays, which its author may not have meant. */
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

/* Both are given a state that has just started. */
struct Inspection {
    void (*find_doubts)(const void *state, const Level *level, Doubts *doubts);

    /* Gives the canvas its size, draws how the level was understood, and returns what its glyphs
     * mean. */
    const char *(*draw_route)(const void *state, const Level *level, Canvas *canvas);
};

#endif
