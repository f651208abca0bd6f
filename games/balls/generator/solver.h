/* Clearing a table with one ball to a stroke, by the stops and powers that a person has. */
#ifndef BALLS_SOLVER_H
#define BALLS_SOLVER_H

#include "../shots/stops.h"

typedef enum Feat { FEAT_NONE, FEAT_BANK, FEAT_PLANT } Feat;

typedef struct Demands {
    Feat first;     /* what the first pot must be */
    int sides;      /* on how many sides a stroke must still pot, with the aim a tap out */
    int only_power; /* if not 0, every stroke has this power and no spin */
} Demands;

/* Gives up after a fixed number of trial strokes. */
ARCADE_PRIVATE bool solver_clears(const Roll *roll, Demands demands);

#endif
