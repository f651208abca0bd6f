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

/* The earliest contact of one move among several masks. Starts zeroed but for the first group of
 * fields, and is then shown each obstacle in turn. */
typedef struct FirstContact {
    const Mask *mover;
    Point from, to;

    bool is_found;
    int kind, index; /* that the caller gave the obstacle */
    Contact contact; /* in the coordinates of the move */
} FirstContact;

/* `at` is the obstacle's top-left cell. Of two that are met together, the first shown is kept. */
void first_contact_try(FirstContact *first, const Mask *obstacle, Point at, int kind, int index);

/* The unit normal of a wall around one of its cells, on the side facing `viewer`. It is exact on a
 * flat wall, and on a staircase of cells it is that of the slope which they draw. */
Vec wall_normal(const Mask *walls, Point cell, Vec viewer);

#endif
