/* A level's code, on a page where it can be selected and copied. */
#ifndef SCREENS_EDITOR_CODE_PAGE_H
#define SCREENS_EDITOR_CODE_PAGE_H

#include "screens/app.h"

/* If the level is too large for a code, it tells the player so instead. */
void code_page_open(App *app, const Game *game, const Buffer *text);

#endif
