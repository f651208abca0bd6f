/* Where a race through a maze starts and finishes: at marks that are drawn once, or else at gaps in
 * the border. */
#ifndef RACER_MAZE_ENDS_H
#define RACER_MAZE_ENDS_H

#include "maze_road.h"

/* What is known of the marks beforehand, from a line of marks or because they are our own. */
typedef struct MazeFacts {
    MazeMarks walls, open, starts, finishes;
} MazeFacts;

/* One way to read a maze. */
typedef struct MazeReading {
    MazeRoad road;
    bool is_walled; /* most of its border is wall */
    MazeEnd start;
    MazeEnds finishes;
    Point start_cell;
    int steps; /* from the start to the nearest finish */
} MazeReading;

enum { MAZE_READING_LIMIT = 6 };

typedef struct MazeReadings {
    MazeReading items[MAZE_READING_LIMIT];
    int count;
} MazeReadings;

/* Why a choice of walls has no reading. */
typedef enum MazeLack {
    LACKS_NOTHING,
    LACKS_ENDS,
    LACKS_START,
    LACKS_FINISH,
    LACKS_CHOICE_OF_GAPS,
    LACKS_WAY
} MazeLack;

/* Adds a reading for each pair of ends that the road joins, if nothing tells which is meant.
 * `blank` has only its road and `is_walled`. `road_mark` is the commonest mark that is not wall. */
ARCADE_PRIVATE MazeLack maze_ends_find(const MazeReading *blank, int road_mark, MazeFacts facts,
                                       MazeReadings *readings);

#endif
