/* The page of one contest: its rounds, to be played, and its standings. */
#ifndef SCREENS_HALL_CONTEST_PAGE_H
#define SCREENS_HALL_CONTEST_PAGE_H

#include "screens/app.h"

void contest_page_open(App *app, const Contest *contest);

/* "Office Cup, ends in 2 days", and who leads or has won, once that has been checked. */
void contest_summarise(const Board *board, const Contest *contest, char *text, size_t size);

#endif
