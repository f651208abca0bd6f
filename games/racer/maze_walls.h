/* Which marks of a maze are its walls: those that enclose a road which joins two ends. */
#ifndef RACER_MAZE_WALLS_H
#define RACER_MAZE_WALLS_H

#include "maze_ends.h"

typedef struct MazeVerdict {
    MazeReadings readings; /* that work, and that nothing speaks against more than the others */
    bool is_sure;          /* there is one, and no doubt about it */

    /* Where there is none: the likeliest walls, and what they lack. */
    MazeReading likely;
    MazeLack lack;
} MazeVerdict;

ARCADE_PRIVATE MazeVerdict maze_walls_find(const MazeGrid *grid, MazeFacts facts);

/* The commonest mark that is not among some; -1 if there is none. */
ARCADE_PRIVATE int maze_commonest_but(const MazeGrid *grid, MazeMarks marks);

#endif
