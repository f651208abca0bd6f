/* Carrying a mask along a move, so that nothing tunnels at any speed. */
#ifndef ARCADE_SWEEP_H
#define ARCADE_SWEEP_H

#include <arcade/mask.h>

/* All in the obstacle's coordinates. */
typedef struct Contact {
    Point cell;    /* the first cell that both masks would hold */
    Point normal;  /* against the step that hit; zero if the mover started inside */
    Point free;    /* the mover's last free position; its start if it started inside */
    int64_t steps; /* taken up to the hit, so the least of several contacts comes first */
} Contact;

/* Moves `mover`'s top-left cell from one position to another and reports whether it meets
 * `obstacle`, at the start, on the way or at the end. It goes a column or a row at a time, never
 * both, so it cannot slip through a diagonal wall. The time depends on the masks' sizes, not on the
 * length of the move. `contact` may be NULL. */
bool sweep(const Mask *obstacle, const Mask *mover, Point from, Point to, Contact *contact);

/* The unit normal of a wall around one of its cells, on the side facing `viewer`. It is exact on a
 * flat wall, and on a staircase of cells it is that of the slope which they draw. */
Vec wall_normal(const Mask *walls, Point cell, Vec viewer);

#endif
