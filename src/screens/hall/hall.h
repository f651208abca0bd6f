/* The page of records: the results of the daily challenge, the player's recordings, the records
 * that they have lost, the guests who are playing, and who has the most medals. The first two work
 * on a host that has no hall folder. */
#ifndef SCREENS_HALL_HALL_H
#define SCREENS_HALL_HALL_H

#include "screens/app.h"

void hall_screen_open(App *app);

#endif
