/* The rooms of this host as rows, for the menu and for the screen that lists them. */
#ifndef SCREENS_ROOM_ROWS_H
#define SCREENS_ROOM_ROWS_H

#include "room/survey.h"

/* Fits what it can of one room into a row of an area's width. */
void room_row_draw(const RoomListing *room, bool is_chosen, Canvas *canvas, Rect area);

#endif
