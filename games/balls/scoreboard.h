/* The scores of a company, on the table's rail. */
#ifndef BALLS_SCOREBOARD_H
#define BALLS_SCOREBOARD_H

#include "table.h"

/* It is left out where the host shows them: in a sidebar, or in the status row of two. */
ARCADE_PRIVATE void scoreboard_draw(const Roster *roster, const int *scores, int row,
                                    const View *view, Canvas *canvas);

#endif
