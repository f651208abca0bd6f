/* The page of records: the player's medals and recordings, and all that the host's hall has to
 * tell. */
#ifndef SCREENS_HALL_RECORDS_H
#define SCREENS_HALL_RECORDS_H

#include "screens/app.h"

void records_page_open(App *app);

#endif
