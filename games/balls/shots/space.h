/* Questions about the free space among balls that are at rest. */
#ifndef BALLS_SPACE_H
#define BALLS_SPACE_H

#include "roll.h"

/* Whether a plain ball could be put down there, and the nearest cell where one could. */
ARCADE_PRIVATE bool space_is_free(const Roll *roll, Vec at);
ARCADE_PRIVATE Vec space_find_near(const Roll *roll, Vec wanted);

/* Each is for a plain ball that goes straight from a place, along a unit vector, for up to `range`.
 * The first gives the body that it meets first, or NO_BALL if there is none or a wall comes before
 * it. A body that is at `from` is left out. */
ARCADE_PRIVATE int space_first_in_line(const Roll *roll, Vec from, Vec direction, Fixed range);
ARCADE_PRIVATE bool space_is_open(const Roll *roll, Vec from, Vec direction, Fixed range);

#endif
