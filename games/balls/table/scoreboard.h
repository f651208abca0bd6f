/* The scores of a company, on the table's rail. */
#ifndef BALLS_SCOREBOARD_H
#define BALLS_SCOREBOARD_H

#include "table.h"

/* Draws nothing where the host shows the scores itself: in a sidebar, or in the status row of two.
 */
ARCADE_PRIVATE void scoreboard_draw(const Roster *roster, const int *scores, int row,
                                    const View *view, Canvas *canvas);

#endif
