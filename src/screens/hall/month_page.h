/* The page of the month's standings in the daily challenge, and of those who won before. */
#ifndef SCREENS_HALL_MONTH_PAGE_H
#define SCREENS_HALL_MONTH_PAGE_H

#include "screens/app.h"

void month_page_open(App *app);

#endif
