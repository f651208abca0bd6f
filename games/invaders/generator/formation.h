/* One wave of a generated level. */
#ifndef INVADERS_FORMATION_H
#define INVADERS_FORMATION_H

#include <arcade/generator.h>
#include <arcade/private.h>

typedef struct WaveOrder {
    int budget;                        /* a plain alien costs 1, and an armoured one or a diver 2 */
    int rows;                          /* at most */
    int armour_percent, diver_percent; /* of its squads, while the budget lasts */
} WaveOrder;

ARCADE_PRIVATE Plot formation_draw(Random *random, WaveOrder order);

#endif
