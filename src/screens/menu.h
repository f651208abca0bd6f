/* The menu: the games, their levels, and the chosen one playing itself. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "demo.h"
#include "session/resume.h"

/* Opens on the level that was played last. */
void menu_screen(App *app);

/* The rest is shared by menu.c and menu_draw.c. */
typedef struct Menu {
    App *app;
    int game, level;
    Catalogue catalogue;
    Demo demo;
    Error trouble; /* why there is no demo */
    int idle_ticks;
    bool helping;
    int scores_key, settings_key;

    /* An interrupted run is offered above the levels. */
    Interrupted interrupted;
    bool on_resume;
} Menu;

TableKey menu_table_key(const Menu *menu, int level);
void menu_draw(Menu *menu, Canvas *canvas);

#endif
