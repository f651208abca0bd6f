/* The state of the menu, which has two pages: the front, with every game, and one game's own. */
#ifndef SCREENS_HOME_MENU_STATE_H
#define SCREENS_HOME_MENU_STATE_H

#include "resume.h"
#include "room/survey.h"
#include "screens/loop.h"
#include "session/games.h"
#include "ui/cabinet.h"
#include "ui/card.h"
#include "ui/menu_panel.h"
#include "ui/preview.h"

/* From the top down. The first two are lines of the chosen cabinet. */
typedef enum FrontRow {
    FRONT_PLAY,
    FRONT_MORE,
    FRONT_MESSAGE, /* of a kiosk's host */
    FRONT_RESUME,
    FRONT_NEWS,
    FRONT_LAST_NEWS = FRONT_NEWS + 2,
    FRONT_CONTEST,
    FRONT_TODAY,
    FRONT_FRIENDS,
    FRONT_MAKE,
    FRONT_RECORDS,
    FRONT_ROW_COUNT
} FrontRow;

/* So many rows fit under the cabinets at 80x24. */
enum { FRONT_ROW_LIMIT = 9, FRONT_TEXT_WIDTH = 65 };

typedef struct MenuKeys {
    int scores, settings, players, new_level, edit;
    int rows[FRONT_ROW_COUNT]; /* 0 for a row that has none */
} MenuKeys;

typedef struct Menu {
    Screen screen;
    bool is_at_front;
    bool shows_help;
    MenuKeys keys;
    int idle_ticks;

    /* The front. */
    FrontRow row;
    Cabinet *cabinets; /* one for each game */
    RoomSurvey survey;
    InterruptedRun interrupted;
    int day;
    Micros day_ends_at;

    /* The chosen game, and its page. While the front is shown, the panel's cursor is on what the
     * game's cabinet would play, so that a key means the same on both pages. */
    MenuPanel panel;
    Catalogue catalogue;
    Demo demo;
    Preview preview;
    Error trouble; /* why there is no demo */

    Error resume_failure;
    bool is_resuming;     /* on a screen above this one */
    Phrase recent_before; /* the game's latest level when that screen was opened */
} Menu;

static inline const Game *chosen_game(const Menu *menu)
{
    return game_at(menu->panel.game);
}

/* game_page.c. The first puts the cursor on what the game's cabinet would play. */
void game_page_choose_game(Menu *menu, int game);
void game_page_choose_level(Menu *menu, int level);
void game_page_choose_new_level(Menu *menu, int grade);
void game_page_move_cursor(Menu *menu, int step);
void game_page_find_kept_tours(Menu *menu);

/* These act on what is under the panel's cursor. */
void game_page_play(Menu *menu);
void game_page_open_scores(Menu *menu);
void game_page_edit(Menu *menu);
void game_page_open_rooms(Menu *menu);

/* game_page_draw.c */
void game_page_draw(Menu *menu, Canvas *canvas);

/* front.c. The first brings a cabinet up to date with the scores and the settings. */
void front_stock_cabinet(Menu *menu, int game);
bool front_has_row(const Menu *menu, FrontRow row);
int front_count_rows(const Menu *menu); /* under the cabinets */
void front_move_cursor(Menu *menu, int step);
void front_open_row(Menu *menu, FrontRow row);

/* front_draw.c */
void front_draw(Menu *menu, Canvas *canvas);
void front_begin_help(const Menu *menu, Card *card);

#endif
