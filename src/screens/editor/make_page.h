/* The page that "Make" leads to: unsaved work, levels to start from, a code, and the player's own
 * levels. */
#ifndef SCREENS_EDITOR_MAKE_PAGE_H
#define SCREENS_EDITOR_MAKE_PAGE_H

#include "screens/app.h"

/* The cursor begins on unsaved work, or else on a new level of this game. */
void make_page_open(App *app, const Game *game);

#endif
