/* The box at the foot of the menu's demo: who is playing now, who has taken a record from the
 * player, and who has the most medals. There is none while there is nothing to tell. */
#ifndef SCREENS_MENU_NEWS_H
#define SCREENS_MENU_NEWS_H

#include "app.h"
#include "room/survey.h"

void menu_news_draw(const App *app, const RoomSurvey *survey, Canvas *canvas, Rect area);

#endif
