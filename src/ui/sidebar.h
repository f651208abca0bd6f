/* The panel beside the field: the minimap or the goal, the standings, the medals' targets and the
 * top scores.
 */
#ifndef UI_SIDEBAR_H
#define UI_SIDEBAR_H

#include "session/run.h"

/* Fills a canvas, with as many of the scores as there is room for. With `has_map` it leaves room at
 * the top for the game to draw its minimap in, and returns that. */
Canvas sidebar_draw(const Run *run, int seat, ScoreTable scores, bool has_map, Canvas *canvas);

/* What the medals of a run take, and the best of its table, from a row down to the bottom of a
 * canvas. `run` may be NULL. */
void sidebar_draw_scores(const Run *run, ScoreTable scores, int row, Canvas *canvas);

#endif
