/* The cells of a drawing that was made for some other program, before it is known what they mean.
 */
#ifndef RACER_MAZE_GRID_H
#define RACER_MAZE_GRID_H

#include <arcade/document.h>
#include <arcade/private.h>

/* A set of marks is one bit each. */
enum { MAZE_MARK_LIMIT = 64, MAZE_MARK_SIZE = 5, NOTE_NUMBER_LIMIT = 16 };
typedef uint64_t MazeMarks;
#define MAZE_MARK(index) ((MazeMarks)1 << (index))

/* Every grid has these two marks. All the strokes of a drawing in lines count as one. */
enum { MAZE_BLANK, MAZE_LINES };

typedef struct MazeMark {
    char text[MAZE_MARK_SIZE]; /* a character, or in a table a short word such as -1 */
    int count;
} MazeMark;

typedef struct MazeGrid {
    int width, height;
    uint8_t *cells; /* each the index of a mark. Short rows are filled up with blanks */
    MazeMark marks[MAZE_MARK_LIMIT];
    int mark_count;

    int first_line, last_line; /* of the file */
    int note_count;            /* the lines above and below that are not part of the drawing */
    int numbers[NOTE_NUMBER_LIMIT], number_count; /* in those lines */

    char separators[12]; /* that stand between the cells of a table; otherwise empty */
    char strokes[8];     /* the ASCII among MAZE_LINES */
} MazeGrid;

static inline int maze_mark_at(const MazeGrid *grid, Point cell)
{
    return grid->cells[cell.y * grid->width + cell.x];
}

/* Finds the drawing among the lines and cuts it into cells. False if it is too large, has too many
 * marks, or is not UTF-8 text. Otherwise `cells` is to be released with free(). */
ARCADE_PRIVATE bool maze_grid_cut(MazeGrid *grid, const Line *lines, int count);

#endif
