/* The hall: the daily challenge, the player's recordings, the records that they have lost, the
 * guests who are playing, and who has the most medals. The challenge and the recordings work on a
 * host that has no hall folder. */
#ifndef SCREENS_HALL_HALL_H
#define SCREENS_HALL_HALL_H

#include "screens/app.h"

void hall_screen_open(App *app);

#endif
