/* How a table was understood, for `arcade check`. */
#ifndef BALLS_TABLE_INSPECT_H
#define BALLS_TABLE_INSPECT_H

#include "table.h"

#include <arcade/inspection.h>

ARCADE_PRIVATE void table_find_doubts(const void *state, const Level *level, Doubts *doubts);
ARCADE_PRIVATE const char *table_draw_route(const void *state, const Level *level, Canvas *canvas);

#endif
