/* One table of the host's board, to watch any entry or race its ghost. It has a page for each
 * difficulty, and for each edition made under other rules. */
#ifndef SCREENS_HALL_BOARD_PAGE_H
#define SCREENS_HALL_BOARD_PAGE_H

#include "screens/app.h"

void board_page_open(App *app, TableKey key, const char *title);

#endif
