/* The part of a game that seats several players, at one keyboard or in a room, and tools for it. */
#ifndef ARCADE_COMPANY_H
#define ARCADE_COMPANY_H

#include <arcade/game.h>

struct Company {
    int most_seats;

    /* These take the place of the core's `status` and `report`, which are then left out.  */
    Status (*seat_status)(const void *state, int seat);
    void (*seat_report)(const void *state, int seat, Report *report);

    /* Optional, for a game that goes on after a seat's outcome is decided. Otherwise the run is
     * over once that of the first seat is. */
    bool (*is_over)(const void *state);

    /* The rest are optional, and for rooms. */
    const char *room_level; /* that a room opens with, if it is not the first */
    bool takes_drop_ins;    /* a newcomer to an endless level takes a bot's seat at once */
    int shared_thing_limit; /* of Status.things in another user's level, if 600 would cost too much
                             */
};

static inline Status game_status(const Game *game, const void *state, int seat)
{
    return game->company ? game->company->seat_status(state, seat) : game->status(state);
}

static inline bool game_is_over(const Game *game, const void *state)
{
    return game->company && game->company->is_over
               ? game->company->is_over(state)
               : game_status(game, state, 0).outcome != OUTCOME_PLAYING;
}

static inline int game_most_seats(const Game *game)
{
    return game->company ? game->company->most_seats : 1;
}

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
