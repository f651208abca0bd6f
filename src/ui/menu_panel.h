/* The list on a game's page of the menu: its journey, its tour, a new level and its levels. */
#ifndef UI_MENU_PANEL_H
#define UI_MENU_PANEL_H

#include "hall/board.h"

#include "level_record.h"
#include "session/resume.h"

/* The rows above the levels, and then the levels. */
typedef enum MenuRow {

    MENU_ROW_JOURNEY,
    MENU_ROW_TOUR,
    MENU_ROW_NEW,
    MENU_ROW_TIME_TRIAL,
    MENU_ROW_LEVEL
} MenuRow;

typedef struct MenuTour {
    TableKey key;
    InterruptedRun kept;
} MenuTour;

typedef struct MenuPanel {
    int game, level; /* the indexes of those under the cursor */
    MenuRow row;
    const Catalogue *catalogue;
    const Scores *scores;
    const Board *board;
    const char *own_name;
    Difficulty difficulty;
    int players;
    bool is_time_trial; /* where the game is a race */
    LevelWord word;     /* of the new level; until the cursor has been there, only its grade */
    Phrase new_level_key;
    MenuTour journey, tour;

    const Run *preview; /* of the level under the cursor; NULL if it will not load */

} MenuPanel;

bool menu_panel_has_row(const MenuPanel *panel, MenuRow row);

/* The journey or the tour, if the cursor is on one; otherwise NULL. */
const MenuTour *menu_panel_tour(const MenuPanel *panel);

/* The kind of play in which the chosen level would be played. */
PlayKind menu_panel_play_kind(const MenuPanel *panel);
TableKey menu_panel_table_key(const MenuPanel *panel, int level);
GameRecord menu_panel_record(const MenuPanel *panel);

/* The columns that a window has left beside the largest picture of a game. */
int menu_panel_width(Point window);

/* Fills a canvas of menu_panel_width. */
void menu_panel_draw(const MenuPanel *panel, Canvas *canvas);

#endif
