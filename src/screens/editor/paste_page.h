/* Takes a pasted code, and offers to play, edit or keep its level. */
#ifndef SCREENS_EDITOR_PASTE_PAGE_H
#define SCREENS_EDITOR_PASTE_PAGE_H

#include "screens/app.h"

/* `first` is the first character of the paste, or 0. */
void paste_page_open(App *app, int first);

#endif
