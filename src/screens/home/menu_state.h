/* The state of the menu. */
#ifndef SCREENS_HOME_MENU_STATE_H
#define SCREENS_HOME_MENU_STATE_H

#include "resume.h"
#include "room/survey.h"
#include "screens/loop.h"
#include "session/games.h"
#include "ui/demo.h"
#include "ui/menu_panel.h"

typedef struct Menu {
    Screen screen;
    MenuPanel panel;
    Catalogue catalogue;
    Demo demo;
    RoomSurvey survey;
    int day;
    Micros day_ends_at;
    Error trouble; /* why there is no demo */
    int idle_ticks;
    bool shows_help;
    int scores_key, settings_key, players_key, new_level_key;

    InterruptedRun interrupted;
    Error resume_failure;
    bool is_resuming;     /* on a screen above this one */
    Phrase recent_before; /* the game's latest level when that screen was opened */
} Menu;

static inline const Game *chosen_game(const Menu *menu)
{
    return game_at(menu->panel.game);
}

/* menu_draw.c */
void menu_draw(Screen *screen, Canvas *canvas);

#endif
