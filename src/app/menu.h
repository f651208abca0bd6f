/* The menu: the games, their levels, and the chosen one playing itself. */
#ifndef APP_MENU_H
#define APP_MENU_H

#include "demo.h"

/* Opens on a game's level, if they are not NULL. */
void menu_screen(App *app, const Game *game, const char *level);

/* The rest is shared by menu.c and menu_draw.c. */
typedef struct Menu {
    App *app;
    int game, level;
    Catalogue catalogue;
    Demo demo;
    Error trouble; /* why there is no demo */
    int idle_ticks;
} Menu;

void menu_draw(Menu *menu, Canvas *canvas);

#endif
