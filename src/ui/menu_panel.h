/* The panel at the left of the menu: the title, the games, their levels and a few words on one. */
#ifndef UI_MENU_PANEL_H
#define UI_MENU_PANEL_H

#include "store/scores.h"

enum { MENU_PANEL_WIDTH = 33 };

typedef struct MenuPanel {
    int game, level; /* that are chosen */
    const Catalogue *catalogue;
    const Scores *scores;
    Difficulty difficulty;
    int players;

    /* An interrupted run is offered above the levels. */
    const char *game_to_resume; /* NULL for none */
    bool is_on_resume;
    const char *about;
} MenuPanel;

TableKey menu_panel_table_key(const MenuPanel *panel, int level);

/* On a canvas as wide as the panel. */
void menu_panel_draw(const MenuPanel *panel, Canvas *canvas);

#endif
