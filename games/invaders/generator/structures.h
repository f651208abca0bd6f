/* The mothership and the shields of a generated level. */
#ifndef INVADERS_STRUCTURES_H
#define INVADERS_STRUCTURES_H

#include <arcade/generator.h>
#include <arcade/private.h>

ARCADE_PRIVATE Plot structures_draw_ship(Random *random);

/* They cover about so many columns between them. */
ARCADE_PRIVATE Plot structures_draw_shields(Random *random, int columns);

#endif
