/* Drawings whose walls are thin lines. A stroke fills only part of its cell, so lines that meet on
 * the page can leave a hole between their cells. */
#ifndef RACER_MAZE_LINES_H
#define RACER_MAZE_LINES_H

#include "maze_grid.h"

/* If a grid has strokes both across and down, makes them all MAZE_LINES and closes those holes.
 * Then counts the cells of each mark. */
ARCADE_PRIVATE void maze_lines_join(MazeGrid *grid);

#endif
