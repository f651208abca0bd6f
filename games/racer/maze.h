/* A drawing without a header is read by its structure: the walls are the marks that enclose a road
 * which joins two ends. One that already reads like that in the racer's own marks is left alone. */
#ifndef RACER_MAZE_H
#define RACER_MAZE_H

#include <arcade/level.h>
#include <arcade/private.h>

/* The `redraw` of the racer's table. */
ARCADE_PRIVATE bool maze_redraw(const char *text, size_t size, Redrawing *redrawing, Error *error);

#endif
