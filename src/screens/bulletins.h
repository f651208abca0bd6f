/* What reaches the player on any screen: a word from a kiosk's host, and that a room has opened. */
#ifndef SCREENS_BULLETINS_H
#define SCREENS_BULLETINS_H

#include "hall/guests.h"
#include "room/survey.h"
#include "ui/notice.h"

/* Starts zeroed. */
typedef struct Bulletins {
    Micros looked_at; /* 0 until the first look, which only learns what is old */
    int64_t saying;
    Folder known_rooms, new_rooms;
    RoomSurvey survey;
    Micros quiet_until;
} Bulletins;

/* For every turn of the loop. It looks once a second at most, and returns whether it has set the
 * notice. `visit` is NULL outside a kiosk. */
bool bulletins_follow(Bulletins *bulletins, const Visit *visit, bool tells_of_rooms,
                      Notice *notice);

/* When the loop must turn for them. A room is no reason to wake anybody. */
Micros bulletins_deadline(const Bulletins *bulletins, const Visit *visit);
void bulletins_free(Bulletins *bulletins);

#endif
