/* The lists of goal levels that each have a difficulty curve: a game's, and in Balls a style's. */
#ifndef TESTS_LISTS_H
#define TESTS_LISTS_H

#include "support/curve.h"

enum { LIST_INVADERS, LIST_RACER, LIST_BLOBS, LIST_SHOTS, LIST_CHASE, LIST_COUNT };

typedef struct LevelList {
    const Game *game;
    const LevelListing *levels; /* in the order of the menu; good until the next call */
    int count;
} LevelList;

LevelList level_list(int index);
const Game *level_list_game(int index);

/* It has the casual player's hands. */
CurvePlayer level_list_careless(int index);

#endif
