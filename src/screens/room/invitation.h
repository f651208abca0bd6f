/* The command that brings a friend into a room, as they can paste it. */
#ifndef SCREENS_ROOM_INVITATION_H
#define SCREENS_ROOM_INVITATION_H

#include "room/state.h"
#include "screens/app.h"

/* All that comes before "join". */
typedef struct Invitation {
    char setting[400], program[400];
    bool is_from_afar;
} Invitation;

Invitation invitation_begin(const AppOptions *options);

/* Draws it across the canvas from a row, and returns the row after it. One that is too long goes on
 * in the next row, after a backslash. */
int invitation_draw(const Invitation *invitation, const RoomState *state, Canvas *canvas, int row);

#endif
