/* How a reading of a maze is put to its user. */
#ifndef RACER_MAZE_WORDS_H
#define RACER_MAZE_WORDS_H

#include "maze_walls.h"

#include <arcade/level.h>

/* Fills in the redrawing's sentence. */
ARCADE_PRIVATE void maze_words_describe(const MazeReading *reading, Redrawing *redrawing);

/* Says why a verdict is not sure, and offers the lines of marks that would settle it. Always false.
 */
ARCADE_PRIVATE bool maze_words_refuse(const MazeGrid *grid, const MazeVerdict *verdict,
                                      Error *error);

#endif
