/* The road that some choice of walls leaves in a grid, and the ends that it might run between. */
#ifndef RACER_MAZE_ROAD_H
#define RACER_MAZE_ROAD_H

#include "maze_grid.h"

enum { MAZE_END_LIMIT = 24, MAZE_GAP = -1, MAZE_NO_WAY = -1 };

typedef struct MazeRoad {
    const MazeGrid *grid;
    Rect area; /* outside it everything is wall */
    MazeMarks walls;
} MazeRoad;

/* Either the cells of a mark, or a gap in the border. */
typedef struct MazeEnd {
    int mark;          /* or MAZE_GAP */
    int first, length; /* of a gap, along the border */
    char label;        /* the mark's character, or the first letter that is written outside a gap */
} MazeEnd;

typedef struct MazeEnds {
    MazeEnd items[MAZE_END_LIMIT];
    int count;
} MazeEnds;

/* The cells round an area, clockwise from its top left corner. */
ARCADE_PRIVATE int maze_border_length(Rect area);
ARCADE_PRIVATE Point maze_border_cell(Rect area, int index);

ARCADE_PRIVATE bool maze_is_open(const MazeRoad *road, Point cell);
ARCADE_PRIVATE bool maze_end_has(const MazeRoad *road, const MazeEnd *end, Point cell);

/* The short openings in the border that lead inside. */
ARCADE_PRIVATE MazeEnds maze_find_gaps(const MazeRoad *road);

/* The steps from an end to each cell of the grid, or MAZE_NO_WAY. To be released with free(). */
ARCADE_PRIVATE int *maze_measure_from(const MazeRoad *road, const MazeEnd *end);

/* The least of those steps over the cells of another end. */
ARCADE_PRIVATE int maze_steps_to(const MazeRoad *road, const int *steps, const MazeEnd *end);

#endif
