/* Tools for a game that takes company. */
#ifndef ARCADE_SEATS_H
#define ARCADE_SEATS_H

#include <arcade/game.h>

/* The run's roster, or one of a single seat if the setup has none. */
const Roster *setup_roster(const Setup *setup);

/* One more than the number of `values` that are greater than the seat's own. */
int seat_place_by(const int *values, int count, int seat);

/* For a toy, which all the players work together: whatever any of them presses. */
Input seat_inputs_merged(const Input *inputs, int count);

/* A seat's colour as paper, for its mark or name. */
static inline Style seat_style(const SeatIdentity *identity)
{
    return (Style){BLACK, identity->colour};
}

/* Draws a seat's name centred on a cell, and moved in from the edge if it would be cut. It draws
 * nothing for a cell that is well out of sight. */
void seat_draw_name(Canvas *canvas, Point middle, const SeatIdentity *identity);

#endif
