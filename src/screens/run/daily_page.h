/* The player's result in a daily challenge, with nothing beside it, so that it can be copied. */
#ifndef SCREENS_RUN_DAILY_PAGE_H
#define SCREENS_RUN_DAILY_PAGE_H

#include "screens/app.h"

void daily_page_open(App *app, const Daily *daily);

#endif
