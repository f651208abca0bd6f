/* The box at the foot of the menu's demo: who is playing now, who has taken a record from the
 * player, and who has the most medals. There is none while there is nothing to tell. */
#ifndef SCREENS_HOME_MENU_NEWS_H
#define SCREENS_HOME_MENU_NEWS_H

#include "room/survey.h"
#include "screens/app.h"

void menu_news_draw(const App *app, const RoomSurvey *survey, Canvas *canvas, Rect area);

#endif
