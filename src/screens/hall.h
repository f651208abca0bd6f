/* The hall: the daily challenge, the player's recordings, the records that they have lost, the
 * guests who are playing, and who has the most medals. The first two need no hall's folder. */
#ifndef SCREENS_HALL_H
#define SCREENS_HALL_H

#include "app.h"

void hall_screen_open(App *app);

#endif
